// The editor's side of records. Whatever needs the reader is loaded when it is first used.
import { Disposable, Uri, commands, env, window, workspace, type TextDocument } from 'vscode';
import type { RecordsFeature } from '../features/records/records-feature';
import { RECORD_TITLE, RecordError } from '../record/record';
import type { Feature } from '../session/activity';
import type { Session } from '../session/session';
import { messageOf } from '../text/language';
import { Refused } from '../text/refused';
import { answerOf } from './focus-return';
import type { ImportChoice } from './import-picker';
import { RECORD_LANGUAGE, VIEW_ID } from './manifest';
import type { RecordDocuments } from './record-documents';
import { importWords, layoutTemplate } from './record-editor-words';

/** A record that is saved as a .txt file becomes plain text, but keeps its title. */
function isRecord(document: TextDocument): boolean {
  const hasTitle = document.languageId === 'plaintext' && document.lineAt(0).text.trim() === RECORD_TITLE;
  return hasTitle || document.languageId === RECORD_LANGUAGE;
}

/** The document that the player is in, or can see beside the board. An output channel is none. */
function openDocument(): TextDocument | undefined {
  const editors = [window.activeTextEditor, ...window.visibleTextEditors];
  return editors.find((editor) => editor && editor.document.uri.scheme !== 'output')?.document;
}

function readText(given: unknown): string | undefined {
  if (given === undefined || typeof given === 'string') return given;
  throw new RecordError(importWords.notText());
}

async function reportFailure(error: unknown, showFaults?: () => Promise<void>): Promise<void> {
  const buttons = showFaults ? [importWords.showFaults()] : [];
  const pressed = await window.showErrorMessage(importWords.failed(messageOf(error)), ...buttons);
  if (pressed) await showFaults?.();
}

export function recordCommands(session: Session, records: RecordsFeature): Feature {
  let loaded: Promise<RecordDocuments> | undefined;

  function documents(): Promise<RecordDocuments> {
    loaded ??= import('./record-documents').then(({ RecordDocuments }) => new RecordDocuments());
    return loaded;
  }

  function watchIfRecord(document: TextDocument): void {
    if (isRecord(document)) session.inBackground(documents().then((all) => all.watch(document)));
  }

  /** Opens a text as a new document, with the cursor at its first fault or empty pile. */
  async function openAsDocument(content: string): Promise<void> {
    const document = await workspace.openTextDocument({ language: RECORD_LANGUAGE, content });
    await (await documents()).show(document);
  }

  async function saveToFile(): Promise<void> {
    const record = await records.recordOnShow();
    const game = session.games.current;
    const gameName = game?.kind === 'short' ? `short-${game.number}` : game?.number;
    const { bottom } = session.stack;
    const name = bottom.record ? bottom.name : gameName;
    const { saveRecord } = await import('./record-files');
    await saveRecord(record, `count-${name ?? 'game'}.txt`);
  }

  /** False if the text is faulty, which the player is then told. */
  async function succeeds(importing: Promise<unknown>, showFaults?: () => Promise<void>): Promise<boolean> {
    try {
      await importing;
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      session.inBackground(reportFailure(error, error instanceof RecordError ? showFaults : undefined));
      return false;
    }
  }

  async function importFromDocument(document: TextDocument): Promise<void> {
    if (await succeeds(records.importOnce(document.getText()))) await session.editor.showBoard();
    else await (await documents()).showFaults(document);
  }

  async function importFrom(read: () => string | Thenable<string | undefined>): Promise<void> {
    let text: string | undefined;
    try {
      text = await read();
    } catch (error) {
      session.inBackground(reportFailure(error));
    }
    if (text === undefined) return;
    const showFaults = text.trim() ? () => openAsDocument(text) : undefined;
    const isImported = await succeeds(records.importForChecking(text), showFaults);
    // The bases are there to be checked, but the focus stays with whatever had it.
    if (isImported && !session.attention.visible) {
      await commands.executeCommand(`${VIEW_ID}.focus`, { preserveFocus: true });
    }
  }

  function follow(choice: ImportChoice): Promise<void> {
    switch (choice.from) {
      case 'clipboard':
        return importFrom(() => env.clipboard.readText());
      case 'file':
        return importFrom(async () => (await import('./record-files')).textFromFile());
      case 'prompt':
        return importFrom(() => choice.text);
      case 'document':
        return importFromDocument(choice.document);
      case 'draft':
        return openAsDocument(choice.text);
      case 'template':
        return openAsDocument(layoutTemplate());
    }
  }

  async function importGame(text?: string): Promise<void> {
    if (text !== undefined) {
      await records.importForChecking(text);
      return;
    }
    const { chooseImport } = await import('./import-picker');
    const choice = await answerOf(() => chooseImport(openDocument()));
    if (choice) await follow(choice);
  }

  /** The buttons in and above a document pass its address. */
  async function importDocument(address: unknown): Promise<void> {
    const document = address instanceof Uri ? await workspace.openTextDocument(address) : openDocument();
    if (document) await importFromDocument(document);
    else session.inBackground(reportFailure(importWords.noDocument()));
  }

  const subscriptions = Disposable.from(
    workspace.onDidOpenTextDocument(watchIfRecord),
    workspace.onDidChangeTextDocument(({ document }) => watchIfRecord(document)),
  );
  workspace.textDocuments.forEach(watchIfRecord);

  return {
    actions: {
      saveToFile: { run: saveToFile },
      importGame: { read: readText, run: importGame },
      importDocument: {
        read: (given) => (given instanceof Uri ? given : undefined),
        movesFocus: true,
        run: importDocument,
      },
      typeLayout: { movesFocus: true, run: () => openAsDocument(layoutTemplate()) },
    },
    dispose() {
      subscriptions.dispose();
      void loaded?.then((all) => all.dispose());
    },
  };
}
