import { sharedLink } from '../../record/link';
import { plural, t } from '../../text/language';
import { chapterTitle, levelTitle } from './campaign-words';
import type { Level } from './level';
import type { Best } from './level-saves';

/** A long row of squares is no longer read. */
const MOST_SQUARES = 12;

export function titleOf({ number, date }: Level, today: string): string {
  if (number) return t('Level {0} · {1}', number, levelTitle(number));
  return date === today ? t('Daily level') : t('Daily level {0}', date!);
}

/** "2 transfers · par 4" */
export const scoreWords = (transfers: number, par: number): string =>
  t('{0} · par {1}', plural(transfers, t('# transfer|# transfers')), par);

export const levelWords = {
  par: (): string => t('Par is the fewest transfers that solve a level. Match it to earn a star.'),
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
  readyForGame: (): string => t('You are ready for a real game.'),
  secondBook: (level: number): string => t('The harder levels, from {0}, are open too.', level),
};

export const levelLabels = {
  next: (): string => t('Next Level'),
  skip: (): string => t('Skip'),
  again: (): string => t('Play Again'),
  chapter: (chapter: number): string => t('On to Chapter {0}', chapter),
  shortGame: (): string => t('Play a Short Game'),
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

const row = (marks: readonly string[]): string =>
  marks.slice(0, MOST_SQUARES).join('') + (marks.length > MOST_SQUARES ? '…' : '');

const triesLine = (tries: number): string =>
  `${row(Array<string>(tries - 1).fill('❌'))}✅ ${plural(tries, t('# try|# tries'))}`;

function parLine(par: number, { star, transfers = star ? par : undefined }: Best): string {
  if (transfers === undefined) return levelWords.solved();
  const squares = row(Array.from({ length: transfers }, (_, index) => (index < par ? '🟩' : '🟨')));
  const score = scoreWords(transfers, par);
  const marks = squares + (star ? '⭐' : '');
  return `${marks} ${!star && transfers === par ? t('{0}, with help', score) : score}`.trim();
}

/** For a chat: the tries, the last one against par, and the board's link. It names no card and no move. */
export function sharedWords({ number, date, par }: Level, best: Best): string {
  return [
    `${t('Count')} · ${number ? t('Level {0}', number) : t('Daily level {0}', date!)}`,
    ...(best.tries ? [triesLine(best.tries)] : []),
    parLine(par, best),
    sharedLink({ kind: 'level', name: number ?? date! }),
  ].join('\n');
}
