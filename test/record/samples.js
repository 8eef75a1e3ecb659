import assert from 'node:assert/strict';
import { readRecord } from '../../src/record/read';
import { RecordError } from '../../src/record/record';
import { fixture } from '../support/games';

export const clean = fixture('typed/clean.txt');
export const pileLines = clean.split('\n').slice(2, 10);
export const movesLine = clean.split('\n')[10];
/** Each pile's card codes, top card first. */
export const piles = pileLines.map((line) => line.split(' ').slice(1));

export const gist = ({ layout, moves }) => ({
  ranks: layout.map((pile) => pile.map(({ rank }) => rank)),
  moves,
});
export const expected = gist(readRecord(clean));

export function refused(text, message) {
  assert.throws(
    () => readRecord(text),
    (error) => {
      assert.ok(error instanceof RecordError, error.stack);
      assert.match(error.message, message);
      return true;
    },
    `This was read:\n${text.slice(0, 1000)}`,
  );
}
