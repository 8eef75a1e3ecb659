import type { Grade } from '../../src/game/game';
import type { LevelTile } from '../../src/protocol/home-view';
import { capitalised, plural, t } from '../../src/text/language';

const stateWords = (state: 'solved' | 'star'): string =>
  state === 'star' ? t('solved at par') : t('solved');

function levelTileWords({ number, title, state }: LevelTile): string {
  const name = t('Level {0} · {1}', number, title);
  return state === 'solved' || state === 'star' ? `${name}: ${stateWords(state)}` : name;
}

export const homeWords = {
  back: (): string => t('Back'),
  name: (): string => t('Count'),
  play: (): string => t('Start Here'),
  resume: (): string => t('Continue'),
  myGame: (): string => t('Back to My Game'),
  levels: (): string => t('Levels'),
  level: (number: number): string => t('Level {0}', number),
  levelTile: levelTileWords,
  state: stateWords,
  solved: (count: number, all: number): string => t('{0} of {1} solved', count, all),
  chapter: (number: number, title: string): string => t('Chapter {0} · {1}', number, title),
  previousChapter: (): string => t('Previous chapter'),
  nextChapter: (): string => t('Next chapter'),
  today: (): string => t('Today'),
  run: (days: number): string => plural(days, t('# day running|# days running')),
  pastDays: (): string => t('Past days'),
  dailyLevel: (): string => t('Daily level'),
  dailyGame: (): string => t('Daily game'),
  puzzles: (): string => t('Puzzles'),
  puzzlesAre: (): string => t('Turns that decided full games'),
  rating: (rating: number): string => t('Rating {0}', rating),
  newGame: (): string => t('New Game'),
  grade: (grade: Grade): string =>
    capitalised({ easy: t('easy'), medium: t('medium'), hard: t('hard') }[grade]),
  more: (): string => t('More…'),
  rules: (): string => t('How to Play'),
  statistics: (): string => t('Statistics'),
};
