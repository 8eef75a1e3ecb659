// The totals of the full games. The latest games are listed one by one, so that a union counts each once.
import type { Attempt, CountedGame, Standing } from '../game/attempts';
import { DAY_MS, dayNumberOf } from '../game/dates';
import { PLAYED_KINDS, talliesOf, type Bests, type Tally } from '../game/statistics';

/** A game only ever moves along this list. One that is proved unwinnable counts for nothing. */
export const FATES = ['unfinished', 'helped', 'won', 'unwinnable'] as const;

/** A daily game's id is its day's number, which is below this. Any other's is a hash, from here up. */
const FIRST_HASH = 36 ** 4;
const ID_LIMIT = 36 ** 6;

export interface ListedGame {
  readonly kind: (typeof PLAYED_KINDS)[number];
  readonly fate: (typeof FATES)[number];
  /** The order of its first move, which is about the time of that move. */
  readonly order: number;
  /** The order of the last reset that cleared it, or 0. */
  readonly reset: number;
  /** False once it has been played on or restored since that reset. */
  readonly cleared: boolean;
}

/** Each of the three only rises, so of two counts of the same games the higher is right. */
export type OlderCount = readonly [played: number, wins: number, unaided: number];

export interface GameTotals {
  /** By id. */
  readonly listed: ReadonlyMap<number, ListedGame>;
  /** Games from before this order are no longer listed, only counted. */
  readonly horizon: number;
  /** The order of the reset from which `older` and `bests` count, or 0. */
  readonly reset: number;
  /** One for each kind of game. */
  readonly older: readonly OlderCount[];
  /** One for each tally. */
  readonly bests: readonly Bests[];
}

/** What the files of this machine say. */
export interface OwnGames {
  /** Those that count, and those that do not. */
  readonly attempts: readonly Attempt[];
  readonly tallies: readonly Tally[];
  readonly resetOrder: number;
  readonly restoreOrder: number;
}

export const NO_GAMES: GameTotals = {
  listed: new Map(),
  horizon: 0,
  reset: 0,
  older: PLAYED_KINDS.map(() => [0, 0, 0]),
  bests: talliesOf([]).map(() => ({ bestStreak: 0, bestUnaidedStreak: 0 })),
};

function idOf({ date, games }: Attempt): number {
  const day = date === undefined ? -1 : dayNumberOf(date);
  if (day >= 0 && day < FIRST_HASH) return day;
  let hash = 0x811c9dc5;
  for (const letter of date ?? games[0]) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return FIRST_HASH + ((hash >>> 0) % (ID_LIMIT - FIRST_HASH));
}

/** Two machines may begin one daily game at different times, and must still put it on the same side of the horizon. */
const ageOf = (id: number, { order }: Pick<ListedGame, 'order'>): number =>
  id < FIRST_HASH ? id * DAY_MS : order;

const isCounted = (game: ListedGame): game is ListedGame & { fate: Standing } =>
  !game.cleared && game.fate !== 'unwinnable';

function joinGames(one: ListedGame | undefined, other: ListedGame): ListedGame {
  if (!one) return other;
  const reset = Math.max(one.reset, other.reset);
  return {
    kind: one.kind < other.kind ? one.kind : other.kind,
    fate: FATES[Math.max(FATES.indexOf(one.fate), FATES.indexOf(other.fate))],
    order: Math.min(one.order, other.order),
    reset,
    cleared: [one, other].every((game) => game.reset < reset || game.cleared),
  };
}

const higherCount = (one: OlderCount, other: OlderCount): OlderCount => [
  Math.max(one[0], other[0]),
  Math.max(one[1], other[1]),
  Math.max(one[2], other[2]),
];

const higherBests = (one: Bests, other: Bests): Bests => ({
  bestStreak: Math.max(one.bestStreak, other.bestStreak),
  bestUnaidedStreak: Math.max(one.bestUnaidedStreak, other.bestUnaidedStreak),
});

/** Moves the games from before this order out of the list, into the counts. */
function foldedAt(totals: GameTotals, horizon: number): GameTotals {
  const listed = new Map(totals.listed);
  const older = totals.older.map((count): [number, number, number] => [...count]);
  for (const [id, game] of totals.listed) {
    if (ageOf(id, game) >= horizon) continue;
    listed.delete(id);
    if (!isCounted(game)) continue;
    const count = older[PLAYED_KINDS.indexOf(game.kind)];
    count[0]++;
    if (game.fate !== 'unfinished') count[1]++;
    if (game.fate === 'won') count[2]++;
  }
  return { ...totals, listed, horizon, older };
}

/** Makes room by folding at least this many of the oldest games. */
export function withOldestFolded(totals: GameTotals, count: number): GameTotals {
  const ages = [...totals.listed].map(([id, game]) => ageOf(id, game)).sort((one, other) => one - other);
  return foldedAt(totals, ages[Math.min(count, ages.length) - 1] + 1);
}

export function joinTotals(first: GameTotals, second: GameTotals): GameTotals {
  const horizon = Math.max(first.horizon, second.horizon);
  const [one, other] = [foldedAt(first, horizon), foldedAt(second, horizon)];
  const listed = new Map(one.listed);
  for (const [id, game] of other.listed) listed.set(id, joinGames(listed.get(id), game));
  if (one.reset !== other.reset) return { ...(one.reset > other.reset ? one : other), listed };
  return {
    ...one,
    listed,
    older: one.older.map((count, kind) => higherCount(count, other.older[kind])),
    bests: one.bests.map((bests, kind) => higherBests(bests, other.bests[kind])),
  };
}

/** A reset clears only the games that it knows of, so another machine's that arrive later still count. */
export function afterReset(totals: GameTotals, resetOrder: number): GameTotals {
  const earlier = [totals.reset, ...[...totals.listed.values()].map(({ reset }) => reset)];
  // Another machine's clock may be ahead, and this reset must still be the last.
  const last = Math.max(...earlier);
  const reset = resetOrder >= last ? resetOrder : last + 1;
  const listed = new Map([...totals.listed].map(([id, game]) => [id, { ...game, reset, cleared: true }]));
  return { ...NO_GAMES, horizon: totals.horizon, reset, listed };
}

/** This machine's games alone, in the form of a summary. `known` says which resets they have outlived. */
function totalsOfOwn(known: GameTotals, own: OwnGames): GameTotals {
  const lastChange = Math.max(own.resetOrder, own.restoreOrder);
  const listed = new Map<number, ListedGame>();
  for (const attempt of own.attempts) {
    const { kind, cleared, firstMove, win } = attempt;
    if (kind === 'imported' || kind === 'short') continue;
    const id = idOf(attempt);
    const clearedBy = known.listed.get(id)?.reset ?? 0;
    const countsAgain = Math.max(lastChange, firstMove.order, win?.order ?? 0) >= clearedBy;
    const reset = cleared ? own.resetOrder : countsAgain ? clearedBy : 0;
    const fate = attempt.unwinnable ? 'unwinnable' : attempt.standing;
    listed.set(id, { kind, fate, order: attempt.firstOrder, reset, cleared });
  }
  const reset = lastChange >= known.reset ? known.reset : 0;
  return { ...NO_GAMES, listed, reset, bests: own.tallies };
}

function countedIn(listed: GameTotals['listed']): (CountedGame & { readonly order: number })[] {
  const games = [...listed.values()].filter(isCounted).sort((one, other) => one.order - other.order);
  return games.map(({ kind, fate, order }) => ({ kind, standing: fate, at: order, order }));
}

/** Adds this machine's games. A best streak is noted, since another machine's games may come to stand inside it. */
export function withOwnGames(known: GameTotals, own: OwnGames): GameTotals {
  const joined = joinTotals(known, totalsOfOwn(known, own));
  const tallies = talliesOf(countedIn(joined.listed));
  return { ...joined, bests: joined.bests.map((bests, kind) => higherBests(bests, tallies[kind])) };
}

/** What the statistics show: the games in this machine's files, as those have them, and all others from the summary. */
export function overallOf(totals: GameTotals, own: OwnGames): { games: CountedGame[]; tallies: Tally[] } {
  const others = new Map(totals.listed);
  const here = own.attempts.flatMap((attempt) => {
    const id = idOf(attempt);
    const fate = others.get(id)?.fate ?? 'unfinished';
    others.delete(id);
    if (attempt.cleared || attempt.unwinnable || fate === 'unwinnable') return [];
    const standing = attempt.win ? attempt.standing : fate;
    return { kind: attempt.kind, standing, at: attempt.at, order: attempt.firstMove.order };
  });
  const games = [...here, ...countedIn(others)].sort((one, other) => one.order - other.order);
  const olderHere = foldedAt(totalsOfOwn(totals, own), totals.horizon).older;
  const tallies = talliesOf(games).map((tally, index) => {
    const isOfKind = (kind: number): boolean => tally.kind === 'all' || tally.kind === PLAYED_KINDS[kind];
    const [played, wins, unaided] = [0, 1, 2].map((part) =>
      totals.older.reduce(
        (sum, count, kind) => sum + (isOfKind(kind) ? Math.max(0, count[part] - olderHere[kind][part]) : 0),
        0,
      ),
    );
    return {
      ...tally,
      ...higherBests(tally, higherBests(own.tallies[index], totals.bests[index])),
      played: tally.played + played,
      won: tally.won + unaided,
      wonWithHelp: tally.wonWithHelp + wins - unaided,
    };
  });
  return { games, tallies };
}
