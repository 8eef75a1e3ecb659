import * as v from 'valibot';
import { dateOfDailyGame } from './deals';
import { KINDS, type Kind } from './game';
import type { Result } from './results';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** What was learnt about a game beyond its results. These are the entries of the "findings" journal. */
export const findingSchema = v.variant('fact', [
  // The solver proved that the game's layout never could be won.
  v.object({ fact: v.literal('unwinnable'), game: v.string(), number: count }),
  // A move of this kind lost the game. The theme is one of the puzzles'. Version 2 did not note the move's number.
  v.object({ fact: v.literal('mistake'), game: v.string(), theme: v.string(), move: v.optional(count) }),
  // Best streaks as they stood once the game was won. A restored backup may put a loss in the middle of them.
  v.object({
    fact: v.literal('record'),
    game: v.string(),
    kind: v.picklist([...KINDS, 'all']),
    bestStreak: count,
    bestUnaidedStreak: count,
  }),
]);

export type Finding = v.InferOutput<typeof findingSchema>;

/** With the order of its entry in the journal. */
export type NotedFinding = Finding & { readonly order: number };

export type Standing = 'won' | 'helped' | 'unfinished';

/** All that the statistics need to know of a game. */
export interface CountedGame {
  readonly kind: Kind;
  readonly standing: Standing;
  /** When it was begun. */
  readonly at: number;
}

/** A game that has been begun, as this machine's results have it. All the games of one daily date are one attempt. */
export interface Attempt extends CountedGame {
  /** A daily game's date. */
  readonly date?: string;
  /** The ids of its games. */
  readonly games: readonly string[];
  /** An attempt that is played on after a reset begins anew there. */
  readonly firstMove: Result;
  /** The order of its very first move, which no reset changes. */
  readonly firstOrder: number;
  /** Its first win. */
  readonly win?: Result;
  /** Either keeps it out of the statistics. */
  readonly cleared: boolean;
  readonly unwinnable: boolean;
}

/** Results of save format 1 name no date, but that version dealt a daily game only on its own day. */
function dateOf(result: Result): string | undefined {
  if (result.kind !== 'daily') return undefined;
  return result.date ?? dateOfDailyGame(result.number, result.at);
}

/** Each attempt's results, other than its dealing, in rising order. */
function groupByAttempt(results: readonly Result[]): Result[][] {
  const groups = new Map<string, Result[]>();
  for (const result of results) {
    if (result.event === 'dealt') continue;
    const key = dateOf(result) ?? result.game;
    const group = groups.get(key);
    if (group) group.push(result);
    else groups.set(key, [result]);
  }
  return [...groups.values()];
}

function standingOf(win: Result | undefined): Standing {
  if (!win) return 'unfinished';
  return win.event === 'won' ? 'won' : 'helped';
}

/** Every attempt, in the order in which they were begun. */
export function attemptsOf(results: readonly Result[], findings: readonly Finding[] = []): Attempt[] {
  // A proof is about a layout, so it holds for every game of that number.
  const unwinnable = new Set(findings.flatMap((each) => (each.fact === 'unwinnable' ? [each.number] : [])));
  const attempts = groupByAttempt(results).map((group) => {
    const firstMove = group.find(({ cleared }) => !cleared) ?? group[0];
    const win = group.find(({ event }) => event !== 'played');
    return {
      kind: firstMove.kind,
      standing: standingOf(win),
      at: firstMove.at,
      date: dateOf(firstMove),
      games: [...new Set(group.map(({ game }) => game))],
      firstMove,
      firstOrder: group[0].order,
      win,
      cleared: (win ?? firstMove).cleared,
      unwinnable: firstMove.kind !== 'short' && unwinnable.has(firstMove.number),
    };
  });
  return attempts.sort((one, other) => one.firstMove.order - other.firstMove.order);
}

/** Every attempt at a daily game. A reset of the statistics takes none away. */
export const dailyAttempts = (results: readonly Result[]): Attempt[] =>
  attemptsOf(results.filter(({ kind }) => kind === 'daily'));

export const counts = ({ cleared, unwinnable }: Attempt): boolean => !cleared && !unwinnable;
