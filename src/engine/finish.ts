import { KING, isKing, rankInColumn } from './cards';
import { applyMove, plainPlays } from './moves';
import type { CardMove } from './notation';
import type { Position } from './position';

/** Past this many positions the answer is "not proved", so that a move is never held up for more than a moment. */
const MOST_POSITIONS = 20_000;

/**
 * Whether every order of plain plays clears the piles. Kings are left out: they never change the order of the
 * other cards, and all go home at the end.
 */
export function winsInAnyOrder(position: Position): boolean {
  const piles = position.piles.map((pile) =>
    pile
      .filter((card) => !isKing(card))
      .map((card) => card.rank)
      .reverse(),
  );
  const bases = position.columns.map((column) => column[0].rank);
  const lengths = position.columns.map((column) => column.length);
  const seen = new Set<string>();

  const needs = (column: number, rank: number): boolean =>
    lengths[column] < KING && rankInColumn(bases[column], lengths[column] + 1) === rank;

  function winsAfter(pile: number[], column: number): boolean {
    const rank = pile.pop()!;
    lengths[column]++;
    const wins = everyOrderWins();
    lengths[column]--;
    pile.push(rank);
    return wins;
  }

  function everyOrderWins(): boolean {
    const key = String.fromCharCode(...lengths, ...piles.map((pile) => pile.length));
    // The first dead end stops the whole search, so a position that was seen before has won.
    if (seen.has(key)) return true;
    if (seen.size === MOST_POSITIONS) return false;
    seen.add(key);
    let canPlay = false;
    for (const pile of piles) {
      for (let column = 0; pile.length > 0 && column < bases.length; column++) {
        if (!needs(column, pile[pile.length - 1])) continue;
        if (!winsAfter(pile, column)) return false;
        canPlay = true;
      }
    }
    return canPlay || piles.every((pile) => pile.length === 0);
  }

  return everyOrderWins();
}

/** Plain plays, for as long as there is one. */
export function playsToTheEnd(start: Position): CardMove[] {
  const moves: CardMove[] = [];
  let position = start;
  let play = plainPlays(position).at(0);
  while (play) {
    moves.push(play);
    position = applyMove(position, play);
    play = plainPlays(position).at(0);
  }
  return moves;
}
