import { isKing } from '../engine/cards';
import type { Position } from '../engine/position';
import { doubled } from '../engine/walk';

/** A pile state is eight stack ids, then 1 once pile 2 has had its deal. */
export const STATE_SIZE = 9;
export const LAST_DEAL_USED = 8;
export const DEAL = 8;
export const NO_SOURCE = -1;

/**
 * The piles without their kings, as linked stacks. Equal stacks share one id, so a pile is one number,
 * and 0 is the empty pile.
 *
 * Safe to leave the kings out. A king is never on top of another rank, and in a deal it uses up no pile's turn,
 * so it changes neither the order of the other cards nor where they land, and it never holds up a deal.
 * Playing one only covers a column's twelfth card: each move that is legal with the king there is legal, or
 * needless, without it. Once the other cards are gone, every king has a column that needs it.
 * Kings that the player has already placed stay in the columns' lengths, and the search transfers them.
 */
export class Stacks {
  top = new Int32Array(1024);
  below = new Int32Array(1024);
  private above = new Int32Array(1024 * 16);
  private count = 1;

  pack(position: Position): Int32Array {
    const ids = position.piles.map((pile) =>
      pile.filter((card) => !isKing(card)).reduceRight((id, card) => this.push(id, card.rank), 0),
    );
    return Int32Array.of(...ids, Number(position.lastDealUsed));
  }

  /** Writes a stack's ranks into `cards` from `at` on, bottom card first, and gives their number. */
  unpack(stack: number, cards: Int32Array, at: number): number {
    const { top, below } = this;
    let size = 0;
    for (let id = stack; id; id = below[id]) size++;
    for (let id = stack, height = size; id; id = below[id]) cards[at + --height] = top[id];
    return size;
  }

  /** One bit for each rank on top of a pile. */
  topRanks(states: Int32Array, at: number): number {
    let ranks = 0;
    for (let pile = 0; pile < 8; pile++) ranks |= 1 << this.top[states[at + pile]];
    return ranks & ~1;
  }

  /** Changes the state in place by a play from pile 0 to 7, or by `DEAL`. */
  apply(states: Int32Array, at: number, step: number): void {
    if (step !== DEAL) {
      states[at + step] = this.below[states[at + step]];
      return;
    }
    const source = dealSource(states, at);
    for (let pile = source + 1; pile < 8 && states[at + source]; pile++) {
      states[at + pile] = this.push(states[at + pile], this.top[states[at + source]]);
      states[at + source] = this.below[states[at + source]];
    }
    states[at + LAST_DEAL_USED] = source;
  }

  private push(id: number, rank: number): number {
    if (this.above[id * 16 + rank]) return this.above[id * 16 + rank];
    if (this.count === this.top.length) {
      this.top = doubled(this.top);
      this.below = doubled(this.below);
      this.above = doubled(this.above);
    }
    this.top[this.count] = rank;
    this.below[this.count] = id;
    this.above[id * 16 + rank] = this.count;
    return this.count++;
  }
}

export function dealSource(states: Int32Array, at: number): number {
  if (states[at]) return 0;
  return states[at + 1] && !states[at + LAST_DEAL_USED] ? 1 : NO_SOURCE;
}

export function isCleared(states: Int32Array, at: number): boolean {
  for (let pile = 0; pile < 8; pile++) if (states[at + pile]) return false;
  return true;
}

export function copyState(from: Int32Array, fromAt: number, to: Int32Array, toAt: number): void {
  for (let index = 0; index < STATE_SIZE; index++) to[toAt + index] = from[fromAt + index];
}
