import { Uri, env, window, workspace } from 'vscode';
import { decodeRecord } from '../record/decode';
import { checkRecordSize } from '../record/record';
import { importRecord, recordOnShow } from '../session/features/records';
import type { Session } from '../session/session';
import { inert, messageOf, t } from '../text/language';

async function textFromFile(): Promise<string | undefined> {
  const [uri] =
    (await window.showOpenDialog({
      title: t('Import Game'),
      openLabel: t('Import'),
      canSelectMany: false,
    })) ?? [];
  if (!uri) return undefined;
  checkRecordSize((await workspace.fs.stat(uri)).size);
  return decodeRecord(await workspace.fs.readFile(uri));
}

/** Import Game… with no argument. A fault in the record is shown, and the game on the table is left alone. */
export async function promptImport(session: Session): Promise<void> {
  const source = await window.showQuickPick(
    [
      { label: t('From the Clipboard'), read: (): Thenable<string | undefined> => env.clipboard.readText() },
      { label: t('From a File…'), read: textFromFile },
    ],
    { title: t('Import Game'), placeHolder: t('Eight lines of 13 cards, top card first, then any moves') },
  );
  try {
    const text = await source?.read();
    if (text !== undefined) await importRecord(session, text);
  } catch (error) {
    void window.showErrorMessage(t('The game was not imported: {0}.', inert(messageOf(error))));
  }
}

export async function saveToFile(session: Session): Promise<void> {
  const [{ number }, record] = [await session.refresh(), await recordOnShow(session)];
  const folder = workspace.workspaceFolders?.at(0)?.uri;
  const uri = await window.showSaveDialog({
    title: t('Save Game to File'),
    defaultUri: folder && Uri.joinPath(folder, `count-${number ?? 'game'}.txt`),
    filters: { [t('Game record')]: ['txt'] },
  });
  try {
    if (uri) await workspace.fs.writeFile(uri, new TextEncoder().encode(record));
  } catch (error) {
    void window.showErrorMessage(t('The file was not written: {0}', inert(messageOf(error))));
  }
}
