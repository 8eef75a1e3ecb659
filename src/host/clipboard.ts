import { env, window } from 'vscode';
import { STATUS_MS } from './notifier';

/** Does not wait, since a browser may refuse the clipboard or wait on a prompt. The status bar says how it went. */
export function copyAndTell(text: string, words: { copied(): string; notCopied(): string }): void {
  env.clipboard.writeText(text).then(
    () => window.setStatusBarMessage(words.copied(), STATUS_MS),
    () => window.setStatusBarMessage(words.notCopied(), STATUS_MS),
  );
}
