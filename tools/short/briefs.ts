import type { Card } from '../../src/engine/cards';
import type { Position } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { drawBoard, hasDeal, shortGrade, type ShortGrade } from '../../src/game/short-board';
import { solve } from '../../src/solver/solve';
import { ModelledPlayer } from '../grade/player';
import { sum } from '../measure';
import { needsThoughtWithin, paceOfAWin, type Pace } from './pace';
import { TooWide, Ways } from './ways';

type Range = readonly [least: number, most: number];

interface Brief {
  /** The careless player's chance of a win. */
  readonly careless: Range;
  /**
   * A win needs no more transfers than this before one play. A game with none is won by plain plays, and its traps
   * are the plays that spoil that. Any other cannot be won without a transfer.
   */
  readonly longestSeries: number;
  /** Means over some wins. */
  readonly traps: Range;
  readonly transfers: Range;
  /** The modelled player, who looks two plays ahead, wins at least this often. So thought is enough. */
  readonly thoughtful: number;
}

const BRIEFS: Record<ShortGrade, Brief> = {
  1: { careless: [0.5, 0.9], longestSeries: 0, traps: [2, 8], transfers: [0, 0], thoughtful: 0.7 },
  2: { careless: [0.15, 0.6], longestSeries: 2, traps: [1.5, 8], transfers: [2, 7], thoughtful: 0.45 },
  3: { careless: [0, 0.035], longestSeries: 3, traps: [3, 12], transfers: [3, 11], thoughtful: 0.2 },
};

/** A newcomer meets the kings, eight columns and the deal at once, so the first four of grade 1 forgive nearly all. */
const LAST_GENTLEST = 10;
const GENTLEST: Brief = { ...BRIEFS[1], careless: [0.9, 0.98], thoughtful: 1 };

const briefOf = (number: number): Brief =>
  shortGrade(number) === 1 && number <= LAST_GENTLEST ? GENTLEST : BRIEFS[shortGrade(number)];

/* The most turns in a row that need no thought. A deal forgives much, so the first trap before one comes later. */
const OPENING = { plain: 4, withDeal: 5 };
const LULL = 10;
const ENDING = { mean: 7, worst: 9 };
/** Where it takes more to judge the choices, no person could see the traps coming. */
const MOST_POSITIONS = 1000;
const TRIES = 12;
const WINS = 6;
/** About 15 ms, so that Help is quick. */
const SOLVER_BUDGET = { positions: 3000 };

const within = (value: number, [least, most]: Range, slack = 0): boolean =>
  value >= least - slack && value <= most + slack;

const cardsOf = (ranks: number[]): Card[] => ranks.map((rank) => ({ rank, suit: 'S', id: 0 }));

/** The first thing that is wrong with a board, or nothing if it is worth playing. The quickest tests come first. */
export function faultOf(number: number, draw: number): string | undefined {
  const { columns, piles } = drawBoard(number, draw);
  const position = { columns: columns.map(cardsOf), piles: piles.map(cardsOf), lastDealUsed: false };
  try {
    return faultIn(position, briefOf(number), hasDeal(number), seededRandom(draw));
  } catch (error) {
    if (error instanceof TooWide) return 'too wide';
    throw error;
  }
}

function faultIn(
  position: Position,
  brief: Brief,
  withDeal: boolean,
  random: () => number,
): string | undefined {
  const ways = new Ways(position);
  const needsTransfer = brief.longestSeries > 0;
  let won = 0;
  for (let tried = 1; tried <= TRIES; tried++) {
    const attempt = ways.carelessTry(random);
    if (attempt.won && attempt.transfers === 0 && needsTransfer) return 'needs no transfer';
    won += Number(attempt.won);
    if (!within(won / tried, brief.careless, 0.7 / tried)) return 'careless tries';
  }

  const wins = ways.winsWithin(brief.longestSeries, MOST_POSITIONS);
  if (!wins(ways.start)) return 'no win in reach';
  if (!needsThoughtWithin(ways, wins, withDeal ? OPENING.withDeal : OPENING.plain)) return 'dull opening';
  const paces: Pace[] = [];
  while (paces.length < WINS) {
    const pace = paceOfAWin(ways, wins, brief.longestSeries, random);
    if (pace.ending > ENDING.worst) return 'dull ending';
    if (pace.lull > LULL) return 'dull middle';
    if (withDeal && pace.deals === 0) return 'idle deal';
    paces.push(pace);
  }
  const mean = (measure: keyof Pace): number => sum(paces.map((pace) => pace[measure])) / WINS;
  if (mean('ending') > ENDING.mean) return 'dull ending';
  if (!within(mean('traps'), brief.traps)) return 'traps';
  if (!within(mean('transfers'), brief.transfers)) return 'transfers';

  if (needsTransfer && ways.winsWithin(0, Infinity)(ways.start)) return 'needs no transfer';
  if (new ModelledPlayer(position, random).winsOf(TRIES) < brief.thoughtful * TRIES) return 'unfair';
  if (!within(ways.carelessChance(), brief.careless)) return 'careless chance';
  return solve(position, SOLVER_BUDGET).verdict === 'winnable' ? undefined : 'not proved';
}
