import { FIRST_DAILY_DATE, dayNumberOf, isDate } from '../../game/dates';
import { Refused } from '../../text/refused';
import { noLevelWords } from './campaign-words';
import chapters from './chapters.json';
import weeks from './daily-levels.json';
import { levelOfCode, type Level } from './level';

export const CHAPTER_COUNT = chapters.length;
const CHAPTER_LENGTH = chapters[0].length;
export const LEVEL_COUNT = CHAPTER_COUNT * CHAPTER_LENGTH;

export function numberedLevel(number: number): Level {
  const code = Number.isInteger(number) ? chapters.flat()[number - 1] : undefined;
  if (!code) throw new Refused(noLevelWords.number(String(number), LEVEL_COUNT));
  return { number, chapter: Math.ceil(number / CHAPTER_LENGTH), ...levelOfCode(code) };
}

export const numbersOfChapter = (chapter: number): number[] =>
  chapters[chapter - 1].map((_, index) => (chapter - 1) * CHAPTER_LENGTH + index + 1);

/** The list holds whole weeks, so when it starts over, each level comes back on its own weekday. */
export function dailyLevel(date: string): Level {
  if (!isDate(date)) throw new Refused(noLevelWords.day(date));
  const day = dayNumberOf(date) - dayNumberOf(FIRST_DAILY_DATE);
  if (day < 0) throw new Refused(noLevelWords.tooEarly(FIRST_DAILY_DATE));
  const week = weeks[Math.floor(day / 7) % weeks.length];
  return { date, ...levelOfCode(week.split(' ')[day % 7]) };
}

/** The level that a command's argument names: a number, its digits, or a date. The date may be in the future. */
export function levelNamed(argument: unknown): Level {
  if (typeof argument === 'number') return numberedLevel(argument);
  if (typeof argument !== 'string') throw new Refused(noLevelWords.name(LEVEL_COUNT));
  const text = argument.trim();
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return dailyLevel(text);
  if (/^[+-]?\d+(\.\d+)?$/.test(text)) return numberedLevel(Number(text));
  throw new Refused(noLevelWords.name(LEVEL_COUNT));
}
