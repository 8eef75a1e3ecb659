// What earlier releases stored in other forms, converted as it is read. Their saved games are in save-format.ts.
import * as v from 'valibot';
import type { JournalEntry, StreakRecord } from '../game/game-store';
import type { Entry } from './journal-format';
import type { NamedResult } from './result-name';

/** The journals of resets, each of which names the games that it cleared, and of the games that came back from one. */
export const RESETS = 'resets';
export const REVIVED = 'revived';

/** A lesson told its moves, so it counts as its level, at par and without the star. */
const LESSONS = new Map<unknown, { level: number; transfers: number }>([
  ['count', { level: 1, transfers: 0 }],
  ['kings', { level: 3, transfers: 0 }],
  ['transfer', { level: 11, transfers: 1 }],
  ['series', { level: 51, transfers: 3 }],
  ['borrow', { level: 21, transfers: 1 }],
  ['deal', { level: 41, transfers: 0 }],
  ['cover', { level: 31, transfers: 1 }],
  ['lock', { level: 4, transfers: 0 }],
]);

/** The journal that a file's entries now belong to. */
export const journalNow = (name: string): string => (name === 'lessons' ? 'levels' : name);

const attemptSchema = v.looseObject({
  puzzle: v.union([v.number(), v.string()]),
  steps: v.array(v.unknown()),
  isHelped: v.optional(v.boolean()),
});

const begunInTimeSchema = v.looseObject({
  level: v.string(),
  late: v.literal(false),
  steps: v.pipe(v.array(v.unknown()), v.nonEmpty()),
});

/** An entry as it is written now. Nothing if it no longer means anything. */
export function entryNow(journal: string, entry: Entry): Entry[] {
  const { key, value } = entry;
  if (journal === 'lessons') {
    const solve = LESSONS.get(value);
    return solve ? [{ ...entry, value: { ...solve, star: false, late: false } }] : [];
  }
  // A daily level said whether it had been opened late, in place of when it was begun.
  if (journal === 'levellines' && 'late' in Object(value) && v.is(begunInTimeSchema, value))
    return [{ ...entry, value: { ...value, begunOn: value.level } }];
  // Only the latest puzzle was kept.
  if (journal !== 'attempt' || key !== 'latest') return [entry];
  if (!v.is(attemptSchema, value)) return [];
  const line = { ...value, cursor: value.steps.length, shown: value.isHelped ?? false };
  return [{ ...entry, key: String(value.puzzle), value: line }];
}

const resetSchema = v.object({ games: v.array(v.string()), before: v.number() });
const revivalSchema = v.object({ reset: v.string(), games: v.array(v.string()) });

/** Marks the results that these resets have cleared, and no restore has brought back. */
export function markCleared(
  results: readonly NamedResult[],
  resets: readonly Entry[],
  revivals: readonly Entry[],
): void {
  const revived = new Set(
    revivals.flatMap(({ value }) =>
      v.is(revivalSchema, value) ? value.games.map((game) => `${value.reset} ${game}`) : [],
    ),
  );
  const clearedBefore = new Map<string, number>();
  for (const { id, value } of resets) {
    if (!v.is(resetSchema, value)) continue;
    for (const game of value.games.filter((each) => !revived.has(`${id} ${each}`)))
      clearedBefore.set(game, Math.max(value.before, clearedBefore.get(game) ?? 0));
  }
  for (const result of results) result.cleared = result.order < (clearedBefore.get(result.game) ?? 0);
}

/** The time of a reset made by format 1, or 0 if the name is not that of one. */
export const format1ResetIn = (name: string): number => Number(/^v1-reset-(\d{1,15})$/.exec(name)?.[1] ?? 0);

const isFormat1 = ({ name }: NamedResult): boolean => name.startsWith('v1-');

/** Format 1's reset hid results by their time. This is the same reset in the form that can travel. */
export function format1Resets(results: Iterable<NamedResult>, at: number): Entry[] {
  const cleared = at ? [...results].filter((each) => isFormat1(each) && each.at <= at && !each.restored) : [];
  const games = [...new Set(cleared.map(({ game }) => game))];
  return games.length > 0 ? [{ id: `v1reset${at}`, order: at, at, value: { games, before: at + 1 } }] : [];
}

/** Format 1 placed a won game at its win, and a best streak that it showed must stand. The results are in order. */
export function format1Records(results: readonly NamedResult[]): JournalEntry<StreakRecord>[] {
  const lastOfGame = new Map<string, NamedResult>();
  for (const result of results.filter((each) => isFormat1(each) && !each.cleared && each.event !== 'dealt')) {
    const game = result.date ?? result.game;
    if (lastOfGame.has(game) && (result.event === 'played' || lastOfGame.get(game)?.event !== 'played'))
      continue;
    lastOfGame.delete(game);
    lastOfGame.set(game, result);
  }
  const runs = new Map<string, number>();
  return [...lastOfGame.values()].flatMap(({ name, game, event, kind, at, order }) =>
    (kind === 'imported' ? [] : ([kind, 'all'] as const)).map((tally) => {
      const bestStreak = event === 'played' ? 0 : (runs.get(tally) ?? 0) + 1;
      runs.set(tally, bestStreak);
      return {
        id: name,
        order,
        at,
        value: { fact: 'record', game, kind: tally, bestStreak, bestUnaidedStreak: 0 },
      };
    }),
  );
}
