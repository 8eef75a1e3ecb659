// What the results and findings in the saves say, as a ledger.
import * as v from 'valibot';
import { dateAt, isLate, isLateBetween } from '../game/dates';
import type { JournalEntry } from '../game/game-store';
import { isWin, type Result } from '../game/results';
import { countSchema, hashOf } from '../store/envelope';
import { keyOf, type Ledger, type ListedGame } from './ledger';
import { NO_RUN, NO_STREAKS, TALLY_KINDS, type Run, type Totals } from './tallies';

/** What was learnt about a game beyond its results. These are the entries of the "findings" journal. */
export const findingSchema = v.variant('fact', [
  // The solver proved that the game's layout never could be won.
  v.object({ fact: v.literal('unwinnable'), game: v.string(), number: countSchema }),
  // A move of this kind lost the game. The theme is one of the puzzles'.
  v.object({
    fact: v.literal('mistake'),
    game: v.string(),
    theme: v.string(),
    move: v.optional(countSchema),
  }),
  // Best streaks as they stood once the game was won.
  v.object({
    fact: v.literal('record'),
    game: v.string(),
    kind: v.picklist(TALLY_KINDS),
    bestStreak: countSchema,
    bestUnaidedStreak: countSchema,
  }),
  // This folder's games up to this order went into a backup, so another folder may win them too.
  v.object({ fact: v.literal('backedUp'), folder: v.string(), through: countSchema }),
]);

export type Finding = v.InferOutput<typeof findingSchema>;

export interface SavedGames {
  readonly totals: Totals;
  /** The name of this folder of saves. Nothing until a game has been begun in it. */
  readonly folder?: string;
  /** The key in the ledger of each game, by its id. */
  readonly keys: ReadonlyMap<string, string>;
  readonly shortsSeen: ReadonlySet<number>;
}

/** Six digits, of which the first two are never both zero. */
const tagOf = (id: string): string =>
  (36 ** 4 + (hashOf(id) % (36 ** 6 - 36 ** 4))).toString(36).padStart(6, '0');

export const shortNumberOf = ({ tag }: ListedGame): number => parseInt(tag.slice(6), 36);

/** A folder goes by the first game that was begun in it, so every window agrees on its name with no file for it. */
export function folderOf(results: readonly Result[]): string | undefined {
  const first = results.find(({ event, restored }) => event === 'played' && !restored);
  return first && tagOf(first.game);
}

/** All the games of one daily date are one game. */
function byGame(results: readonly Result[]): Map<string, Result[]> {
  const groups = new Map<string, Result[]>();
  for (const result of results) {
    if (result.event === 'dealt') continue;
    const key = result.date ?? result.game;
    groups.set(key, groups.get(key)?.concat(result) ?? [result]);
  }
  return groups;
}

/** `known` spares working out again whether a daily game was in time, which takes the player's calendar. */
export function savedGamesOf(
  results: readonly Result[],
  findings: readonly JournalEntry<Finding>[],
  { known, timeZone }: { known: Ledger; timeZone?: string },
): SavedGames {
  const folder = folderOf(results);
  // A proof is about a layout, so it holds for every game of that number.
  const provedAt = new Map<number, number>();
  const backups: number[] = [];
  for (const { value, order } of findings.toReversed()) {
    if (value.fact === 'unwinnable') provedAt.set(value.number, order);
    if (value.fact === 'backedUp' && value.folder === folder) backups.push(value.through);
  }
  const games = new Map<string, ListedGame>();
  const keys = new Map<string, string>();
  const shortsSeen = new Set<number>();
  for (const group of byGame(results).values()) {
    const plays = group.filter(({ event }) => event === 'played');
    const first = plays.find(({ cleared }) => cleared) ?? plays.find(({ restored }) => !restored) ?? group[0];
    const { kind, date, number, order } = first;
    if (kind === 'imported' || (kind === 'daily') !== (date !== undefined)) continue;
    const win = group.find(isWin);
    const proof = win || date || kind === 'short' ? undefined : provedAt.get(number);
    const again = first.cleared ? (group.find(({ cleared }) => !cleared)?.order ?? 0) : 0;
    const isOwn = !date && !first.restored && folder !== undefined;
    const settledAt = win?.order ?? proof ?? 0;
    const wasShared = isOwn && backups.some((through) => order <= through && through < settledAt);
    const day = date === undefined ? undefined : known.games.get(date);
    // The day may have been begun in time on another machine, or before a reinstall.
    const wasInTime =
      day?.late === false &&
      (!win || day.fate !== 'unfinished' || !isLateBetween(date!, date!, dateAt(win.at, timeZone)));
    const game: ListedGame = {
      kind,
      lane: isOwn ? `${kind} ${folder}` : kind,
      tag: date ?? tagOf(first.game) + (kind === 'short' ? number.toString(36) : ''),
      order,
      fate: win ? (win.event === 'won' ? 'won' : 'helped') : proof ? 'unwinnable' : 'unfinished',
      flips: again ? 2 : Number(first.cleared),
      again,
      apart: !date && (wasShared || (win !== undefined && win.restored !== first.restored)),
      late: date !== undefined && !wasInTime && isLateDay(date, group, win, timeZone),
    };
    const key = keyOf(game);
    games.set(key, game);
    for (const result of group) keys.set(result.game, key);
    if (kind === 'short' && number > 0) shortsSeen.add(number);
  }
  const streaks = TALLY_KINDS.map((kind) => ({
    ...NO_STREAKS,
    best: recordsOf(kind, findings, keys, games),
  }));
  return { totals: { games, lanes: new Map(), streaks }, folder, keys, shortsSeen };
}

/** A game that is not won yet is judged as if it had been won at once. */
function isLateDay(date: string, group: Result[], win: Result | undefined, timeZone?: string): boolean {
  const begun = group.find(({ game }) => game === win?.game) ?? group[0];
  return isLate(date, { begunAt: begun.at, doneAt: (win ?? begun).at }, timeZone);
}

function recordsOf(
  kind: string,
  findings: readonly JournalEntry<Finding>[],
  keys: SavedGames['keys'],
  games: Ledger['games'],
): Run[] {
  const best = [NO_RUN, NO_RUN];
  for (const { value } of findings) {
    if (value.fact !== 'record' || value.kind !== kind) continue;
    const key = keys.get(value.game) ?? '';
    if (games.get(key)?.flips === 1) continue;
    for (const [at, length] of [value.bestStreak, value.bestUnaidedStreak].entries()) {
      if (length > best[at][0]) best[at] = [length, key];
    }
  }
  return best;
}

/** A first move that reached the summary but never the disk has been given a new order since. */
export function withoutPhantoms(known: Totals, { totals: own, keys }: SavedGames): Totals {
  const strangers = [...known.games].filter(([key]) => !own.games.has(key));
  if (strangers.length === 0 || keys.size === 0) return known;
  const isOwn = new Set([...own.games.values()].map(({ lane, tag, kind }) => lane !== kind && lane + tag));
  const games = new Map(known.games);
  for (const [key, { lane, tag }] of strangers) if (isOwn.has(lane + tag)) games.delete(key);
  return { ...known, games };
}

/** A mistake that is proved again must not be noted again, or it would come back after a reset. */
export function isSameFinding(known: Finding, found: Finding & { game: string }): boolean {
  if (known.fact === 'backedUp' || known.fact !== found.fact || known.game !== found.game) return false;
  if (known.fact !== 'mistake' || found.fact !== 'mistake') return true;
  return known.move === undefined || known.move === found.move;
}
