// What the board says of an imported or a copied game.
import { rankLetter } from '../../text/card-words';
import { chip } from '../../text/chips';
import { listOf, t } from '../../text/language';

/** More lines than this are counted, and not named. */
const MOST_LINES_NAMED = 5;

function skippedWords(lines: readonly number[]): string | undefined {
  if (lines.length === 0) return undefined;
  if (lines.length === 1) return t('Text on line {0} was skipped.', lines[0]);
  const named = lines.slice(0, MOST_LINES_NAMED).map(String);
  const others = lines.length - named.length;
  return t('Text on lines {0} was skipped.', listOf(others > 0 ? [...named, t('{0} more', others)] : named));
}

export const checkWords = {
  skipped: skippedWords,
  bases: (ranks: readonly number[]): string =>
    t('The bases are {0}.', ranks.map((rank) => chip(rank, rankLetter(rank))).join(', ')),
  otherWayUp: (): string => t('Read Piles the Other Way Up'),
  turned: (): string => t('Turned over.'),
  turnedWithoutMoves: (): string => t('Turned over, so the moves no longer fit.'),
  notImported: (): string => t('only an imported game can be read the other way up'),
};

/** It does not say "tomorrow": on a server, the player's own time zone is not known until they have seen a board. */
export const aheadWords = (date: string): string =>
  t('It is already {0} for whoever sent this, so you can play it now.', date);

export const copyWords = {
  copied: (): string => t('The game is on the clipboard.'),
  notCopied: (): string => t('The clipboard could not be written; use Save Game to File…'),
};
