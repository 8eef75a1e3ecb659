// All that a player has achieved. Each part keeps the better of two values, so summaries merge in any order.
import { joinLedgers, revivingFlips } from './join';
import { NO_GAMES } from './ledger';
import { NO_STREAKS, TALLY_KINDS, joinStreaks, type Totals } from './tallies';

/** The best that a level has been solved. */
export interface LevelBest {
  /** The fewest transfers. */
  readonly transfers: number;
  /** Whether it was solved at par with no move shown. */
  readonly star: boolean;
  /** How many tries that solve took. Missing if they were not counted. */
  readonly tries?: number;
}

/** A daily level that has been solved. For all but the latest days, the synced summary has only `star` and `late`. */
export interface LevelDay extends Partial<LevelBest> {
  readonly star: boolean;
  /** A late day adds nothing to the run. */
  readonly late: boolean;
}

export interface PuzzleStanding {
  /** The shipped puzzles that have had a try other than a skip. */
  readonly tried: ReadonlySet<number>;
  readonly solved: ReadonlySet<number>;
  /** Of two, the one that rests on more tries is kept, and then the later. */
  readonly rating?: {
    readonly value: number;
    readonly deviation: number;
    readonly volatility: number;
    readonly tries: number;
    /** The time of its last try. */
    readonly at: number;
  };
}

export interface Summary {
  /** By the level's number. */
  readonly levels: ReadonlyMap<number, LevelBest>;
  /** By date. */
  readonly levelDays: ReadonlyMap<string, LevelDay>;
  readonly puzzles: PuzzleStanding;
  /** The numbers of the short games that have been begun. */
  readonly shortsSeen: ReadonlySet<number>;
  readonly totals: Totals;
}

export const EMPTY_SUMMARY: Summary = {
  levels: new Map(),
  levelDays: new Map(),
  puzzles: { tried: new Set(), solved: new Set() },
  shortsSeen: new Set(),
  totals: { ...NO_GAMES, streaks: TALLY_KINDS.map(() => NO_STREAKS) },
};

/** In a restore, the games that `more` counts come back from any reset since. */
export function unionOf(one: Summary, more: Partial<Summary>, { isRestore = false } = {}): Summary {
  return {
    levels: joinMaps(one.levels, more.levels, betterSolve),
    levelDays: joinMaps(one.levelDays, more.levelDays, betterDay),
    puzzles: more.puzzles ? joinPuzzles(one.puzzles, more.puzzles) : one.puzzles,
    shortsSeen: more.shortsSeen ? new Set([...one.shortsSeen, ...more.shortsSeen]) : one.shortsSeen,
    totals: more.totals ? joinTotals(one.totals, more.totals, isRestore) : one.totals,
  };
}

export function joinTotals(one: Totals, other: Totals, isRestore = false): Totals {
  if (one === EMPTY_SUMMARY.totals) return other;
  if (other === EMPTY_SUMMARY.totals || other === one) return one;
  const ledger = joinLedgers(one, other, isRestore ? revivingFlips : undefined);
  return { ...ledger, streaks: one.streaks.map((each, at) => joinStreaks(ledger, each, other.streaks[at])) };
}

function joinMaps<Key, Value>(
  one: ReadonlyMap<Key, Value>,
  other: ReadonlyMap<Key, Value> | undefined,
  better: (one: Value | undefined, other: Value) => Value,
): ReadonlyMap<Key, Value> {
  if (!other?.size) return one;
  const joined = new Map(one);
  for (const [key, value] of other) joined.set(key, better(one.get(key), value));
  return joined;
}

const UNKNOWN = Number.MAX_SAFE_INTEGER;

/** Above 0 if the first is the better solve. */
export const compareSolves = (one: Omit<LevelDay, 'late'>, other: Omit<LevelDay, 'late'>): number =>
  Number(one.star) - Number(other.star) || (other.transfers ?? UNKNOWN) - (one.transfers ?? UNKNOWN);

/** Of two equal solves on two machines, the one with more tries was most likely the first. */
export const betterSolve = <T extends Omit<LevelDay, 'late'>>(one: T | undefined, other: T): T =>
  one && (compareSolves(one, other) || (one.tries ?? 0) - (other.tries ?? 0)) >= 0 ? one : other;

export function betterDay(one: LevelDay | undefined, other: LevelDay): LevelDay {
  return one ? { ...betterSolve(one, other), late: one.late && other.late } : other;
}

function joinPuzzles(one: PuzzleStanding, other: PuzzleStanding): PuzzleStanding {
  const solved = new Set([...one.solved, ...other.solved]);
  const ratings = [one.rating, other.rating].filter((rating) => rating !== undefined);
  // The last three only break a tie, so that every machine chooses alike.
  const [rating] = ratings.sort(
    (a, b) =>
      b.tries - a.tries ||
      b.at - a.at ||
      b.value - a.value ||
      b.deviation - a.deviation ||
      b.volatility - a.volatility,
  );
  return { tried: new Set([...one.tried, ...other.tried, ...solved]), solved, rating };
}
