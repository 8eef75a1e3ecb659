import type { Batch } from '../../src/progress/charts';
import type { Counts, Tally } from '../../src/progress/tallies';
import type { MistakeTheme } from '../../src/proofs/themes';
import { language, plural, t } from '../../src/text/language';

/** A share of fewer games than this says little, so none is shown. */
export const FEWEST_FOR_A_SHARE = 5;

export const statisticsWords = {
  levels: (): string => t('Levels'),
  run: (): string => t('Days in a row'),
  wins: (): string => t('Games won'),
  rating: (): string => t('Puzzle rating'),
  games: (): string => t('Full games'),
  shortGames: (): string => t('Short games'),
  unaided: (): string => t('Won unaided'),
  helped: (): string => t('Won with help'),
  streak: (): string => t('Wins in a row'),
  unaidedStreak: (): string => t('Unaided wins in a row'),
  overTime: (): string => t('Over time'),
  tryPuzzle: (): string => t('Try a Puzzle'),
  mistakes: (): string => t('What cost the most games'),
  puzzles: (): string => t('Puzzles'),
  howCounted: (): string => t('How games are counted'),
  backUp: (): string => t('Back Up…'),
  reset: (): string => t('Reset Statistics'),
  resetWarning: (): string =>
    t('This clears the counts of games, the streaks and the mistakes. Levels, days and the rating stay.'),
  confirmReset: (): string => t('Yes, Reset'),
  cancel: (): string => t('Cancel'),
};

export const countingRules = (): string[] => [
  t('A game counts once, from its first move.'),
  t('A win after Help, an undo or a restart is a win with help.'),
  t('An unfinished game ends the streak once you begin a later one. Winning it afterwards mends that.'),
  t('Short games have a line and a streak of their own.'),
  t('Imported games count for nothing, and so do deals that are proved unwinnable.'),
  t('Your progress outlives an uninstall. The games themselves need a backup.'),
];

export const troubleWords = (trouble: 'damaged' | 'newer'): string =>
  trouble === 'newer'
    ? t('Your synced progress comes from a newer Count. Update Count to sync again.')
    : t('Your synced progress is damaged, and is left alone. New progress stays on this machine.');

export function kindName(kind: Tally['kind']): string {
  const names = {
    easy: t('easy'),
    medium: t('medium'),
    hard: t('hard'),
    daily: t('daily'),
    shuffle: t('shuffle'),
    short: t('short'),
    all: t('all games'),
  };
  return names[kind];
}

export const numberWords = (count: number): string => count.toLocaleString(language());

export const outOfWords = (count: number): string => t('of {0}', count);

export const starCount = (count: number): string => plural(count, t('# star|# stars'));

export const unaidedWords = (count: number): string => t('{0} unaided', numberWords(count));

/** "62%", or nothing for too few games. Only all games make 100%, and only none make 0%. */
export function shareWonWords({ played, won, wonWithHelp }: Counts): string {
  if (played < FEWEST_FOR_A_SHARE) return '';
  const wins = won + wonWithHelp;
  const share = wins === 0 || wins === played ? wins / played : Math.min(Math.max(wins / played, 0.01), 0.99);
  return share.toLocaleString(language(), { style: 'percent' });
}

/** "31/50" */
export const winsOfWords = ({ played, won, wonWithHelp }: Counts): string =>
  `${numberWords(won + wonWithHelp)}/${numberWords(played)}`;

/** "Won 31 of 50: 20 unaided, 11 with help" */
export function countsWords({ played, won, wonWithHelp }: Counts): string {
  const wins = t('Won {0} of {1}', numberWords(won + wonWithHelp), numberWords(played));
  if (won + wonWithHelp === 0) return wins;
  return `${wins}: ${t('{0} unaided, {1} with help', numberWords(won), numberWords(wonWithHelp))}`;
}

export const bestWords = (best: number): string => t('best {0}', numberWords(best));

export const streaksWords = ({ streak, bestStreak }: Tally): string =>
  t('Wins in a row: {0}, best {1}', streak, bestStreak);

export const gameCount = (count: number): string => plural(count, t('# game|# games'));

export const batchSizeWords = (size: number): string =>
  size === 1 ? t('Each bar is one game.') : t('Each bar is {0}.', gameCount(size));

/** "3 Dec", with the year if it is not this one. */
export function dayWords(time: number): string {
  const day = new Date(time);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return day.toLocaleDateString(language(), { day: 'numeric', month: 'short', year });
}

export function batchWords(batch: Batch): string {
  const days = new Set([dayWords(batch.from), dayWords(batch.to)]);
  return `${[...days].join(' – ')}: ${countsWords(batch)}`;
}

export const ratingRangeWords = (lowest: number, highest: number): string =>
  t('lowest {0}, highest {1}', lowest, highest);

export const puzzlesOfThemeWords = (theme: string): string => t('Puzzles: {0}', theme);

/** A theme's own name says what to do. This says what went wrong. */
export function mistakeName(theme: MistakeTheme): string {
  const names: Record<MistakeTheme, string> = {
    deal: t('A mistimed deal'),
    pile: t('The wrong pile'),
    series: t('A missed series'),
    borrow: t('Not borrowing'),
    cover: t('Covering a card'),
    transfer: t('A missed transfer'),
    order: t('The wrong order'),
  };
  return names[theme];
}
