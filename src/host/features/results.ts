import type { Feature } from '../../session/feature';
import { resultText } from '../../session/features/results';
import { resultWords } from '../../text/result';
import { copyAndTell } from '../clipboard';
import type { Host } from '../host';

export function resultsFeature({ session }: Host): Feature {
  async function shareResult(): Promise<string> {
    const text = await resultText(session);
    copyAndTell(text, resultWords);
    return text;
  }

  return { actions: { shareResult: { slow: true, run: shareResult } } };
}
