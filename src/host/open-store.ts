import type { ExtensionContext } from 'vscode';
import type { GameStore } from '../game/game-store';
import { FileStore } from '../store/file-store';
import type { Files } from '../store/storage';
import { messageOf } from '../text/language';
import { troubleWords, type Trouble } from '../store/store-words';
import type { Log } from './log';
import { notify } from './notifications';

/** A store that tells the player of its troubles. It reads nothing until it is asked. */
export function openStore(context: ExtensionContext, files: Files, log: Log): GameStore {
  const store = new FileStore(files, (trouble) => report(trouble, log));
  context.subscriptions.push(store);
  return store;
}

function report(trouble: Trouble, log: Log): void {
  if (trouble.kind === 'savingAgain') {
    log.channel.info('Saving has resumed.');
  } else if (trouble.kind === 'untidy') {
    log.channel.warn(`Old saves could not be tidied: ${messageOf(trouble.error)}`);
  } else if (trouble.kind === 'recovered') {
    void notify('info', 'saves.recovered', troubleWords(trouble));
  } else {
    log.channel.warn(troubleWords(trouble));
    void notify('warning', `saves.${trouble.kind}`, troubleWords(trouble));
  }
}
