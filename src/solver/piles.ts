import { isKing } from '../engine/cards';
import { indexOfPlace, sourceOf, type Move } from '../engine/notation';
import type { Position } from '../engine/position';
import { scramble } from '../engine/random';
import { doubled } from '../engine/walk';

/** A pile state is eight stack ids, then 1 once pile 2 has had its deal. */
export const STATE_SIZE = 9;
export const LAST_DEAL_USED = 8;
export const DEAL = 8;
export const NO_SOURCE = -1;
/** 88 plays and three deals. */
export const MOST_STEPS = 91;
/**
 * The searches hold a pile's size in four bits, and its cards in 16 cells. That is just enough: a pile starts with
 * at most 12 cards, and each of the three deals adds at most one that is not a king.
 */
export const TALLEST_PILE = 15;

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
  private sizes = new Int32Array(1024);
  private count = 1;

  pack(position: Position): Int32Array {
    const ids = position.piles.map((pile) =>
      pile.filter((card) => !isKing(card)).reduceRight((id, card) => this.push(id, card.rank), 0),
    );
    return Int32Array.of(...ids, Number(position.lastDealUsed));
  }

  /** Writes a stack's ranks into `cards` from `at` on, bottom card first, and gives their number. */
  unpack(stack: number, cards: Int32Array, at: number): number {
    const { top, below, sizes } = this;
    for (let id = stack; id; id = below[id]) cards[at + sizes[id] - 1] = top[id];
    return sizes[stack];
  }

  /** The cards in all the piles. */
  cardsLeft(states: Int32Array, at: number): number {
    let cards = 0;
    for (let pile = 0; pile < 8; pile++) cards += this.sizes[states[at + pile]];
    return cards;
  }

  /** One bit for each rank on top of a pile. */
  topRanks(states: Int32Array, at: number): number {
    let ranks = 0;
    for (let pile = 0; pile < 8; pile++) ranks |= 1 << this.top[states[at + pile]];
    return ranks & ~1;
  }

  /** Changes the state in place by a play from pile 0 to 7, or by `DEAL`. */
  apply(states: Int32Array, at: number, pileOrDeal: number): void {
    if (pileOrDeal !== DEAL) {
      states[at + pileOrDeal] = this.below[states[at + pileOrDeal]];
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
    if (this.sizes[id] === TALLEST_PILE)
      throw new RangeError(`A pile holds more than ${TALLEST_PILE} cards that are not kings.`);
    if (this.count === this.top.length) {
      this.top = doubled(this.top);
      this.below = doubled(this.below);
      this.sizes = doubled(this.sizes);
      this.above = doubled(this.above);
    }
    this.top[this.count] = rank;
    this.below[this.count] = id;
    this.sizes[this.count] = this.sizes[id] + 1;
    this.above[id * 16 + rank] = this.count;
    return this.count++;
  }
}

export const pileOrDealOf = (move: Move): number => (move === 'deal' ? DEAL : indexOfPlace(sourceOf(move)));

export function dealSource(states: Int32Array, at: number): number {
  if (states[at]) return 0;
  return states[at + 1] && !states[at + LAST_DEAL_USED] ? 1 : NO_SOURCE;
}

export function isCleared(states: Int32Array, at: number): boolean {
  for (let pile = 0; pile < 8; pile++) if (states[at + pile]) return false;
  return true;
}

/** What one field adds to the hash of a pile state. The parts are joined by exclusive or, so one can be replaced. */
export const hashOfField = (value: number, field: number): number => scramble(value * 16 + field + 1);

export function hashOfState(states: Int32Array, at: number): number {
  let hash = 0;
  for (let field = 0; field < STATE_SIZE; field++) hash ^= hashOfField(states[at + field], field);
  return hash;
}

export function copyState(from: Int32Array, fromAt: number, to: Int32Array, toAt: number): void {
  for (let index = 0; index < STATE_SIZE; index++) to[toAt + index] = from[fromAt + index];
}
