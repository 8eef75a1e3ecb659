import { PILES } from '../engine/notation';
import { documentWords } from '../text/importing';
import { RECORD_TITLE } from './record';

/** A record with its piles left empty, for typing in a layout. */
export function layoutTemplate(): string {
  const comments = documentWords.instructions().map((line) => `# ${line}`);
  return [RECORD_TITLE, ...comments, '', ...PILES.map((pile) => `${pile}: `), ''].join('\n');
}
