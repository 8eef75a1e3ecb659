import { env, window } from 'vscode';
import { RecordError } from '../../record/record';
import type { Feature } from '../../session/feature';
import { importRecord, recordOnShow } from '../../session/features/records';
import { t } from '../../text/language';
import type { Host } from '../host';
import { STATUS_MS } from '../notifier';
import { promptImport, saveToFile } from '../record-files';

export function recordsFeature({ session }: Host): Feature {
  async function copyGame(): Promise<string> {
    const record = await recordOnShow(session);
    // A browser may refuse the clipboard, or wait on a prompt. The record is returned all the same.
    env.clipboard.writeText(record).then(
      () => window.setStatusBarMessage(t('The game is on the clipboard.'), STATUS_MS),
      () =>
        window.setStatusBarMessage(
          t('The clipboard could not be written; use Save Game to File…'),
          STATUS_MS,
        ),
    );
    return record;
  }

  async function importGame(text: unknown): Promise<void> {
    if (text === undefined) return promptImport(session);
    if (typeof text !== 'string') throw new RecordError(t('a record must be given as text'));
    await importRecord(session, text);
  }

  return {
    actions: {
      copyGame: { run: copyGame },
      importGame: { takesArgument: true, run: importGame },
      saveToFile: { run: () => saveToFile(session) },
    },
  };
}
