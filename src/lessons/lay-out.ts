import { CARDS_OF_A_RANK, KING, RANK_LETTERS, SUITS, rankInColumn, type Card } from '../engine/cards';
import { PILES, type PileName } from '../engine/notation';
import type { Position } from '../engine/position';

const rankOf = (letter: string): number => RANK_LETTERS.indexOf(letter) + 1;

/**
 * A position that uses only part of the two decks. A column is written as its base, or as its base and its last
 * card: "5-2" is 5 10 2. A pile is written top card first.
 */
export function layOut(columns: string, piles: Partial<Record<PileName, string>>): Position {
  const used = new Map<number, number>();
  const take = (rank: number): Card => {
    const copy = used.get(rank) ?? 0;
    used.set(rank, copy + 1);
    return { rank, suit: SUITS[(rank + copy) % SUITS.length], id: (rank - 1) * CARDS_OF_A_RANK + copy };
  };
  const pileRanks = PILES.map((name) => piles[name]?.split(' ').map(rankOf) ?? []);
  return {
    columns: columns.split(' ').map((column) => ranksOfColumn(column).map(take)),
    piles: pileRanks.map((ranks) => ranks.map(take)),
    lastDealUsed: false,
  };
}

function ranksOfColumn(column: string): number[] {
  const [base, last = base] = column.split('-').map(rankOf);
  const ranks = Array.from({ length: KING }, (_, index) => rankInColumn(base, index + 1));
  return ranks.slice(0, ranks.indexOf(last) + 1);
}
