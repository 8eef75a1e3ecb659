// Makes the moves that a caption asks for, as a player would: from its words and the table alone.
import assert from 'node:assert/strict';
import { applyMove, refusalOf, targetsOf } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { exposedCard } from '../../src/engine/position';

const COUNTS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const LETTERS = ' A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');

export const countOf = (word) => (COUNTS.includes(word) ? COUNTS.indexOf(word) : Number(word));

/** "<8> from pile 5 to column a", with or without its column; "8 5→a"; or the deal. */
const MOVE =
  /<(\d+)> from (?:pile|column) (\w)(?: to column (\w))?|(\w+)\u00a0(\w)\u2060→\u2060(\w)|\bdeal\b/gi;

/** Each move must be legal in its turn, and move the rank that is named. */
function movesNamed(start, words) {
  let position = start;
  return [...words.matchAll(MOVE)].map(([, chip, source, target, letter, from = source, to = target]) => {
    const move = from ? from + (to ?? targetsOf(position, from)[0]) : 'deal';
    assert.equal(refusalOf(position, move), undefined, `${move} of "${words}" cannot be made`);
    if (from) assert.equal(exposedCard(position, from).rank, chip ? Number(chip) : LETTERS.indexOf(letter));
    position = applyMove(position, move);
    return move;
  });
}

/** A series is counted, and then listed. The count and the card that it is for must be those of the list. */
export function movesAskedBy(position, words) {
  const series = /^make (\w+) transfers, then (.*): (.*)$/i.exec(words);
  if (!series) return movesNamed(position, words);
  const [, count, goal, list] = series;
  const moves = movesNamed(position, list);
  const transfers = moves.slice(0, -1);
  assert.ok(transfers.every(isTransfer) && transfers.length === countOf(count), words);
  assert.equal(movesNamed(transfers.reduce(applyMove, position), goal)[0][0], moves.at(-1)[0], words);
  return moves;
}
