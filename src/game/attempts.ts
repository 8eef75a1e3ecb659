import { dateOfDailyGame } from './deals';
import type { Finding } from './findings';
import type { Kind } from './game';
import type { Result } from './results';

/** A game that has been begun, as the statistics see it. All the games of one daily date are one attempt. */
export interface Attempt {
  readonly kind: Kind;
  /** A daily game's date. */
  readonly date?: string;
  /** The ids of its games. */
  readonly games: readonly string[];
  readonly firstMove: Result;
  /** Its first win. */
  readonly win?: Result;
}

export type Standing = 'won' | 'helped' | 'unfinished';

export function standingOf({ win }: Attempt): Standing {
  if (!win) return 'unfinished';
  return win.event === 'won' ? 'won' : 'helped';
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

function attemptOf(results: readonly Result[], firstMove: Result): Attempt {
  return {
    kind: firstMove.kind,
    date: dateOf(firstMove),
    games: [...new Set(results.map(({ game }) => game))],
    firstMove,
    win: results.find(({ event }) => event !== 'played'),
  };
}

/** Every attempt at a daily game. A reset of the statistics takes none away. */
export function dailyAttempts(results: readonly Result[]): Attempt[] {
  const daily = results.filter(({ kind }) => kind === 'daily');
  return groupByAttempt(daily).map((group) => attemptOf(group, group[0]));
}

/** The attempts that the statistics count, in the order in which they were begun. */
export function countedAttempts(results: readonly Result[], findings: readonly Finding[]): Attempt[] {
  // A proof is about a layout, so it holds for every game of that number.
  const unwinnable = new Set(findings.flatMap((each) => (each.fact === 'unwinnable' ? [each.number] : [])));
  const attempts: Attempt[] = [];
  for (const group of groupByAttempt(results)) {
    // An attempt that is played on after a reset begins anew there, unless it had been won by then.
    const firstMove = group.find(({ cleared }) => !cleared);
    if (!firstMove || unwinnable.has(firstMove.number)) continue;
    const attempt = attemptOf(group, firstMove);
    if (!attempt.win?.cleared) attempts.push(attempt);
  }
  return attempts.sort((one, other) => one.firstMove.order - other.firstMove.order);
}
