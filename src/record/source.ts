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

/** A character with a few accents, or one that is not plain Latin or Russian. */
const UNTIDY = /\P{M}\p{M}{1,3}|[^\t\n\r -~А-я]/gu;
const INVISIBLE = /\p{Cf}|\p{Variation_Selector}|\0/gu;
const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/g;
/** A few ligatures stand for whole phrases. Spelling them out would only multiply the text. */
const LONGEST_TIDIED = 4;

function tidied(character: string): string {
  const plain = character.normalize('NFKC').replace(INVISIBLE, '');
  return plain.length > LONGEST_TIDIED ? character : plain;
}

/** How many of these ascending numbers are at most `limit`. */
function countUpTo(ascending: readonly number[], limit: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A record's text with what editors and chats do to it evened out, and the way back to the text as typed. */
export class Source {
  /** With no odd spaces, invisible marks, emoji selectors or full-width letters. */
  readonly text: string;
  /** The offsets just after each change of length, in the tidied text and in the typed one. */
  private readonly tidiedOffsets = [0];
  private readonly typedOffsets = [0];
  private readonly typed: string;
  private lineStarts?: number[];

  constructor(typed: string) {
    this.typed = typed;
    const known = new Map<string, string>();
    let growth = 0;
    // A character at a time, since normalising a long run of accents at once takes quadratic time.
    this.text = typed.replace(UNTIDY, (character: string, offset: number) => {
      const plain = known.get(character) ?? tidied(character);
      known.set(character, plain);
      if (plain.length !== character.length) {
        growth += plain.length - character.length;
        this.typedOffsets.push(offset + character.length);
        this.tidiedOffsets.push(offset + character.length + growth);
      }
      return plain;
    });
  }

  /** Where a stretch of the tidied text stands in the typed one. */
  asTyped({ start, end }: Span): Span {
    return { start: this.typedOffset(start), end: this.typedOffset(end) };
  }

  /** The number, from 1, of the line on which a stretch of the tidied text starts. */
  lineOf({ start }: Span): number {
    this.lineStarts ??= piecesOf(pieceAt(0, this.typed), LINE_END).map(({ end }) => end);
    return countUpTo(this.lineStarts, this.typedOffset(start)) + 1;
  }

  private typedOffset(offset: number): number {
    const change = countUpTo(this.tidiedOffsets, offset) - 1;
    return this.typedOffsets[change] + offset - this.tidiedOffsets[change];
  }
}
