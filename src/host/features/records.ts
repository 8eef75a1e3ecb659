import { Uri, commands, env, window, workspace, type TextDocument } from 'vscode';
import { RecordError } from '../../record/record';
import { layoutTemplate } from '../../record/template';
import type { Feature } from '../../session/feature';
import { importForChecking, recordOnShow } from '../../session/features/records';
import { exportWords, importWords } from '../../text/importing';
import { messageOf } from '../../text/language';
import { copyAndTell } from '../clipboard';
import type { Host } from '../host';
import { chooseImport, type ImportChoice } from '../import-picker';
import { RecordDocuments } from '../record-documents';
import { saveRecord, textFromFile } from '../record-files';

/** The document that the player is in, or can see beside the board. An output channel is none. */
function openDocument(): TextDocument | undefined {
  const editors = [window.activeTextEditor, ...window.visibleTextEditors];
  return editors.find((editor) => editor && editor.document.uri.scheme !== 'output')?.document;
}

export function recordsFeature({ session }: Host): Feature {
  const documents = new RecordDocuments();

  async function copyGame(): Promise<string> {
    const record = await recordOnShow(session);
    copyAndTell(record, exportWords);
    return record;
  }

  async function saveToFile(): Promise<void> {
    const record = await recordOnShow(session);
    const name = session.mode.record ? session.mode.name : session.games.current?.number;
    await saveRecord(record, `count-${name ?? 'game'}.txt`);
  }

  async function reportFailure(error: unknown, showFaults?: () => Promise<void>): Promise<void> {
    const buttons = showFaults ? [importWords.showFaults()] : [];
    const pressed = await window.showErrorMessage(importWords.failed(messageOf(error)), ...buttons);
    if (pressed) await showFaults?.();
  }

  /** False if the text is faulty, which the player is then told. */
  async function importOrReport(text: string, showFaults?: () => Promise<void>): Promise<boolean> {
    try {
      await importForChecking(session, text);
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      session.inBackground(reportFailure(error, text.trim() ? showFaults : undefined));
      return false;
    }
    return true;
  }

  async function importFromDocument(document: TextDocument): Promise<void> {
    const isImported = await importOrReport(document.getText());
    if (isImported) await session.showBoard();
    else await documents.showFaults(document);
  }

  async function importFrom(read: () => string | Thenable<string | undefined>): Promise<void> {
    let text: string | undefined;
    try {
      text = await read();
    } catch (error) {
      session.inBackground(reportFailure(error));
    }
    if (text === undefined) return;
    const isImported = await importOrReport(text, () => documents.open(text));
    // The bases are there to be checked, but the focus stays with whatever had it.
    if (isImported && !session.attention.visible) {
      await commands.executeCommand('countPatience.board.focus', { preserveFocus: true });
    }
  }

  function follow(choice: ImportChoice): Promise<void> {
    switch (choice.from) {
      case 'clipboard':
        return importFrom(() => env.clipboard.readText());
      case 'file':
        return importFrom(textFromFile);
      case 'prompt':
        return importFrom(() => choice.text);
      case 'document':
        return importFromDocument(choice.document);
      case 'draft':
        return documents.open(choice.text);
      case 'template':
        return documents.open(layoutTemplate());
    }
  }

  async function importGame(text: unknown): Promise<void> {
    if (typeof text === 'string') {
      await importForChecking(session, text);
      return;
    }
    if (text !== undefined) throw new RecordError(importWords.notText());
    const choice = await chooseImport(openDocument());
    if (choice) await follow(choice);
  }

  /** The buttons in and above a document pass its address. */
  async function importDocument(address: unknown): Promise<void> {
    const document = address instanceof Uri ? await workspace.openTextDocument(address) : openDocument();
    if (document) await importFromDocument(document);
    else session.inBackground(reportFailure(importWords.noDocument()));
  }

  return {
    actions: {
      copyGame: { run: copyGame },
      saveToFile: { run: saveToFile },
      importGame: { takesArgument: true, run: importGame },
      importDocument: { takesArgument: true, movesFocus: true, run: importDocument },
      typeLayout: { movesFocus: true, run: () => documents.open(layoutTemplate()) },
    },
    dispose: () => documents.dispose(),
  };
}
