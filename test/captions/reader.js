// Makes the moves that a caption asks for, as a player would: from its words and the table alone.
import assert from 'node:assert/strict';
import { applyMove, refusalOf, targetsOf } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { exposedCard } from '../../src/engine/position';

const COUNTS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const countOf = (word) => (COUNTS.includes(word) ? COUNTS.indexOf(word) : Number(word));

/** "<8> from pile 5 to column a", with or without its column; "<8> 5→a"; or the deal. */
const MOVE = /<(\d+)>(?: from (?:pile|column) |\u00a0)(\w)(?:(?: to column |\u2060→\u2060)(\w))?|\bdeal\b/gi;

/** Each move must be legal in its turn and move the rank that is named, and a series must be counted truly. */
export function movesAskedBy(start, words) {
  let position = start;
  const moves = [...words.matchAll(MOVE)].map(([, rank, from, to]) => {
    const move = from ? from + (to ?? targetsOf(position, from)[0]) : 'deal';
    assert.equal(refusalOf(position, move), undefined, `${move} of "${words}" cannot be made`);
    if (from) assert.equal(exposedCard(position, from).rank, Number(rank), words);
    position = applyMove(position, move);
    return move;
  });
  const [, count] = /^make (\w+) transfers/i.exec(words) ?? [];
  if (count) assert.equal(moves.filter(isTransfer).length, countOf(count), words);
  return moves;
}
