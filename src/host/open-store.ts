import { window, type ExtensionContext } from 'vscode';
import type { GameStore } from '../game/game-store';
import { FileStore } from '../store/file-store';
import type { Trouble } from '../store/files';
import { inert, messageOf, t } from '../text/language';
import type { Log } from './log';
import { workspaceFiles } from './workspace-files';

/** The store in the extension's global storage. It reads nothing until it is asked. */
export function openStore(context: ExtensionContext, log: Log): GameStore {
  const store = new FileStore(workspaceFiles(context.globalStorageUri), (trouble) => report(trouble, log));
  context.subscriptions.push(store);
  return store;
}

function report(trouble: Trouble, log: Log): void {
  const warn = (message: string): void => {
    log.channel.warn(message);
    void window.showWarningMessage(message);
  };
  switch (trouble.kind) {
    case 'damaged':
      return warn(
        t(
          'A saved game was damaged, so Count went back to the last good save. The damaged file is kept: {0}',
          trouble.file,
        ),
      );
    case 'newer':
      return warn(
        t(
          'A game was saved by a newer version of Count, and has been left untouched. Update the extension to open it.',
        ),
      );
    case 'notSaving':
      return warn(
        t(
          'Your game is not being saved: {0}. Play goes on, and Count will save it as soon as it can.',
          inert(messageOf(trouble.error)),
        ),
      );
    case 'savingAgain':
      return log.channel.info('Saving has resumed.');
    case 'untidy':
      return log.channel.warn(`Old saves could not be tidied: ${messageOf(trouble.error)}`);
  }
}
