// The count of all games, in a form that machines can merge in any order and that fits in the synced summary.
import type { Standing } from '../game/results';

/** A summary of format 1 depends on this order. */
export const PLAYED_KINDS = ['easy', 'medium', 'hard', 'daily', 'shuffle', 'short'] as const;
export type PlayedKind = (typeof PLAYED_KINDS)[number];

/** A game only ever moves along this list. One that is proved unwinnable counts for nothing. */
export const FATES = ['unfinished', 'helped', 'won', 'unwinnable'] as const;
export type Fate = (typeof FATES)[number];

export interface ListedGame {
  readonly kind: PlayedKind;
  /** The kind, and then the folder of saves in which it was begun, if that is known. Daily games have no folder. */
  readonly lane: string;
  /** A daily game's date. Otherwise a hash of the game's id, followed by a short game's number. */
  readonly tag: string;
  /** The order of its first move. */
  readonly order: number;
  readonly fate: Fate;
  /** How often it has been reset or brought back, so it is odd while the game is cleared. */
  readonly flips: number;
  /** The order at which it was played on after a reset, or 0. */
  readonly again: number;
  /** Set if two folders could both win it. Its lane then takes it for unfinished, and it stays listed. */
  readonly apart: boolean;
  /** Set for a daily game whose order is only known to be no later than this. */
  readonly vague?: boolean;
  /** Whether a daily game adds nothing to the run. */
  readonly late?: boolean;
}

/** Games that were begun, won, won unaided, and proved unwinnable. Each only rises, so the higher of two is right. */
export type Sums = readonly number[];
export const NO_SUMS: Sums = [0, 0, 0, 0];

/** The sums of a lane's games up to an order, and the flips of those since the mark before. */
export interface Mark {
  readonly through: number;
  readonly flips: number;
  readonly sums: Sums;
}

/**
 * One folder begins all the games of a lane, one after another, so whoever knows of one knows of all before it.
 * That lets the older ones be folded into marks, which no clock and no other machine can put out of step.
 */
export interface Ledger {
  /** By `keyOf`. Every game past its lane's last mark is here, and any of the others may be. */
  readonly games: ReadonlyMap<string, ListedGame>;
  readonly lanes: ReadonlyMap<string, readonly Mark[]>;
}

export const NO_GAMES: Ledger = { games: new Map(), lanes: new Map() };

export const keyOf = ({ kind, tag, order }: Pick<ListedGame, 'kind' | 'tag' | 'order'>): string =>
  kind === 'daily' ? tag : `${tag} ${order.toString(36)}`;

export const ledgerOf = (games: readonly ListedGame[], lanes = NO_GAMES.lanes): Ledger => ({
  games: new Map(games.map((game) => [keyOf(game), game])),
  lanes,
});

/** Where a game stands among the others. */
export const placeOf = ({ order, again }: ListedGame): number => Math.max(order, again);

export const isCleared = ({ flips }: { flips: number }): boolean => flips % 2 === 1;

export type CountedGame = ListedGame & { readonly fate: Standing };

export const counts = (game: ListedGame | undefined): game is CountedGame =>
  game !== undefined && !isCleared(game) && game.fate !== 'unwinnable';

export const SUMS_OF: Record<Fate, Sums> = {
  unfinished: [1, 0, 0, 0],
  helped: [1, 1, 0, 0],
  won: [1, 1, 1, 0],
  unwinnable: [1, 0, 0, 1],
};

export const plus = (one: Sums, other: Sums, sign = 1): Sums => one.map((sum, at) => sum + sign * other[at]);

export const sumsInLane = ({ apart, fate }: ListedGame): Sums => SUMS_OF[apart ? 'unfinished' : fate];

/** The mark that holds this game. Nothing if it is not folded. */
export const markOf = (lanes: Ledger['lanes'], { lane, order }: ListedGame): Mark | undefined =>
  lanes.get(lane)?.find(({ through }) => through >= order);

export function byLane(games: Iterable<ListedGame>): Map<string, ListedGame[]> {
  const lanes = new Map<string, ListedGame[]>();
  for (const game of games) {
    if (!lanes.has(game.lane)) lanes.set(game.lane, []);
    lanes.get(game.lane)!.push(game);
  }
  return lanes;
}

/** Adds a mark for each of a lane's games, from its last mark up to an order. */
export function extended(marks: readonly Mark[], games: readonly ListedGame[], end: number): Mark[] {
  const start = marks.at(-1)?.through ?? -1;
  const due = games.filter(({ order }) => order > start && order <= end);
  const all = [...marks];
  for (const game of due.sort((one, other) => one.order - other.order)) {
    const sums = plus(all.at(-1)?.sums ?? NO_SUMS, sumsInLane(game));
    all.push({ through: game.order, flips: game.flips, sums });
  }
  return all;
}

/** Only the marks at which the flips change, and the last. */
export const coalesced = (marks: readonly Mark[]): Mark[] =>
  marks.filter(({ flips }, index) => flips !== marks[index + 1]?.flips);

/** The flips of games that one side or both know of. */
type JoinFlips = (ours: number | undefined, theirs: number | undefined) => number;

const laterFlips: JoinFlips = (ours = 0, theirs = 0) => Math.max(ours, theirs);

/** For a restore: what the backup counts comes back from any reset that it does not know of. */
export const revivingFlips: JoinFlips = (ours, theirs) => {
  const flips = laterFlips(ours, theirs);
  return theirs !== undefined && !isCleared({ flips: theirs }) && isCleared({ flips }) ? flips + 1 : flips;
};

function joinMarks(ours: readonly Mark[], theirs: readonly Mark[], joinFlips: JoinFlips): Mark[] {
  const joined: Mark[] = [];
  let sums = NO_SUMS;
  for (let one = 0, other = 0; one < ours.length || other < theirs.length;) {
    const through = Math.min(ours.at(one)?.through ?? Infinity, theirs.at(other)?.through ?? Infinity);
    const flips = joinFlips(ours.at(one)?.flips, theirs.at(other)?.flips);
    const raise = (mark: Mark): Sums => sums.map((sum, at) => Math.max(sum, mark.sums[at]));
    while (ours.at(one)?.through === through) sums = raise(ours[one++]);
    while (theirs.at(other)?.through === through) sums = raise(theirs[other++]);
    joined.push({ through, flips, sums });
  }
  return coalesced(joined);
}

function joinGames(one: ListedGame, other: ListedGame): ListedGame {
  const [first] = [one, other].sort((a, b) => a.order - b.order || Number(!!a.vague) - Number(!!b.vague));
  const wins = [one, other].filter(({ fate }) => fate !== 'unfinished');
  return {
    ...first,
    lane: one.lane > other.lane ? one.lane : other.lane,
    fate: FATES[Math.max(FATES.indexOf(one.fate), FATES.indexOf(other.fate))],
    again: Math.max(one.again, other.again),
    apart: one.apart || other.apart,
    // A game that was begun in time and left does not make a late win count.
    late: (wins.length > 0 ? wins : [one, other]).every(({ late }) => late),
  };
}

/** The one merge, whether of the files, another machine's summary or a backup. */
export function joinLedgers(ours: Ledger, theirs: Ledger, joinFlips = laterFlips): Ledger {
  const games = new Map(ours.games);
  for (const [key, game] of theirs.games) {
    const known = games.get(key);
    games.set(key, known && known !== game ? joinGames(known, game) : game);
  }
  // Each side is folded as far as the other, so that what only its list knows gets into the sums.
  const [ourMarks, theirMarks] = [ours, theirs].map((side) => {
    const listed = byLane(
      [...side.games].map(([key, game]) => {
        const { lane, apart } = games.get(key)!;
        // A game whose folder has turned up must not be folded among those that have none as well.
        if (lane !== game.lane) return { ...game, lane: '' };
        return apart === game.apart ? game : { ...game, apart };
      }),
    );
    return (lane: string, end: number) => extended(side.lanes.get(lane) ?? [], listed.get(lane) ?? [], end);
  });
  const lanes = new Map<string, Mark[]>();
  for (const lane of new Set([...ours.lanes.keys(), ...theirs.lanes.keys()])) {
    const end = Math.max(...[ours, theirs].map((side) => side.lanes.get(lane)?.at(-1)?.through ?? 0));
    lanes.set(lane, joinMarks(ourMarks(lane, end), theirMarks(lane, end), joinFlips));
  }
  for (const [key, game] of games) {
    const flipsIn = (side: Ledger): number | undefined =>
      (side.games.get(key) ?? markOf(side.lanes, game))?.flips;
    const flips = Math.max(joinFlips(flipsIn(ours), flipsIn(theirs)), markOf(lanes, game)?.flips ?? 0);
    if (flips !== game.flips) games.set(key, { ...game, flips });
  }
  return { games, lanes };
}

/** A reset clears only the games that it knows of, so another machine's that arrive later still count. */
export function afterReset({ games, lanes }: Ledger): Ledger {
  const cleared = <T extends { flips: number }>(each: T): T => ({ ...each, flips: each.flips | 1 });
  const marks = [...lanes].map(([lane, all]) => [lane, coalesced(all.map(cleared))] as const);
  return ledgerOf([...games.values()].map(cleared), new Map(marks));
}
