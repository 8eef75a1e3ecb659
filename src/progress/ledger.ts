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
  /** The lane's latest fates up to here, as far as they are known. Each is a digit, its place in FATES. */
  readonly fates?: string;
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

export const byPlace = (one: ListedGame, other: ListedGame): number => placeOf(one) - placeOf(other);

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

export const fateInLane = ({ apart, fate }: ListedGame): Fate => (apart ? 'unfinished' : fate);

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

/** A reset clears only the games that it knows of, so another machine's that arrive later still count. */
export function afterReset({ games, lanes }: Ledger): Ledger {
  const cleared = <T extends { flips: number }>(each: T): T => ({ ...each, flips: each.flips | 1 });
  const marks = [...lanes].map(([lane, all]) => [lane, all.map(cleared)] as const);
  return ledgerOf([...games.values()].map(cleared), new Map(marks));
}
