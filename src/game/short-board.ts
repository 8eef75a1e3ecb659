// A short game's number means the same board forever: never change how these functions draw from `random`.
import { CARDS_OF_A_RANK, KING, SUITS, rankInColumn } from '../engine/cards';
import { PILE_COUNT, PILE_SIZE, type Layout } from '../engine/layout';
import { playMove, type Move } from '../engine/notation';
import { seededRandom } from '../engine/random';

export const SHORT_GRADES = [1, 2, 3] as const;
export type ShortGrade = (typeof SHORT_GRADES)[number];

/** The grades take turns: game 1 is of grade 1, game 2 of grade 2, game 3 of grade 3, and game 4 of grade 1. */
export const shortGrade = (number: number): ShortGrade => SHORT_GRADES[(number - 1) % SHORT_GRADES.length];

/** Every game of the first grade has a deal, and every fifth game of the others. */
export const hasDeal = (number: number): boolean =>
  shortGrade(number) === 1 || Math.ceil(number / 3) % 5 === 3;

/** The fewest and the most cards in the piles, kings aside. */
const CARDS = { 1: [20, 24], 2: [22, 28], 3: [25, 32] };
const MOST_LACKING = 8;
/** Kings included. A taller pile would crowd the side bar. */
const TALLEST_PILE = 9;

/** The table as the player finds it, in ranks: columns base first, and piles top card first. */
export interface ShortBoard {
  readonly columns: readonly number[][];
  readonly piles: readonly number[][];
}

type Random = () => number;

const below = (random: Random, limit: number): number => Math.floor(random() * limit);
const takeAny = <T>(random: Random, items: T[]): T => items.splice(below(random, items.length), 1)[0];

/** One of the endless boards that a number could have had. The catalogue says which draw was kept. */
export function drawBoard(number: number, draw: number): ShortBoard {
  const random = seededRandom(number * 2 ** 20 + draw);
  const [fewest, most] = CARDS[shortGrade(number)];
  const lacking = shareOut(random, fewest + below(random, most - fewest + 1));
  const bases = Array.from({ length: 2 * (KING - 1) }, (_, index) => 1 + (index >> 1));
  const loose: number[] = [];
  const columns = lacking.map((count) => {
    const base = takeAny(random, bases);
    const ranks: number[] = [];
    for (let nth = 1; nth < KING; nth++) (nth < KING - count ? ranks : loose).push(rankInColumn(base, nth));
    return ranks;
  });
  return { columns, piles: pilesFrom(random, loose, hasDeal(number)) };
}

/** How many cards each column lacks. The shares are uneven, since it is the full columns that lend. */
function shareOut(random: Random, cards: number): number[] {
  const appetites = Array.from({ length: PILE_COUNT }, () => 0.1 + random());
  const lacking = appetites.map(() => 0);
  for (let left = cards; left > 0;) {
    const column = below(random, PILE_COUNT);
    if (lacking[column] === MOST_LACKING || random() > appetites[column]) continue;
    lacking[column]++;
    left--;
  }
  return lacking;
}

function pilesFrom(random: Random, loose: number[], withDeal: boolean): number[][] {
  const piles = Array.from({ length: PILE_COUNT }, (): number[] => []);
  // Only piles 1 and 2 are ever dealt. Fewer piles leave fewer plays, and so more need of a loan.
  const inUse = piles.slice(2);
  if (withDeal) takeAny(random, inUse);
  if (random() < 0.7) takeAny(random, inUse);
  if (withDeal) inUse.unshift(piles[below(random, 2)]);
  for (let turn = 0; loose.length > 0; turn++) inUse[turn % inUse.length].push(takeAny(random, loose));
  for (let kings = CARDS_OF_A_RANK; kings > 0;) {
    const pile = inUse[below(random, inUse.length)];
    if (pile.length === TALLEST_PILE) continue;
    pile.splice(1 + below(random, pile.length), 0, KING);
    kings--;
  }
  return piles;
}

/** Makes a board an ordinary game: the columns' cards lie on top of the piles, and the given moves play them. */
export function gameOfBoard({ columns, piles }: ShortBoard, seed: number): { layout: Layout; given: Move[] } {
  const laid = columns.map(([base]) => [base]);
  const given: Move[] = [];
  let pile = 0;
  for (const [column, ranks] of columns.entries()) {
    for (const rank of ranks.slice(1)) {
      while (laid[pile].length + piles[pile].length === PILE_SIZE) pile++;
      laid[pile].push(rank);
      given.push(playMove(pile, column));
    }
  }
  const random = seededRandom(seed);
  const suits = Array.from({ length: KING + 1 }, () => [...SUITS, ...SUITS]);
  const layout = laid.map((top, index) =>
    [...top, ...piles[index]].map((rank) => ({ rank, suit: takeAny(random, suits[rank]) })),
  );
  return { layout, given };
}
