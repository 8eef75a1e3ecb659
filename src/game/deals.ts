import { LAST_GAME_NUMBER, numberedLayout } from '../engine/layout';
import dailyGradeLetters from './daily-grades.json';
import dailyNumbers from './daily.json';
import { DAY_MS, addDays, dateOfDayNumber, dayNumberOf } from './dates';
import { GRADES, type GameSetup, type Grade } from './game';
import gradedNumbers from './grades.json';
import type { Result } from './results';

export const DIFFICULTIES = [...GRADES, 'shuffle'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export function numberedSetup(number: number): GameSetup {
  return {
    layout: numberedLayout(number),
    number,
    kind: GRADES.find((grade) => gradedNumbers[grade].includes(number)) ?? 'shuffle',
  };
}

export function freshSetupOf(difficulty: Difficulty, results: readonly Result[]): GameSetup {
  if (difficulty === 'shuffle') return numberedSetup(1 + Math.floor(Math.random() * LAST_GAME_NUMBER));
  return numberedSetup(leastUsed(difficulty, results));
}

/** Being played once outweighs being dealt any number of times. */
const USE_BY_EVENT = { dealt: 1, played: 1e6, won: 0, helped: 0 };

/** Any game never dealt; once there is none, any that was dealt but never played; then the least played. */
function leastUsed(grade: Grade, results: readonly Result[]): number {
  const use = new Map(gradedNumbers[grade].map((number) => [number, 0]));
  for (const { kind, number, event } of results) {
    if (kind === 'short') continue;
    const before = use.get(number);
    if (before !== undefined) use.set(number, before + USE_BY_EVENT[event]);
  }
  const least = Math.min(...use.values());
  const candidates = gradedNumbers[grade].filter((number) => use.get(number) === least);
  return candidates[Math.floor(Math.random() * candidates.length)];
}

/** A date has the same game for everyone, in every version: never reorder daily.json or change its length. */
function dailyIndex(date: string): number {
  const { length } = dailyNumbers;
  return ((dayNumberOf(date) % length) + length) % length;
}

export const dailyNumber = (date: string): number => dailyNumbers[dailyIndex(date)];

export function dailySetup(date: string): GameSetup {
  const number = dailyNumber(date);
  return { layout: numberedLayout(number), number, kind: 'daily', date };
}

export function dailyGrade(date: string): Grade {
  const letter = dailyGradeLetters[dailyIndex(date)];
  return GRADES.find((grade) => grade.startsWith(letter))!;
}

/** The grades of this date's game and of each day's before it, as far as the point where the games repeat. */
export const dailyGradesBackFrom = (date: string): Grade[] =>
  dailyNumbers.map((_, daysAgo) => dailyGrade(addDays(date, -daysAgo)));

/** Made at first use, since only results of save format 1 need it. */
let indexOfDailyNumber: Map<number, number> | undefined;

/** The last date, up to this time in any time zone, on which this number was the daily game. */
export function dateOfDailyGame(number: number, time: number): string | undefined {
  indexOfDailyNumber ??= new Map(dailyNumbers.map((each, index) => [each, index]));
  const index = indexOfDailyNumber.get(number);
  if (index === undefined) return undefined;
  const latestDay = Math.floor(time / DAY_MS) + 1;
  const rounds = Math.floor((latestDay - index) / dailyNumbers.length);
  return dateOfDayNumber(index + rounds * dailyNumbers.length);
}
