import { window, type LogOutputChannel } from 'vscode';
import type { Session } from '../session/session';
import type { Trouble } from '../store/files';
import { inert, messageOf, t } from '../text/language';

const RETRY_MS = 3000;

/** Where faults and the store's troubles go. The log is made on first use, so a quiet run costs nothing. */
export class Troubles {
  private channel?: LogOutputChannel;
  private retrying?: ReturnType<typeof setInterval>;

  readonly onFault = (error: unknown): void => this.log.error(error instanceof Error ? error : String(error));

  private get log(): LogOutputChannel {
    return (this.channel ??= window.createOutputChannel('Count', { log: true }));
  }

  report(trouble: Trouble, session: Session): void {
    switch (trouble.kind) {
      case 'damaged':
        return this.warn(
          t(
            'A saved game was damaged, so Count went back to the last good save. The damaged file is kept: {0}',
            trouble.file,
          ),
        );
      case 'newer':
        return this.warn(
          t(
            'A game was saved by a newer version of Count, and has been left untouched. Update the extension to open it.',
          ),
        );
      case 'notSaving':
        this.warn(
          t(
            'Your game is not being saved: {0}. Play goes on, and Count will save it as soon as it can.',
            inert(messageOf(trouble.error)),
          ),
        );
        this.retrying ??= setInterval(() => void session.refresh().catch(this.onFault), RETRY_MS);
        return session.stage.flag({ saving: false });
      case 'savingAgain':
        this.log.info('Saving has resumed.');
        this.stopRetrying();
        return session.stage.flag({ saving: true });
      case 'untidy':
        return this.log.warn(`Old saves could not be tidied: ${messageOf(trouble.error)}`);
    }
  }

  dispose(): void {
    this.stopRetrying();
    this.channel?.dispose();
  }

  private stopRetrying(): void {
    clearInterval(this.retrying);
    this.retrying = undefined;
  }

  private warn(message: string): void {
    this.log.warn(message);
    void window.showWarningMessage(message);
  }
}
