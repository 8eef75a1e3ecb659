// What the editor says while a game is imported, typed in or saved.
import { CARDS_OF_A_RANK } from '../engine/cards';
import { PILES } from '../engine/notation';
import type { LinkedBoard } from '../record/link';
import { RECORD_TITLE, type RankCount } from '../record/record';
import { endFirst, rankCounts } from '../record/record-words';
import { rankLetter } from '../text/card-words';
import { inert, t } from '../text/language';

export const importWords = {
  title: (): string => t('Import Game'),
  placeholder: (): string => t('Paste a record or a link here, or choose where it comes from'),
  confirm: (): string => t('Import'),
  fromPrompt: (): string => t('Import This Text'),
  fromClipboard: (): string => t('From the Clipboard'),
  fromDocument: (): string => t('From the Open Document'),
  fromFile: (): string => t('From a File…'),
  typeLayout: (): string => t('Type In a Layout…'),
  typeLayoutDetail: (): string => t('from a real table'),
  continueInDocument: (): string => t('Continue in a Document'),
  showFaults: (): string => t('Show Faults'),

  failed: (cause: string): string => t('The game was not imported: {0}.', inert(cause)),
  notText: (): string => t('a record must be given as text'),
  noDocument: (): string => t('no text document is open'),
};

function boardWords({ kind, name }: LinkedBoard): string {
  if (kind === 'level') return typeof name === 'number' ? t('Level {0}', name) : t('Daily level {0}', name);
  if (kind === 'daily') return t('Daily game {0}', name);
  return kind === 'short' ? t('Short game {0}', name) : t('Game {0}', name);
}

export const linkWords = {
  open: (): string => t('Open This Link'),
  board: boardWords,
  failed: (cause: string): string => t('The link was not opened: {0}.', inert(cause)),
};

export const pageWords = {
  choose: (): string => t('Choose a File…'),
  download: (name: string): string => t('Download {0}', name),
};

/** More ranks than this are listed by their letters, to keep the line short. */
const MOST_RANKS_IN_WORDS = 4;

function missingWords(missing: readonly RankCount[]): string {
  if (missing.length <= MOST_RANKS_IN_WORDS) return rankCounts(missing);
  const isUntouched = missing.length === 13 && missing.every(({ count }) => count === CARDS_OF_A_RANK);
  if (isUntouched) return t('eight of each rank');
  return missing.map(({ rank, count }) => `${rankLetter(rank)}×${count}`).join(', ');
}

/** A record with its piles left empty, for typing in a layout. */
export function layoutTemplate(): string {
  const comments = [
    t(
      'Type each pile as first laid, before kings sink and bases are lifted: 13 cards, {0}.',
      endFirst('top'),
    ),
    t('Ranks are enough: A 2 3 4 5 6 7 8 9 10 J Q K. With suits: 10H QS or 10♥ Q♠.'),
  ].map((line) => `# ${line}`);
  return [RECORD_TITLE, ...comments, '', ...PILES.map((pile) => `${pile}: `), ''].join('\n');
}

export const documentWords = {
  skipped: (): string => t('This is skipped. If it holds a move, put that on a line of moves.'),
  play: (): string => t('Play This Game'),
  missing: (missing: readonly RankCount[]): string => t('Still missing: {0}', missingWords(missing)),
};

export const exportWords = {
  title: (): string => t('Save Game to File'),
  fileKind: (): string => t('Game record'),
  saved: (name: string): string => t('The game is saved in {0}.', inert(name)),
  notSaved: (cause: string): string => t('The file was not written: {0}', inert(cause)),
};
