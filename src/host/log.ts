import { window, type LogOutputChannel } from 'vscode';

/** The "Count" output channel. It is made on first use, so a quiet run costs nothing. */
export class Log {
  private made?: LogOutputChannel;

  readonly onFault = (error: unknown): void => {
    this.channel.error(error instanceof Error ? error : String(error));
  };

  get channel(): LogOutputChannel {
    this.made ??= window.createOutputChannel('Count', { log: true });
    return this.made;
  }

  dispose(): void {
    this.made?.dispose();
  }
}
