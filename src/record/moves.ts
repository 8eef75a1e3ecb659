// Moves as people write them in a record.
import { isMove, type Move } from '../engine/notation';
import { asLatinKeys, isDealWord } from './keyboard';
import { MAX_MOVES } from './record';
import { pieceAt, piecesOf, type Piece } from './source';

/** A word that stands where a move may, and the move that it spells, if any. */
export interface MoveWord extends Piece {
  readonly move?: Move;
}

/** A Cyrillic а or в in a move has two readings: the Latin letter that it looks like, and the one on its key. */
export const isAmbiguousMove = (text: string): boolean => /[ав]/i.test(text) && isMove(asLatinKeys(text));

export function parseMove(text: string): Move | undefined {
  if (isMove(text)) return text;
  if (text.length !== 2) return text.length > 2 && isDealWord(text) ? 'deal' : undefined;
  const move = asLatinKeys(text).replaceAll('е', 'e');
  return isMove(move) && !isAmbiguousMove(text) ? move : undefined;
}

/** The number of an item in a list. One with nothing after it may be a mistyped move, so it stays. */
const LIST_NUMBER = /(?<![\p{L}\d])\d{1,5}[.)](?![\s\p{P}]*$)/gu;
const ARROW_MOVE = /(?<![\p{L}\d])[\p{L}\d]\s*(?:[\p{Pd}−=]?>|[\p{Pd}−→])\s*\p{L}(?![\p{L}\d])/u;
const PLAIN_WORD = /[^\s,;|.*_`"'“”‘’«»()[\]\p{Pd}]+/u;
const WORD = new RegExp(`(?:${ARROW_MOVE.source}|${PLAIN_WORD.source})`, 'gu');
const WHOLE_ARROW_MOVE = new RegExp(`^${ARROW_MOVE.source}$`, 'u');
/** Enough to find that a line holds too many moves. */
const MOST_WORDS = MAX_MOVES + 2;

/** "3-e", "3 → e" and "3e" are one word each, and the numbers of a numbered list are none. */
export function moveWordsOf(line: Piece): MoveWord[] {
  const unnumbered = line.text.replace(LIST_NUMBER, (number) => ' '.repeat(number.length));
  return piecesOf(pieceAt(line.start, unnumbered), WORD, MOST_WORDS).map(({ text, start, end }) => {
    const joined = text.length > 2 && WHOLE_ARROW_MOVE.test(text) ? text[0] + text.slice(-1) : text;
    return { text: joined, start, end, move: parseMove(joined) };
  });
}

export const countMoves = (words: readonly MoveWord[]): number =>
  words.reduce((count, { move }) => (move ? count + 1 : count), 0);
