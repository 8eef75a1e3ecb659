import { LAST_GAME_NUMBER, numberedLayout } from '../engine/layout';
import dailyNumbers from './daily.json';
import { GRADES, type Deal, type Grade } from './game';
import gradedNumbers from './grades.json';
import type { Result } from './results';

export const DIFFICULTIES = [...GRADES, 'shuffle'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export function numberedDeal(number: number): Deal {
  return {
    layout: numberedLayout(number),
    number,
    kind: GRADES.find((grade) => gradedNumbers[grade].includes(number)) ?? 'shuffle',
  };
}

export function freshDeal(difficulty: Difficulty, results: readonly Result[]): Deal {
  const number =
    difficulty === 'shuffle'
      ? 1 + Math.floor(Math.random() * LAST_GAME_NUMBER)
      : leastUsed(difficulty, results);
  return numberedDeal(number);
}

/** Any game never dealt; once there is none, any that was dealt but never played; then the least played. */
function leastUsed(grade: Grade, results: readonly Result[]): number {
  const PLAYED = 1e6;
  const use = new Map(gradedNumbers[grade].map((number) => [number, 0]));
  for (const { number, event } of results) {
    const before = use.get(number);
    if (before !== undefined)
      use.set(number, before + (event === 'dealt' ? 1 : event === 'played' ? PLAYED : 0));
  }
  const least = Math.min(...use.values());
  const candidates = gradedNumbers[grade].filter((number) => use.get(number) === least);
  return candidates[Math.floor(Math.random() * candidates.length)];
}

/** The same for everyone on a date of their own calendar, in every version: never reorder daily.json or change its length. */
export function dailyDeal(now: Date): Deal {
  const midnight = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  const number = dailyNumbers.at((midnight.getTime() / 86_400_000) % dailyNumbers.length)!;
  return { layout: numberedLayout(number), number, kind: 'daily', date: midnight.toISOString().slice(0, 10) };
}
