// Claims about a board, each checked against all of its positions by the plain search.
// A claim has `holds`, and the ranks, piles and columns that it speaks of. One that tells the player what not to do also `forbids`.
import { isTransfer } from '../../src/engine/notation';
import { fewestTransfers } from './search-plain';

const rankOf = (letter) => 'A23456789TJQ'.indexOf(letter) + 1;
const isIn = ([pile, letter], { piles }) => piles[pile - 1].includes(rankOf(letter));
const isPlayOf = ([pile, letter], { from, rank }) => from === pile && rank === rankOf(letter);
const isBefore = (ranks, one, other) =>
  ranks.includes(rankOf(one)) && ranks.lastIndexOf(rankOf(other)) > ranks.indexOf(rankOf(one));
const namesOf = ([pile, letter]) => [`pile ${pile}`, `rank ${rankOf(letter)}`];

/** Each move from a position, with the card that it takes. A deal takes the top card of its source. */
export function movesFrom(level, { table, plays, transfers }) {
  return [...plays, ...transfers].map(([name, next]) => {
    if (name === 'deal') {
      const source = table.piles[0].length > 0 ? 0 : 1;
      return { name, next, table, dealt: { from: String(source + 1), rank: table.piles[source][0] } };
    }
    const [from, to] = name;
    const column = 'abcdef'.indexOf(from);
    const rank =
      column < 0 ? table.piles[from - 1][0] : (level.columns[column].base * table.lengths[column]) % 13;
    const takers = [...plays.keys()].filter((play) => play[0] === from).map((play) => play[1]);
    return { name, next, table, from, to, rank, takers };
  });
}

/** No solution makes such a move. */
const never = (names, forbids) => ({
  names,
  forbids,
  holds: (level, positions) =>
    positions
      .flatMap((position) => movesFrom(level, position))
      .every((move) => !forbids(move) || fewestTransfers(move.next) === Infinity),
});

/** Every solution makes such a move. */
const always = (names, isNeeded) => ({
  names,
  holds(level, [start]) {
    const without = new Set([start]);
    for (const position of without)
      for (const move of movesFrom(level, position)) if (!isNeeded(move)) without.add(move.next);
    return [...without].every(({ cards }) => cards > 0);
  },
});

/** A card is not played, or the deal not made, until another card has left its pile. */
export const waits = (card, other) =>
  never(
    [...(card === 'deal' ? [] : namesOf(card)), ...namesOf(other)],
    (move) => (card === 'deal' ? move.dealt : isPlayOf(card, move)) && isIn(other, move.table),
  );

/** A card is played only while this column is ready for it. It may get there by way of another that is ready too. */
export function goesTo(card, column) {
  const names = [...namesOf(card), `column ${column}`];
  const claims = [
    never(names, (move) => isPlayOf(card, move) && !move.takers.includes(column)),
    always(names, (move) => isPlayOf(card, move)),
  ];
  return { ...claims[0], holds: (...board) => claims.every(({ holds }) => holds(...board)) };
}

/** This transfer is needed. A column that is not named may be any. */
export const moves = (letter, from, to) =>
  always(
    [`rank ${rankOf(letter)}`, `column ${from}`, `column ${to}`],
    (move) =>
      move.rank === rankOf(letter) &&
      isTransfer(move.name) &&
      (!from || move.from === from) &&
      (!to || move.to === to),
  );

export const deals = (card) => always(namesOf(card), ({ dealt }) => dealt && isPlayOf(card, dealt));

export const liesOn = ([pile, upper], lower) => ({
  names: [...namesOf([pile, upper]), `rank ${rankOf(lower)}`],
  holds: ({ piles }) => isBefore(piles[pile - 1], upper, lower),
});

export const takesFirst = (column, first, then) => ({
  names: [`column ${column}`, `rank ${rankOf(first)}`, `rank ${rankOf(then)}`],
  holds({ columns }) {
    const { base, length } = columns['abcdef'.indexOf(column)];
    const needs = Array.from({ length: 12 - length }, (_, index) => (base * (length + index + 1)) % 13);
    return isBefore(needs, first, then);
  },
});
