import { dateOfDayNumber, dayNumberOf, isLateBetween } from '../game/dates';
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

/** The date of each unsolved daily level's first move. */
type LevelsBegun = ReadonlyMap<string, string | undefined>;

function gameOn({ totals }: Summary, date: string): GameDay | undefined {
  const { fate, late = false } = totals.games.get(date) ?? {};
  return fate && fate !== 'unwinnable' ? { standing: fate, late } : undefined;
}

function keepsRunOn(summary: Summary, date: string): boolean {
  if (summary.levelDays.get(date)?.late === false) return true;
  const game = gameOn(summary, date);
  return game?.late === false && game.standing !== 'unfinished';
}

export function playedOn(summary: Summary, date: string, today: string, levelsBegun: LevelsBegun): PlayedDay {
  const [level, game, keepsRun] = [
    summary.levelDays.get(date),
    gameOn(summary, date),
    keepsRunOn(summary, date),
  ];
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
}

export function runOf(summary: Summary, today: string): number {
  const last = dayNumberOf(today) - Number(!keepsRunOn(summary, today));
  let run = 0;
  while (keepsRunOn(summary, dateOfDayNumber(last - run))) run++;
  return run;
}

export function calendarOf(summary: Summary, today: string, levelsBegun: LevelsBegun = new Map()): Calendar {
  const gameDates = [...summary.totals.games].flatMap(([key, { kind }]) =>
    kind === 'daily' && gameOn(summary, key) ? key : [],
  );
  const days = [...new Set([...summary.levelDays.keys(), ...levelsBegun.keys(), ...gameDates])]
    .sort()
    .map((date) => playedOn(summary, date, today, levelsBegun));
  const runUpTo = new Map<number, number>();
  for (const day of days.filter(({ keepsRun }) => keepsRun).map(({ date }) => dayNumberOf(date)))
    runUpTo.set(day, 1 + (runUpTo.get(day - 1) ?? 0));
  return { today, days, run: runOf(summary, today), bestRun: Math.max(0, ...runUpTo.values()) };
}
