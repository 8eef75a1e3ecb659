import type { LevelBest } from '../../summary/summary';
import { plural, t } from '../../text/language';
import { chapterTitle, levelTitle } from './campaign-words';
import type { Level } from './level';

/** A long row of squares is no longer read. */
const MOST_SQUARES = 20;

export const titleOf = ({ number }: Level): string =>
  number ? t('Level {0} · {1}', number, levelTitle(number)) : t('Daily level');

/** "2 transfers · par 4" */
export const scoreWords = (transfers: number, par: number): string =>
  t('{0} · par {1}', plural(transfers, t('# transfer|# transfers')), par);

export const levelWords = {
  stuck: (): string => t('Nothing more can be played.'),
  lost: (): string => t('The piles cannot be cleared from here.'),
  storyTitle: (): string => t('Where it went wrong'),
  solved: (): string => t('Solved!'),
  atPar: (): string => t('Solved at par!'),
  fewer: (par: number): string =>
    plural(par, t('It can be done in # transfer.|It can be done in # transfers.')),
  noTransfers: (): string => t('It can be done with no transfer.'),
  warning: (): string => t('The next press shows the move, and this try then earns no star.'),
  noStar: (): string => t('move shown: no star'),
  shown: (): string => t('Solve it with no move shown to earn the star.'),
  chapterDone: (chapter: number): string => t('Chapter {0} complete!', chapter),
  nextChapter: (chapter: number): string => t('Next: {0}.', chapterTitle(chapter)),
  campaignDone: (): string => t('All levels solved!'),
  readyForGame: (): string => t('You are ready for the full game.'),
};

export const levelLabels = {
  next: (): string => t('Next Level'),
  again: (): string => t('Play Again'),
  fullGame: (): string => t('Play the Full Game'),
};

export const levelRefusals = {
  solved: (): string => t('this level is solved'),
  notAName: (): string => t('a level is named by a number, or by a date written YYYY-MM-DD'),
  notLost: (): string => t('nothing has gone wrong: the piles can still be cleared'),
  noResult: (): string => t('this level has no result yet'),
  noRecord: (): string => t('a level has no record; go back to your game to copy that'),
};

export const copyWords = {
  copied: (): string => t('The result is on the clipboard.'),
  notCopied: (): string => t('The clipboard could not be written.'),
};

/** Three lines for a chat, with a square for each transfer. They name no card and no move. */
export function sharedWords({ number, date, par }: Level, { transfers, star }: LevelBest): string {
  const name = number ? t('Level {0}', number) : t('Daily level {0}', date!);
  const extra = Math.min(transfers, MOST_SQUARES) - par;
  const squares = '🟩'.repeat(par) + '🟨'.repeat(extra) + (transfers > MOST_SQUARES ? '…' : '');
  const isHelped = !star && transfers === par;
  const score = isHelped ? t('{0}, with help', scoreWords(transfers, par)) : scoreWords(transfers, par);
  return [`${t('Count')} · ${name}`, `${star ? '⭐' : '✅'} ${squares}`.trim(), score].join('\n');
}
