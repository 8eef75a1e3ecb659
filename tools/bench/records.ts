// How long the reader takes over the most awkward records that fit the limits.
import { readFileSync } from 'node:fs';
import { checkRecord } from '../../src/record/read';
import { MAX_MOVES, MAX_RECORD_BYTES } from '../../src/record/record';

const PILES = readFileSync('test/fixtures/typed/clean.txt', 'utf8').split('moves:')[0];
const OPENING = ['3e', '6a', '2g', '6d'];

/** The piles, and then as many parts as the limit has room for. */
function filledWith(part: (index: number) => string): string {
  const parts = [PILES];
  let room = MAX_RECORD_BYTES - PILES.length;
  for (let index = 0; ; index++) {
    const next = part(index);
    room -= Buffer.byteLength(next);
    if (room < 0) return parts.join('');
    parts.push(next);
  }
}

const RECORDS: Record<string, () => string> = {
  '20,000 moves': () => PILES + OPENING.join('\n') + '\ned\nde'.repeat((MAX_MOVES - OPENING.length) / 2),
  'combining accents': () => filledWith(() => '\u0301\u0316'),
  'one line of cards': () => filledWith(() => 'KH '),
  'one short line of talk, repeated': () => filledWith(() => 'ok\n'),
  'short lines of talk, all different': () =>
    filledWith((index) => `Zz${index.toString(36).replace(/\d/g, 'я')}\n`),
  'comments on the order': () => filledWith(() => '# top\n'),
};

export function benchRecords(): void {
  for (const [name, make] of Object.entries(RECORDS)) {
    const text = make();
    const began = performance.now();
    const { record } = checkRecord(text);
    console.log(`${name}: ${record ? 'read' : 'refused'} in ${(performance.now() - began).toFixed(0)} ms`);
  }
}
