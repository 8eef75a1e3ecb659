import { readFileSync } from 'node:fs';
import { numberedLayout } from '../../src/engine/layout';
import { applyMove, legalMoves, plainPlays } from '../../src/engine/moves';
import { setUp } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { readRecord } from '../../src/record/read';
import { writeRecord } from '../../src/record/record';

export const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
export const examples = JSON.parse(fixture('positions.json'));

/** Most names have two examples, each ending on the move that it is about. */
export const example = (name, index = 0) => examples.filter((each) => each.name === name).at(index).record;
export const examplePosition = (name, index) => readRecord(example(name, index)).position;

export const won = readRecord(fixture('won.txt'));
/** The winning line's moves before the kings. */
export const WON_PLAIN_MOVES = won.moves.length - 8;
export const wonUpTo = (count) => writeRecord({ layout: won.layout, moves: won.moves.slice(0, count) });

/** Seeded, so that every run tries the same cases. */
export const SEEDED = { seed: 20261225, numRuns: 60 };

/** Up to `length` legal moves of a numbered game, plays and deals more often than transfers. */
export function randomGame(number, length) {
  const [layout, random] = [numberedLayout(number), seededRandom(number + length)];
  const moves = [];
  let position = setUp(layout);
  while (moves.length < length) {
    const options = [...legalMoves(position), ...plainPlays(position), ...plainPlays(position)];
    if (options.length === 0) break;
    moves.push(options[Math.floor(random() * options.length)]);
    position = applyMove(position, moves.at(-1));
  }
  return { layout, moves, number, position };
}
