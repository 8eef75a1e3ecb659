// What the statistics say of a ledger.
import { GRADES, type Grade } from '../game/game';
import {
  FATES,
  NO_SUMS,
  PLAYED_KINDS,
  SUMS_OF,
  byPlace,
  counts,
  fateInLane,
  isCleared,
  keyOf,
  markOf,
  placeOf,
  plus,
  type CountedGame,
  type Ledger,
  type Mark,
  type PlayedKind,
  type Sums,
} from './ledger';
import { stretchOf } from './marks';
import { CLAIM } from './pool';

/** "all" is all the full games. */
export const TALLY_KINDS = [...PLAYED_KINDS, 'all'] as const;
export type TallyKind = (typeof TALLY_KINDS)[number];

export interface Counts {
  readonly played: number;
  /** With no help. */
  readonly won: number;
  readonly wonWithHelp: number;
}

export interface Tally extends Counts {
  readonly kind: TallyKind;
  /** Wins in a row, with help or without. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly unaidedStreak: number;
  readonly bestUnaidedStreak: number;
}

/** Wins in a row, with the key of the last. It is reset and restored with that game, which stays listed. */
export type Run = readonly [length: number, last: string];
export const NO_RUN: Run = [0, ''];

/** What the list alone cannot tell of one tally's streaks. Each pair has all wins first, and then unaided ones. */
export interface Streaks {
  /** The games up to this place may be folded. */
  readonly through: number;
  /** The streaks as they stood there. */
  readonly carried: readonly Run[];
  /** A best that has been shown stands, though another machine's loss may come to lie inside it. */
  readonly best: readonly Run[];
}

export const NO_STREAKS: Streaks = { through: 0, carried: [NO_RUN, NO_RUN], best: [NO_RUN, NO_RUN] };

/** A ledger, with streaks for each of TALLY_KINDS. */
export interface Totals extends Ledger {
  readonly streaks: readonly Streaks[];
}

export const isOfKind = (kind: PlayedKind, tally: TallyKind): boolean =>
  tally === 'all' ? kind !== 'short' : kind === tally;

const standing = ({ games }: Ledger, run: Run): Run => (counts(games.get(run[1])) ? run : NO_RUN);

function longer(ledger: Ledger, ours: readonly Run[], theirs: readonly Run[]): Run[] {
  return ours.map((run, at) => {
    const [one, other] = [standing(ledger, run), standing(ledger, theirs[at])];
    return one[0] > other[0] || (one[0] === other[0] && one[1] < other[1]) ? one : other;
  });
}

export function joinStreaks(ledger: Ledger, one: Streaks, other: Streaks): Streaks {
  const through = Math.max(one.through, other.through);
  const carriedBy = (side: Streaks): readonly Run[] => (side.through === through ? side : NO_STREAKS).carried;
  return {
    through,
    carried: longer(ledger, carriedBy(one), carriedBy(other)),
    best: longer(ledger, one.best, other.best),
  };
}

/** Two machines may begin games at one order. The worse then goes first, so that every machine agrees. */
const rankOf = ({ fate, kind }: CountedGame): number =>
  FATES.indexOf(fate) * PLAYED_KINDS.length + PLAYED_KINDS.indexOf(kind);

/** The listed games that count and whose places are known, in the order in which they were begun. */
export const countedIn = ({ games }: Ledger): CountedGame[] =>
  [...games.values()]
    .filter((game): game is CountedGame => counts(game) && !game.vague)
    .sort((one, other) => byPlace(one, other) || rankOf(one) - rankOf(other));

/** What the marks count, corrected by each listed game. */
function sumsByKind({ games, lanes }: Ledger): Map<string, Sums> {
  const sums = new Map<string, Sums>();
  const add = (key: string, more: Sums, sign?: number): void => {
    sums.set(key, plus(sums.get(key) ?? NO_SUMS, more, sign));
  };
  const pools = new Map<string, Sums>();
  for (const [lane, marks] of lanes) {
    const [kind] = lane.split(' ');
    const counted = marks.reduce(
      (all, mark, index) => (isCleared(mark) ? all : plus(all, stretchOf(marks, index))),
      NO_SUMS,
    );
    if (lane !== kind && !lane.endsWith(CLAIM)) add(kind, counted);
    else pools.set(kind, plus(pools.get(kind) ?? NO_SUMS, counted, lane === kind ? 1 : -1));
  }
  for (const [kind, rest] of pools)
    add(
      kind,
      rest.map((sum) => Math.max(0, sum)),
    );
  for (const game of games.values()) {
    const mark = markOf(lanes, game);
    if (mark && !game.apart && mark.flips === game.flips) continue;
    if (mark && !isCleared(mark)) add(game.kind, SUMS_OF[fateInLane(game)], -1);
    if (!isCleared(game)) add(game.kind, SUMS_OF[game.fate]);
  }
  return sums;
}

/** For each kind, the place after which every game that counts is listed in its place. */
function gapsByKind({ games, lanes }: Ledger): Map<string, number> {
  const gaps = new Map<string, number>();
  const note = (kind: string, place: number): unknown => gaps.set(kind, Math.max(gaps.get(kind) ?? 0, place));
  const listed = new Map<Mark | undefined, number>();
  for (const game of games.values()) {
    if (game.vague && counts(game)) note(game.kind, game.order);
    const mark = markOf(lanes, game);
    listed.set(mark, (listed.get(mark) ?? 0) + 1);
  }
  for (const [lane, marks] of lanes) {
    const gap = marks.findLast(
      (mark, at) => !isCleared(mark) && listed.get(mark) !== stretchOf(marks, at)[0],
    );
    if (gap) note(lane.split(' ')[0], gap.through);
  }
  return gaps;
}

/** The tallies, and the streaks to keep. Those are carried up to `ends`, if more games are about to be folded. */
export function reckon(
  totals: Totals,
  ends: readonly number[] = [],
): { tallies: Tally[]; streaks: Streaks[] } {
  const counted = countedIn(totals);
  const sums = sumsByKind(totals);
  const gaps = gapsByKind(totals);
  const tallies: Tally[] = [];
  const streaks = TALLY_KINDS.map((kind, index): Streaks => {
    const kinds = PLAYED_KINDS.filter((each) => isOfKind(each, kind));
    const [begun, wins, won, unwinnable] = kinds
      .map((each) => sums.get(each) ?? NO_SUMS)
      .reduce((all, each) => plus(all, each));
    const games = counted.filter((game) => isOfKind(game.kind, kind));
    const known = totals.streaks[index];
    const through = ends.at(index) ?? known.through;
    // An unfinished game ends no streak until a later one of its size has been begun.
    const open = counted.findLast((game) => (game.kind === 'short') === (kind === 'short'));
    const decided = games.filter((game) => game !== open || game.fate !== 'unfinished');
    const gap = Math.max(...kinds.map((each) => gaps.get(each) ?? 0));
    // What was carried misses any later news, so it serves only if the list does not reach back to the streak's start.
    const start =
      games.length >= begun - unwinnable
        ? 0
        : decided.findIndex(
            (game) => game.fate === 'unfinished' && placeOf(game) > gap && placeOf(game) <= known.through,
          );
    const since = start >= 0 ? decided.slice(start) : decided.filter((game) => placeOf(game) > known.through);
    const [all, unaided] = [0, 1].map((at) =>
      runsOf(since, at === 1, start >= 0 ? NO_RUN : standing(totals, known.carried[at]), through),
    );
    const best = longer(totals, known.best, [all.best, unaided.best]);
    tallies.push({
      kind,
      played: begun - unwinnable,
      won,
      wonWithHelp: wins - won,
      streak: all.length,
      // Another machine's reset may have cleared the first part of a best streak.
      bestStreak: Math.min(best[0][0], wins),
      unaidedStreak: unaided.length,
      bestUnaidedStreak: Math.min(best[1][0], won),
    });
    return { through, carried: [all.carried, unaided.carried], best };
  });
  return { tallies, streaks };
}

function runsOf(
  games: readonly CountedGame[],
  isUnaided: boolean,
  start: Run,
  through: number,
): { length: number; best: Run; carried: Run } {
  let [length] = start;
  let best: [number, CountedGame?] = [length];
  let carried = best;
  for (const game of games) {
    length = game.fate === 'won' || (game.fate === 'helped' && !isUnaided) ? length + 1 : 0;
    if (length > best[0]) best = [length, game];
    if (placeOf(game) <= through) carried = [length, game];
  }
  const asRun = ([count, last]: typeof best): Run =>
    count ? [count, last ? keyOf(last) : start[1]] : NO_RUN;
  return { length, best: asRun(best), carried: asRun(carried) };
}

/** After this many wins in a row without help, a grade has become easy. */
const WINS_TO_MOVE_UP = 3;

/** The grade above this tally's, once its own has become easy. */
export function nextGrade({ kind, unaidedStreak }: Tally): Grade | undefined {
  const index = GRADES.findIndex((grade) => grade === kind);
  return index >= 0 && unaidedStreak >= WINS_TO_MOVE_UP ? GRADES.at(index + 1) : undefined;
}
