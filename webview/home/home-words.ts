import type { LevelTile } from '../../src/protocol/home-view';
import { plural, t } from '../../src/text/language';

/** How far a level or a day's game has come. */
export type Mark = 'begun' | 'solved' | 'star' | 'won';

const markWords = (mark: Mark): string =>
  ({ begun: t('half done'), solved: t('solved'), star: t('solved at par'), won: t('won') })[mark];

export const homeWords = {
  name: (): string => t('Count'),
  whatItIs: (): string => t('Solitaire that you win by counting.'),
  play: (): string => t('Start Here'),
  resume: (): string => t('Continue'),
  nextStar: (): string => t('Next Star'),
  levels: (): string => t('Levels'),
  level: ({ number, title }: LevelTile): string => t('Level {0} · {1}', number, title),
  mark: markWords,
  stars: (): string => t('Stars'),
  outOf: (count: number, all: number): string => t('{0} of {1}', count, all),
  chapter: (number: number, title: string): string => t('Chapter {0} · {1}', number, title),
  previousChapter: (): string => t('Previous chapter'),
  nextChapter: (): string => t('Next chapter'),
  today: (): string => t('Today'),
  run: (days: number): string => plural(days, t('# day running|# days running')),
  pastDays: (): string => t('Past days'),
  dailyLevel: (): string => t('Daily level'),
  dailyGame: (): string => t('Daily game'),
  games: (): string => t('Play a Game'),
  short: (): string => t('Short'),
  shortIs: (): string => t('3 minutes'),
  full: (): string => t('Full'),
  fullIs: (): string => t('two decks'),
  more: (): string => t('More…'),
  puzzles: (): string => t('Puzzles'),
  rules: (): string => t('How to Play'),
  statistics: (): string => t('Statistics'),
};
