// Why a record is refused. Each cause is a clause, for a sentence that the caller makes.
import type { Move } from '../engine/notation';
import type { PileEnd, RankCount } from './record';
import { cardCount, countOfRank, rankLetter } from '../text/card-words';
import { listOf, quoted, t } from '../text/language';

export const onLine = (line: number, cause: string): string => t('line {0}: {1}', line, cause);

const ofMove = (number: number, move: string, cause: string): string =>
  t('move {0}, {1}: {2}', number, move, cause);

export const rankCounts = (counts: readonly RankCount[]): string =>
  listOf(counts.map(({ rank, count }) => countOfRank(count, rank)));

/** The reader understands these words in either language. */
export const endFirst = (end: PileEnd): string =>
  end === 'top' ? t('top card first') : t('bottom card first');

export const causes = {
  tooLarge: (): string => t('the record is larger than 1 MB'),
  backup: (): string => t('this is a backup of Count, not a game record; use “Restore from a Backup…”'),
  garbled: (): string => t('some characters could not be read; save the file as UTF-8 text, and try again'),
  newerFormat: (format: number): string =>
    t('format {0} comes from a newer version of Count; update the extension to read it', format),

  noPiles: (): string =>
    t('the record holds no piles: it needs eight lines of 13 cards, such as “1: 6D 10H JS …”'),
  missingPile: (pile: number, lastLine: number): string =>
    t('pile {0} is missing: the last pile given is on line {1}', pile, lastLine),
  noSuchPile: (pile: number): string => t('there is no pile {0}: a layout has piles 1 to 8', pile),
  pileTwice: (pile: number, firstLine: number): string =>
    t('pile {0} is given twice, first on line {1}', pile, firstLine),
  pileSize: (pile: number, cards: number): string => t('pile {0} has {1}, not 13', pile, cardCount(cards)),
  pilesRunOn: (): string =>
    t('several piles are run together; give each a line of its own, or a label such as “1:”'),
  notACard: (text: string, pile: number): string => t('{0} in pile {1} is not a card', quoted(text), pile),
  miscounted: (counts: readonly RankCount[], surplus: number, lines: readonly number[]): string =>
    t(
      'the layout has {0}, but needs eight of each rank; check each {1} (line {2})',
      rankCounts(counts),
      rankLetter(surplus),
      lines.join(', '),
    ),

  rowSize: (cards: number): string =>
    t('the piles stand in columns, and this row has {0}, not 8', cardCount(cards)),
  rowCount: (rows: number): string =>
    t('the piles stand in columns, and each has {0}, not 13', cardCount(rows)),
  rowOutOfOrder: (row: number): string => t('the piles stand in columns, and row {0} is out of order', row),

  bothWaysUp: (otherLine: number): string =>
    t('this and line {0} disagree on whether the top or the bottom card comes first', otherLine),
  unclearWayUp: (): string =>
    t(
      'it is not clear which way up the piles run; write “{0}” or “{1}”',
      endFirst('top'),
      endFirst('bottom'),
    ),
  legalOtherWayUp: (cause: string, end: PileEnd): string =>
    t(
      '{0}; the moves fit the piles the other way up, so if that is meant, title the record “{1}”',
      cause,
      endFirst(end),
    ),

  tooManyMoves: (): string => t('the record has more than 20,000 moves'),
  illegalMove: (number: number, move: Move, refusal: string): string => ofMove(number, move, refusal),
  afterSkipped: (cause: string, line: number): string =>
    t('{0}; a move may have been skipped on line {1}', cause, line),
  notAMove: (number: number, text: string): string =>
    ofMove(number, quoted(text), t('that is not a move such as 3b, bf or deal')),
  ambiguousMove: (number: number, text: string): string =>
    ofMove(
      number,
      quoted(text),
      t('that Cyrillic letter could mean either of two columns; use the Latin a to h'),
    ),
  movesAfterFence: (): string =>
    t('these moves stand outside the fenced record; put “moves:” before them, or “#” to leave them out'),
};

export const linkCauses = {
  tooLong: (): string => t('the link is too long to name a board'),
  cutShort: (): string => t('the link is cut short; copy its address instead of its text'),
  noBoard: (path: string): string =>
    t('the link ends in {0}, which is no board such as level/57, short/1717 or game/13', quoted(path)),
};
