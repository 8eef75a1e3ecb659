import { dayNumberOf, isLateBetween } from '../game/dates';
import type { Standing } from '../game/results';
import type { LevelDay, Summary } from './summary';

/** A daily game that has been begun. */
export interface GameDay {
  readonly standing: Standing;
  readonly late: boolean;
}

export interface PlayedDay {
  readonly date: string;
  readonly level?: LevelDay;
  /** Set if its level has moves in it, and is not solved. */
  readonly isLevelBegun?: boolean;
  readonly game?: GameDay;
  /** Whether its level was solved in time, or its game won in time. */
  readonly keepsRun: boolean;
  /** Set if its level or game was begun in time, and would keep the run if it were finished today. */
  readonly isStillInTime?: boolean;
}

export interface Calendar {
  readonly today: string;
  /** Earliest first. */
  readonly days: readonly PlayedDay[];
  /** Days in a row that count, up to today, or up to yesterday while today is still to be won. */
  readonly run: number;
  readonly bestRun: number;
}

/** `levelsBegun` has the date of each daily level's first move. */
export function calendarOf(
  { levelDays, totals }: Summary,
  today: string,
  levelsBegun: ReadonlyMap<string, string | undefined> = new Map(),
): Calendar {
  const gameDays = new Map<string, GameDay>();
  for (const { kind, tag, fate, late = false } of totals.games.values()) {
    if (kind === 'daily' && fate !== 'unwinnable') gameDays.set(tag, { standing: fate, late });
  }
  const days = [...new Set([...levelDays.keys(), ...levelsBegun.keys(), ...gameDays.keys()])]
    .sort()
    .map((date) => {
      const [level, game] = [levelDays.get(date), gameDays.get(date)];
      const keepsRun = level?.late === false || (game?.late === false && game.standing !== 'unfinished');
      const isLevelBegun = !level && levelsBegun.has(date);
      const begunOn = game?.late === false ? date : isLevelBegun && levelsBegun.get(date);
      const isStillInTime = !keepsRun && begunOn && !isLateBetween(date, begunOn, today);
      return {
        date,
        level,
        game,
        keepsRun,
        ...(isLevelBegun && { isLevelBegun }),
        ...(isStillInTime && { isStillInTime }),
      };
    });
  const runUpTo = new Map<number, number>();
  for (const day of days.filter(({ keepsRun }) => keepsRun).map(({ date }) => dayNumberOf(date)))
    runUpTo.set(day, 1 + (runUpTo.get(day - 1) ?? 0));
  return {
    today,
    days,
    run: runUpTo.get(dayNumberOf(today)) ?? runUpTo.get(dayNumberOf(today) - 1) ?? 0,
    bestRun: Math.max(0, ...runUpTo.values()),
  };
}
