import { dailyAttempts, standingOf, type Attempt, type Standing } from './attempts';
import { addDays, dateAt } from './dates';
import type { Result } from './results';

/** A day whose game has been begun. */
export interface PlayedDay {
  readonly date: string;
  readonly standing: Standing;
  /** A late day adds nothing to the run. */
  readonly late: boolean;
  /** The id of the game in which it was first won. */
  readonly wonIn?: string;
}

export interface Calendar {
  readonly today: string;
  /** Earliest first. */
  readonly days: readonly PlayedDay[];
  /** Days in a row won in time, up to today, or up to yesterday while today's is still to be won. */
  readonly run: number;
  readonly bestRun: number;
}

export function calendarOf(results: readonly Result[], now: number, timeZone?: string): Calendar {
  const today = dateAt(now, timeZone);
  const days = dailyAttempts(results).flatMap((attempt) => playedDay(attempt, timeZone) ?? []);
  days.sort((one, other) => (one.date < other.date ? -1 : 1));
  const runUpTo = new Map<string, number>();
  for (const { date, standing, late } of days) {
    if (standing === 'unfinished' || late) continue;
    runUpTo.set(date, 1 + (runUpTo.get(addDays(date, -1)) ?? 0));
  }
  return {
    today,
    days,
    run: runUpTo.get(today) ?? runUpTo.get(addDays(today, -1)) ?? 0,
    bestRun: Math.max(0, ...runUpTo.values()),
  };
}

function playedDay(attempt: Attempt, timeZone?: string): PlayedDay | undefined {
  const { date, firstMove, win } = attempt;
  if (date === undefined) return undefined;
  const late = win ? isLate(date, win, timeZone) : firstMove.late === true;
  return { date, standing: standingOf(attempt), late, wonIn: win?.game };
}

/**
 * Whether a win of this date's game is late. Midnight must not spoil a game that is under way, so one that was
 * dealt on its day may be won on the next.
 */
export function isLate(date: string, win: { at: number; late?: boolean }, timeZone?: string): boolean {
  return win.late === true || dateAt(win.at, timeZone) > addDays(date, 1);
}
