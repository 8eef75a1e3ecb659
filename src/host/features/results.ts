import { env, window } from 'vscode';
import type { Feature } from '../../session/feature';
import { resultText } from '../../session/features/results';
import { resultWords } from '../../text/result';
import type { Host } from '../host';
import { STATUS_MS } from '../notifier';

export function resultsFeature({ session }: Host): Feature {
  async function shareResult(): Promise<string> {
    const text = await resultText(session);
    // A browser may refuse the clipboard, or wait on a prompt. The text is returned all the same.
    env.clipboard.writeText(text).then(
      () => window.setStatusBarMessage(resultWords.copied(), STATUS_MS),
      () => window.setStatusBarMessage(resultWords.notCopied(), STATUS_MS),
    );
    return text;
  }

  return { actions: { shareResult: { slow: true, run: shareResult } } };
}
