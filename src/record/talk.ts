// Tells talk, which is skipped, from moves that were mistyped, which must never be.
import { parseCard } from './cards';
import { DEAL_WORDS } from './keyboard';
import type { Line } from './lines';
import { countMoves, type MoveWord } from './moves';

const SIGN_OFF =
  /^(?:ok|okay|end|fin|bye|thx|thanks|cheers|regards|done|won|win|lost|stuck|ps|ок|да|ура|вс[её]|конец|пока|спасибо|удачи|победа)$/i;
/** Words with which people spell a move out. */
const OF_MOVES =
  /^(?:to|on|onto|from|then|pile|stack|column|col|play|move|transfer|undo|redo|redeal|на|из|со|затем|потом|стопк.+|колонк.+|ход|перенос|отмена)$/i;
const TWO_PLACES = /^[\da-h]\p{L}$/iu;
/** A short word with a digit, column letters alone, or two letters with a stray sign. */
const SLIP = /^(?:\d.{0,5}|.{1,2}\d.?|[a-h]{1,4}|\p{L}\P{L}\p{L}|[a-h]{2}\P{L})$/iu;
/** "Put the 7 of hearts on column e" */
const ENDS_WITH_TARGET = /(?<!\p{L})(?:to|on|onto|на|в) (?:column |колонку )?[a-hасе]\.?$/iu;
const LONGEST_TARGET = 20;
const DATE_OR_TIME = /(?<!\d)(?:(?:19|20)\d\d|\d\d?:\d\d|\d\d?[./]\d\d?[./]\d\d)(?!\d)/;
/** A line such as "Score: 26". */
const OTHER_KEY = /^(\p{L}{3,})[*_"]*\s*:/u;

export const holdsDateOrTime = (text: string): boolean => DATE_OR_TIME.test(text);

/** Whether one letter added, dropped or changed, or two swapped, turns one word into the other. */
function isOneSlipFrom(word: string, meant: string): boolean {
  if (Math.abs(word.length - meant.length) > 1) return false;
  let same = 0;
  while (same < word.length && word[same] === meant[same]) same++;
  const rest = word.slice(same);
  const meantRest = meant.slice(same);
  return (
    rest.slice(1) === meantRest.slice(1) ||
    rest.slice(1) === meantRest ||
    rest === meantRest.slice(1) ||
    rest[1] + rest[0] + rest.slice(2) === meantRest
  );
}

function isMistypedDeal(text: string): boolean {
  if (text.length < 3) return false;
  const word = text.toLowerCase();
  return DEAL_WORDS.some((meant) => isOneSlipFrom(word, meant));
}

/** A move, a place, a card, a word of a move that is spelt out, or a slip for one of those. */
function mayBelongToMove({ text, move }: MoveWord): boolean {
  if (move || SLIP.test(text)) return true;
  const word = text.replace(/[:!?]$/, '');
  return OF_MOVES.test(word) || isMistypedDeal(word) || parseCard(word) !== undefined;
}

function isLoneWordMeantAsMove(word: MoveWord, line: Line): boolean {
  if (!/[\p{L}\d]/u.test(word.text) || SIGN_OFF.test(word.text.replace(/[!?]$/, ''))) return false;
  if (mayBelongToMove(word) || word.text.length <= 2 || /^\d/.test(word.text)) return true;
  // A name or an exclamation is talk. Any other word directly under the moves was meant as one.
  const isPlainWord = /^[\p{Ll}\d]+$|^\p{Lu}{3,4}$/u.test(word.text);
  return isPlainWord && (!line.afterBlank || word.text.length === 3);
}

/** Whether a line that stands where moves may was meant as moves, rightly typed or not. */
export function isMeantAsMoves(line: Line, words: readonly MoveWord[]): boolean {
  if (words.length === 0) return false;
  const nearMoves = words.filter(({ text, move }) => move ?? TWO_PLACES.test(text));
  if (nearMoves.length * 2 >= words.length || /^\d\p{L}$/u.test(words[0].text)) return true;

  const key = OTHER_KEY.exec(line.text)?.[1];
  if (
    holdsDateOrTime(line.text) ||
    (key && !OF_MOVES.test(key) && !isMistypedDeal(key) && countMoves(words) < 2)
  ) {
    return false;
  }
  if (words.length === 1) return isLoneWordMeantAsMove(words[0], line);
  const opensWithSlip = /^[1-8][a-h]{2}$|^[1-8][:=/][a-h]$/i.test(words[0].text);
  const spelt = words.filter(({ text }) => /[\p{L}\d]/u.test(text));
  return (
    opensWithSlip ||
    ENDS_WITH_TARGET.test(line.text.slice(-LONGEST_TARGET)) ||
    spelt.filter(mayBelongToMove).length * 2 > spelt.length
  );
}

/** Whether a line is moves wherever it stands. A lone "Deal" or "be" could be a title. */
export function isSurelyMoves(words: readonly MoveWord[]): boolean {
  const moves = countMoves(words);
  if (moves < words.length) return moves >= 3 && moves * 2 > words.length;
  return moves > 1 || (moves === 1 && /\d/.test(words[0].text));
}
