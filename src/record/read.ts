import { PILE_COUNT, PILE_SIZE, numberedLayout, parseGameNumber, sameLayout } from '../engine/layout';
import { replay } from '../engine/moves';
import type { Move } from '../engine/notation';
import { setUp, type Position } from '../engine/position';
import { cardCount } from '../text/cards';
import { quoted, t } from '../text/language';
import { refusalWords } from '../text/moves';
import { layoutFrom, type TypedPiles } from './piles';
import { MAX_MOVES, RECORD_FORMAT, checkRecordSize, errorOnLine, type GameRecord } from './record';
import { cardTokens, isAmbiguousMove, moveTokens, parseCard, parseMove, tidied } from './tokens';

/** What the lines have said so far. */
interface Draft {
  piles: TypedPiles;
  moves: { line: number; move: Move }[];
  /** Set once a Markdown fence has closed on a whole layout: what follows is talk. */
  ended: boolean;
  /** Whether the line before was part of the moves. */
  inMoves: boolean;
  number?: number;
}

const FENCE = /^(```|~~~)/;
/** Quoting, bullets and emphasis that a chat, a mail or a spreadsheet puts before a line. */
const LEADING_MARKS = /^[\s>*_|"',;•\p{Pd}]+/u;
const COMMENT = /(^| )(#(?!\d)|\/\/).*/;
const KEYED_LINE = /^(format|формат|game|игра|moves|ходы)[*_"]*(?: ?[:=,;|]| |$)(.*)$/i;
const PILE_LABEL = /^(?:(?:pile|стопка) ?[#№]?(\d{1,3})[*_"]* ?[:.)=]?|(\d{1,3})[*_"]* ?[:.)=])/i;
/** With this many cards, a line is a pile, even if a faulty one. With fewer it is a title. */
const PILE_LIKE = 7;

/** Reads a record however it was typed, and replays it. Throws a RecordError that names the line and the cause. */
export function readRecord(text: string): GameRecord & { position: Position } {
  // The cheap check first, so that a huge text is not encoded.
  checkRecordSize(text.length);
  checkRecordSize(new TextEncoder().encode(text).length);
  const draft: Draft = { piles: new Map(), moves: [], ended: false, inMoves: false };
  const lines = tidied(text).split(/\r\n|[\n\r\u0085\u2028\u2029]/);
  lines.forEach((line, index) =>
    readLine(
      draft,
      line.replace(/\s+/g, ' ').replace(LEADING_MARKS, '').replace(COMMENT, '').trim(),
      index + 1,
    ),
  );

  const layout = layoutFrom(draft.piles);
  const moves = draft.moves.map(({ move }) => move);
  const { position, refused } = replay(setUp(layout), moves);
  if (refused) {
    const { line, move } = draft.moves[refused.index];
    throw errorOnLine(
      line,
      t('move {0}, {1}: {2}', refused.index + 1, move, refusalWords(position, refused.refusal)),
    );
  }
  // A number is only a label, so it is believed only if it gives these very cards.
  const number = draft.number && sameLayout(numberedLayout(draft.number), layout) ? draft.number : undefined;
  return { layout, moves, number, position };
}

function readLine(draft: Draft, text: string, line: number): void {
  const layoutDone = draft.piles.size === PILE_COUNT;
  if (FENCE.test(text)) draft.ended = layoutDone;
  if (!text || FENCE.test(text)) return;

  const [, key = '', value] = KEYED_LINE.exec(text) ?? [];
  const tokens = moveTokens(value ?? text);
  const continuesMoves = !key && !draft.ended && (layoutDone || draft.inMoves) && looksLikeMoves(tokens);
  draft.inMoves = continuesMoves || /moves|ходы/i.test(key);
  if (draft.inMoves) readMoves(draft, tokens, line);
  else if (/game|игра/i.test(key)) draft.number = parseGameNumber(tokens.join());
  else if (key) checkFormat(tokens, line);
  else readPile(draft, text, line);
}

/** Prose may follow a record, and is skipped. But a line that is partly moves is no prose: skipping it would lose them. */
function looksLikeMoves(tokens: string[]): boolean {
  const isPile =
    tokens.length >= PILE_LIKE &&
    tokens.some((token) => !parseMove(token)) &&
    tokens.every((token) => parseCard(token.replace(/:$/, '')));
  const moveLike = tokens.filter((token) => parseMove(token) ?? /^[\da-h]\p{L}$/iu.test(token)).length;
  return !isPile && (moveLike * 2 >= tokens.length || /^\d\p{L}$/u.test(tokens[0]));
}

function checkFormat([version = '']: string[], line: number): void {
  if (!/^\d+$/.test(version)) return;
  if (Number(version) > RECORD_FORMAT)
    throw errorOnLine(
      line,
      t('format {0} comes from a newer version of Count; update the extension to read it', Number(version)),
    );
}

function readMoves(draft: Draft, tokens: string[], line: number): void {
  if (draft.moves.length + tokens.length > MAX_MOVES)
    throw errorOnLine(line, t('the record has more than 20,000 moves'));
  for (const token of tokens) {
    const move = parseMove(token);
    if (move) {
      draft.moves.push({ line, move });
      continue;
    }
    const cause = isAmbiguousMove(token)
      ? t('that Cyrillic letter could mean either of two columns; use the Latin a to h')
      : t('that is not a move such as 3b, bf or deal');
    throw errorOnLine(line, t('move {0}, {1}: {2}', draft.moves.length + 1, quoted(token), cause));
  }
}

function readPile({ piles }: Draft, text: string, line: number): void {
  const label = PILE_LABEL.exec(text);
  const tokens = cardTokens(text.slice(label?.[0].length));
  let number = label ? Number(label[1] ?? label[2]) : piles.size + 1;
  const known = tokens.filter(parseCard).length;
  const isFaultyPile =
    label && piles.size > 0 && number <= PILE_COUNT && known > 0 && known === tokens.length;
  if (known < PILE_LIKE && !isFaultyPile) return;
  // A spreadsheet may number the cards in a header row, and its first column gives the label with no colon.
  if (!label && !parseCard(tokens[0]) && tokens.slice(1).every((token, index) => token === String(index + 1)))
    return;
  if (!label && tokens.length === PILE_SIZE + 1 && /^[1-8]$/.test(tokens[0]) && !piles.has(Number(tokens[0])))
    number = Number(tokens.shift());

  if (number < 1 || number > PILE_COUNT)
    throw errorOnLine(line, t('there is no pile {0}: a layout has piles 1 to 8', number));
  const earlier = piles.get(number);
  if (earlier) throw errorOnLine(line, t('pile {0} is given twice, first on line {1}', number, earlier.line));
  const cards = tokens.map((token) => {
    const card = parseCard(token);
    if (!card) throw errorOnLine(line, t('{0} in pile {1} is not a card', quoted(token), number));
    return card;
  });
  if (cards.length !== PILE_SIZE)
    throw errorOnLine(line, t('pile {0} has {1}, not 13', number, cardCount(cards.length)));
  piles.set(number, { line, cards });
}
