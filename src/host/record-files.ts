import { window, workspace } from 'vscode';
import { RecordError } from '../record/record';
import { causes } from '../record/record-words';
import { checkRecordFile, checkRecordSize } from '../record/text-checks';
import { messageOf } from '../text/language';
import { MOST_BYTES_READ, chooseFile, saveFile } from './dialogs';
import { exportWords, importWords } from './record-editor-words';

const SAVED_MS = 5000;

/** Nothing if the player chose no file. */
export async function textFromFile(): Promise<string | undefined> {
  const file = await chooseFile({ title: importWords.title(), openLabel: importWords.confirm() });
  if (!file) return undefined;
  // A smaller file that is too large for a record may be a backup, which is refused as one.
  if (file.size > MOST_BYTES_READ) checkRecordSize(file.size);
  const bytes = await file.read();
  checkRecordFile(bytes);
  try {
    return await workspace.decode(bytes);
  } catch {
    // The editor finds it to be no text at all.
    throw new RecordError(causes.garbled());
  }
}

export async function saveRecord(record: string, name: string): Promise<void> {
  const options = { title: exportWords.title(), filters: { [exportWords.fileKind()]: ['txt'] } };
  try {
    const saved = await saveFile(name, options, () => new TextEncoder().encode(record));
    if (saved) window.setStatusBarMessage(exportWords.saved(saved), SAVED_MS);
  } catch (error) {
    void window.showErrorMessage(exportWords.notSaved(messageOf(error)));
  }
}
