import { env, window, type QuickPickItem, type TextDocument } from 'vscode';
import { checkWords } from '../features/records/import-words';
import { readRecordOrLink } from '../record/read';
import { RecordError } from '../record/record';
import { nameOf } from '../store/storage';
import { withoutChips } from '../text/chips';
import { capitalised, joinSentences, messageOf } from '../text/language';
import { importWords, linkWords } from './record-editor-words';

export type ImportChoice =
  | { readonly from: 'clipboard' | 'file' | 'template' }
  | { readonly from: 'document'; readonly document: TextDocument }
  /** Text from the prompt: to import, or to go on with in a document. */
  | { readonly from: 'prompt' | 'draft'; readonly text: string };

interface ImportItem extends QuickPickItem {
  readonly choice: ImportChoice;
}

/** A browser may ask for leave to read the clipboard, and wait for the answer. */
const CLIPBOARD_WAIT_MS = 1000;

function sourceItems(document: TextDocument | undefined): ImportItem[] {
  const items: ImportItem[] = [
    { label: importWords.fromClipboard(), choice: { from: 'clipboard' } },
    { label: importWords.fromFile(), choice: { from: 'file' } },
    {
      label: importWords.typeLayout(),
      description: importWords.typeLayoutDetail(),
      choice: { from: 'template' },
    },
  ];
  if (!document) return items;
  const description = nameOf(document.uri.path);
  return [
    ...items,
    { label: importWords.fromDocument(), description, choice: { from: 'document', document } },
  ];
}

/** The row names a record's bases or a link's board, and otherwise the first fault. */
function textItems(text: string): ImportItem[] {
  const row: ImportItem = {
    label: importWords.fromPrompt(),
    alwaysShow: true,
    choice: { from: 'prompt', text },
  };
  try {
    const read = readRecordOrLink(text);
    if ('kind' in read) return [{ ...row, label: linkWords.open(), detail: linkWords.board(read) }];
    const bases = withoutChips(checkWords.bases(read.position.columns.map(([base]) => base.rank)));
    return [{ ...row, detail: joinSentences(checkWords.skipped(read.skipped ?? []), bases) }];
  } catch (error) {
    const toEdit: ImportItem = {
      label: importWords.continueInDocument(),
      alwaysShow: true,
      choice: { from: 'draft', text },
    };
    return [
      { ...row, detail: capitalised(messageOf(error)) },
      ...(error instanceof RecordError ? [toEdit] : []),
    ];
  }
}

const withoutSpaces = (text: string): string => text.replace(/\s/g, '');

/** The prompt has one line, so a paste loses its line ends. The clipboard still has them. */
async function asPasted(value: string): Promise<string> {
  const clipboard = await new Promise<string>((resolve) => {
    env.clipboard.readText().then(resolve, () => resolve(''));
    setTimeout(resolve, CLIPBOARD_WAIT_MS, '');
  });
  return withoutSpaces(clipboard) === withoutSpaces(value) ? clipboard : value;
}

/** Typing adds a character or two at a time. More than this at once is a paste. */
const LEAST_PASTED = 20;

/** Asks where a record comes from. What is pasted or typed in the prompt is a record or a link. */
export function chooseImport(document: TextDocument | undefined): Promise<ImportChoice | undefined> {
  const sources = sourceItems(document);
  const picker = window.createQuickPick<ImportItem>();
  picker.title = importWords.title();
  picker.placeholder = importWords.placeholder();
  // The player may have to fetch the record from another window.
  picker.ignoreFocusOut = true;
  picker.items = sources;

  let lastValue = '';
  let text = Promise.resolve('');
  const isFilter = (value: string): boolean =>
    sources.some(({ label }) => label.toLowerCase().includes(value.trim().toLowerCase()));

  async function showItemsFor(value: string): Promise<void> {
    const isPaste = value.length >= LEAST_PASTED && Math.abs(value.length - lastValue.length) !== 1;
    lastValue = value;
    text = isPaste ? asPasted(value) : Promise.resolve(value);
    const whole = await text;
    if (value === lastValue) picker.items = isFilter(value) ? sources : textItems(whole);
  }

  async function chosen(): Promise<ImportChoice | undefined> {
    const choice = picker.selectedItems.at(0)?.choice;
    if (isFilter(picker.value)) return choice;
    // Enter may come before the rows have caught up with the text.
    return { from: choice?.from === 'draft' ? 'draft' : 'prompt', text: await text };
  }

  return new Promise((resolve) => {
    picker.onDidChangeValue((value) => void showItemsFor(value));
    picker.onDidAccept(() => {
      resolve(chosen());
      picker.hide();
    });
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
  });
}
