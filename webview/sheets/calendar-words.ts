import type { Grade } from '../../src/game/game';
import type { GameDay, PlayedDay } from '../../src/progress/calendar';
import { capitalised, language, plural, t } from '../../src/text/language';
import { kindName } from './statistics-words';

export const calendarWords = {
  previousMonth: (): string => t('Previous month'),
  nextMonth: (): string => t('Next month'),
  level: (): string => t('Level'),
  game: (): string => t('Game'),
};

/** What playing on a day would do for the run. A day that keeps it already needs no word. */
export function runRuleWords(day: PlayedDay | undefined): string {
  if (day?.isStillInTime) return t('Finish what you began, today, and this day counts for the run.');
  return day?.keepsRun ? '' : t('A past day adds nothing to the run.');
}

export const runWords = (run: number): string => t('Run: {0}', plural(run, t('# day|# days')));

const withLate = (words: string, { late }: { late: boolean }): string =>
  late ? `${words}, ${t('late')}` : words;

export function levelDayWords({ level, isLevelBegun }: Partial<PlayedDay> = {}): string {
  if (!level) return isLevelBegun ? t('half done') : t('unsolved');
  return withLate(level.star ? t('solved at par') : t('solved'), level);
}

/** "medium, won with help, late" */
export function gameDayWords(grade: Grade, game: GameDay | undefined): string {
  if (!game) return kindName(grade);
  const standings = { won: t('won unaided'), helped: t('won with help'), unfinished: t('begun') };
  return `${kindName(grade)}, ${withLate(standings[game.standing], game)}`;
}

export function openLevelWords({ level, isLevelBegun }: Partial<PlayedDay> = {}): string {
  if (level) return t('Open');
  return isLevelBegun ? t('Continue') : t('Begin');
}

export function openGameWords(game: GameDay | undefined): string {
  if (!game) return t('Begin');
  return game.standing === 'unfinished' ? t('Continue') : t('See Result');
}

/** A date is taken as it is written, so no time zone may shift it. */
const formatDate = (date: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(language(), { ...options, timeZone: 'UTC' });

export const monthWords = (date: string): string =>
  `${capitalised(formatDate(date, { month: 'long' }))} ${date.slice(0, 4)}`;

export const weekdayWords = (date: string, weekday: 'short' | 'long'): string =>
  formatDate(date, { weekday });

export const dateWords = (date: string): string => formatDate(date, { dateStyle: 'long' });

/** "December 3, 2026. Level: solved. Game: medium, won with help, late" */
export function calendarDayWords(date: string, grade: Grade, hasLevel: boolean, day?: PlayedDay): string {
  const level = hasLevel && `${calendarWords.level()}: ${levelDayWords(day)}`;
  const game = `${calendarWords.game()}: ${gameDayWords(grade, day?.game)}`;
  return [dateWords(date).replace(/\.$/, ''), level, game].filter(Boolean).join('. ');
}
