import { env, window, type Memento } from 'vscode';
import { doNotShowAgainWords } from './host-words';

/** How long a passing remark stays in the status bar. */
export const STATUS_MS = 8000;

const SHOW = {
  info: window.showInformationMessage,
  warning: window.showWarningMessage,
  error: window.showErrorMessage,
};

let state: Memento | undefined;

export function keepSilencedIn(globalState: Memento): void {
  state = globalState;
}

/**
 * Shows a notification that can recur, unless the player has silenced those with this id. It settles once the
 * notification has gone, with the one of `buttons` that was pressed.
 */
export async function notify(
  kind: keyof typeof SHOW,
  id: string,
  text: string,
  ...buttons: string[]
): Promise<string | undefined> {
  const key = `silenced.${id}`;
  if (state?.get(key)) return undefined;
  const pressed = await SHOW[kind](text, ...buttons, doNotShowAgainWords());
  if (pressed !== doNotShowAgainWords()) return pressed;
  await state?.update(key, true);
  return undefined;
}

/** Does not wait, since a browser may refuse the clipboard or wait on a prompt. The status bar says how it went. */
export function copyAndSay(text: string, words: { copied(): string; notCopied(): string }): void {
  env.clipboard.writeText(text).then(
    () => window.setStatusBarMessage(words.copied(), STATUS_MS),
    () => window.setStatusBarMessage(words.notCopied(), STATUS_MS),
  );
}
