import { rankInColumn } from '../engine/cards';
import { lengthAt } from '../engine/lengths';

/** The slot before a column's king. */
export const LAST_PLAIN_SLOT = 12;
/** What a card costs when the chain has passed all its slots. */
const NO_SLOT_LEFT = 4;
const NONE = 1023;

/**
 * Walks a few of one pile's cards through the columns as if no other pile existed, each to its nearest slot,
 * and counts the slots skipped on the way: the help that the pile needs from other cards. Forwards from the
 * columns as they are, that is the work of digging into the pile. Backwards from the win, it is how badly the
 * pile's bottom suits the end of the game, where most searches die.
 */
export class Chains {
  /** For each rank and column, the rank's slot there. */
  private readonly slots = new Int32Array(128);
  private readonly lengths = new Int32Array(8);
  private readonly reached = new Int32Array(8);

  constructor(bases: readonly number[]) {
    bases.forEach((base, column) => {
      for (let slot = 1; slot <= LAST_PLAIN_SLOT; slot++) this.slots[rankInColumn(base, slot) * 8 + column] = slot;
    });
  }

  setColumns(lengths: number): void {
    for (let column = 0; column < 8; column++) this.lengths[column] = lengthAt(lengths, column);
  }

  beginForwards(): void {
    for (let column = 0; column < 8; column++) this.reached[column] = this.lengths[column] + 1;
  }

  /** The slots skipped to place this card. */
  forwards(rank: number): number {
    const { slots, reached } = this;
    let best = NONE;
    for (let column = 0; column < 8; column++) best = lesser(best, slots[rank * 8 + column] - reached[column], column);
    if (best === NONE) return NO_SLOT_LEFT;
    reached[best & 7] = slots[rank * 8 + (best & 7)] + 1;
    return best >> 3;
  }

  beginBackwards(): void {
    for (let column = 0; column < 8; column++) this.reached[column] = LAST_PLAIN_SLOT;
  }

  backwards(rank: number): number {
    const { slots, reached, lengths } = this;
    let best = NONE;
    for (let column = 0; column < 8; column++) {
      const slot = slots[rank * 8 + column];
      best = lesser(best, (reached[column] - slot) | ((slot - lengths[column] - 1) >> 31), column);
    }
    if (best === NONE) return NO_SLOT_LEFT;
    reached[best & 7] = slots[rank * 8 + (best & 7)] - 1;
    return best >> 3;
  }
}

/** The lesser of `best` and a gap packed with its column. A negative gap never wins. No branch, as none could be predicted. */
function lesser(best: number, gap: number, column: number): number {
  const difference = (((gap << 3) | column | (gap >> 31)) & NONE) - best;
  return best + (difference & (difference >> 31));
}
