/** A stretch of text, from `start` up to but not including `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A line or a word of the tidied text, and where it stands there. */
export interface Piece extends Span {
  readonly text: string;
}

export const pieceAt = (start: number, text: string): Piece => ({ text, start, end: start + text.length });

/** What is left of a piece after its first characters. */
export const after = ({ start, text }: Piece, length: number): Piece =>
  pieceAt(start + length, text.slice(length));

/** The matches of a global pattern in a piece, up to `most` of them. */
export function piecesOf({ text, start }: Piece, pattern: RegExp, most = Infinity): Piece[] {
  const pieces: Piece[] = [];
  pattern.lastIndex = 0;
  while (pieces.length < most) {
    const match = pattern.exec(text);
    if (!match) break;
    pieces.push(pieceAt(start + match.index, match[0]));
  }
  return pieces;
}

/** Plain text, or one character with a few accents: normalising a long run of accents takes quadratic time. */
const PART = /[\t\n\r -~А-я]{1,200}(?!\p{M})|.\p{M}{0,3}/gsu;
const INVISIBLE = /\p{Cf}|\p{Variation_Selector}/gu;
const LINE_ENDS = '\n\r\u0085\u2028\u2029';
/** A few ligatures stand for whole phrases. Spelling them out would only multiply the text. */
const LONGEST_TIDIED = 4;

/** A record's text with what editors and chats do to it evened out, and the way back to the text as typed. */
export interface TidiedText {
  /** With no odd spaces, invisible marks, emoji selectors or full-width letters. */
  readonly text: string;
  /** For each offset in it, the offset in the typed text, and the number of the line from 1. */
  readonly typedOffsets: readonly number[];
  readonly lineNumbers: readonly number[];
}

export function tidied(typed: string): TidiedText {
  const typedOffsets: number[] = [];
  const lineNumbers: number[] = [];
  let line = 1;
  const text = typed.replace(PART, (part: string, offset: number) => {
    const normal = part.normalize('NFKC').replace(INVISIBLE, '');
    const plain = normal.length > LONGEST_TIDIED ? part : normal;
    for (let index = 0; index < plain.length; index++) {
      typedOffsets.push(offset + Math.min(index, part.length - 1));
      lineNumbers.push(line);
      if (LINE_ENDS.includes(plain[index]) && !typed.startsWith('\r\n', offset + index)) line++;
    }
    return plain;
  });
  typedOffsets.push(typed.length);
  lineNumbers.push(line);
  return { text, typedOffsets, lineNumbers };
}
