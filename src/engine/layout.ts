import { CARDS_OF_A_RANK, KING, SUITS, cardCode, type Face } from './cards';
import { seededRandom } from './random';

export const PILE_COUNT = 8;
export const PILE_SIZE = 13;
export const LAST_GAME_NUMBER = 2 ** 32 - 1;

/** Eight piles of 13 as first laid, top card first, before kings sink and bases are lifted. */
export type Layout = readonly (readonly Face[])[];

export const isGameNumber = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= LAST_GAME_NUMBER;

export function parseGameNumber(text: string): number | undefined {
  const number = /^\d+$/.test(text.trim()) ? Number(text) : undefined;
  return isGameNumber(number) ? number : undefined;
}

/** A game number means the same layout forever: never change the deck's order or the shuffle. */
export function numberedLayout(gameNumber: number): Layout {
  const deck: Face[] = Array.from({ length: PILE_COUNT * PILE_SIZE }, (_, index) => ({
    rank: (index % KING) + 1,
    suit: SUITS[Math.floor(index / KING) % SUITS.length],
  }));
  const random = seededRandom(gameNumber);
  for (let last = deck.length - 1; last > 0; last--) {
    const chosen = Math.floor(random() * (last + 1));
    const card = deck[chosen];
    deck[chosen] = deck[last];
    deck[last] = card;
  }
  return Array.from({ length: PILE_COUNT }, (_, pile) =>
    deck.slice(pile * PILE_SIZE, (pile + 1) * PILE_SIZE),
  );
}

/** The ranks of which the layout does not hold exactly eight cards. */
export function miscountedRanks(layout: Layout): { rank: number; count: number }[] {
  const cards = layout.flat();
  return Array.from({ length: KING }, (_, index) => index + 1)
    .map((rank) => ({ rank, count: cards.filter((card) => card.rank === rank).length }))
    .filter(({ count }) => count !== CARDS_OF_A_RANK);
}

export const pileCodes = (layout: Layout): string[] => layout.map((pile) => pile.map(cardCode).join(' '));

export const sameLayout = (one: Layout, other: Layout): boolean =>
  pileCodes(one).join() === pileCodes(other).join();
