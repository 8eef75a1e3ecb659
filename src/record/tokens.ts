import { RANK_LETTERS, SUITS, type Suit } from '../engine/cards';
import { isMove, type Move } from '../engine/notation';
import { asLatinKeys, isDealWord } from './keyboard';

export interface TypedCard {
  rank: number;
  suit?: Suit;
}

/** The Latin T is the ten, and the Cyrillic Т (туз) the ace. The Cyrillic А is a look-alike of the Latin. */
const RANKS = new Map<string, number>([
  ...RANK_LETTERS.flatMap((letter, index): [string, number][] => [
    [letter.toLowerCase(), index + 1],
    [String(index + 1), index + 1],
  ]),
  ...Object.entries({
    t: 10,
    т: 1,
    а: 1,
    в: 11,
    д: 12,
    к: 13,
    ace: 1,
    jack: 11,
    queen: 12,
    king: 13,
    туз: 1,
    валет: 11,
    дама: 12,
    король: 13,
  }),
]);

/** In the order of SUITS: letter, symbols, the Russian initial, and a Cyrillic look-alike where there is one. */
const SUIT_SIGNS = ['s♠♤п', 'h♥♡❤чн', 'd♦♢б', 'c♣♧тс'];

function suitOf(sign: string): Suit | undefined {
  return sign.length === 1 ? SUITS[SUIT_SIGNS.findIndex((signs) => signs.includes(sign))] : undefined;
}

export function parseCard(token: string): TypedCard | undefined {
  const text = token.toLowerCase();
  const spellings = [
    [text, ''],
    [text.slice(0, -1), text.slice(-1)],
    [text.slice(1), text.slice(0, 1)],
  ];
  for (const [rankText, sign] of spellings) {
    const [rank, suit] = [RANKS.get(rankText), suitOf(sign)];
    if (rank && (suit || !sign)) return { rank, suit };
  }
  return undefined;
}

/** A Cyrillic а or в in a move has two readings: the Latin letter that it looks like, and the one on its key. */
export const isAmbiguousMove = (token: string): boolean => /[ав]/i.test(token) && isMove(asLatinKeys(token));

export function parseMove(token: string): Move | undefined {
  if (isDealWord(token)) return 'deal';
  const move = asLatinKeys(token).replaceAll('е', 'e');
  return isMove(move) && !isAmbiguousMove(token) ? move : undefined;
}

/** Evens out what editors and chats do to text: odd spaces, invisible marks, emoji selectors, full-width letters. */
export const tidied = (text: string): string =>
  text.normalize('NFKC').replace(/\p{Cf}|\p{Variation_Selector}|\0/gu, '');

const words = (text: string): string[] => text.split(/[\s,;|.*_`"'“”‘’«»()[\]\p{Pd}]+/u).filter(Boolean);

/** A suit symbol that stands apart belongs to the rank before it. */
export const cardTokens = (text: string): string[] =>
  words(text.replace(/\s([♠♤♥♡❤♦♢♣♧])(?![\p{L}\d])/gu, '$1'));

/** "3-e", "3 → e" and "3e" are one token each, and the numbers of a numbered list are none. */
export const moveTokens = (text: string): string[] =>
  words(
    text
      .replace(/(?<![\p{L}\d])\d{1,5}[.)]/gu, ' ')
      .replace(/(?<![\p{L}\d])([\p{L}\d]) ?(?:[\p{Pd}−=]?>|[\p{Pd}−→]) ?(\p{L})(?![\p{L}\d])/gu, '$1$2'),
  );
