export const KING = 13;
export const RANK_LETTERS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
export const SUITS = ['S', 'H', 'D', 'C'] as const;
export const CARDS_OF_A_RANK = 8;

export type Suit = (typeof SUITS)[number];

export interface Face {
  /** Ace 1 to king 13. */
  readonly rank: number;
  readonly suit: Suit;
}

/** The id tells the two decks' twins apart: it is the card's place in the layout, 0 to 103. */
export interface Card extends Face {
  readonly id: number;
}

export const isKing = (card: Face): boolean => card.rank === KING;

/** As records and saves spell a card: "10H". */
export const cardCode = (card: Face): string => RANK_LETTERS[card.rank - 1] + card.suit;

export function parseCardCode(code: string): Face | undefined {
  const rank = RANK_LETTERS.indexOf(code.slice(0, -1)) + 1;
  const suit = SUITS.find((letter) => letter === code.at(-1));
  return rank && suit ? { rank, suit } : undefined;
}

/** The rank of a column's `nth` card, the base being the first. */
export const rankInColumn = (base: number, nth: number): number => (base * nth) % KING || KING;
