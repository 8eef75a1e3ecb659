import {
  MOST_TRANSFERS,
  afterTransfer,
  columnsWith,
  firstColumn,
  lengthAt,
  withCardOff,
  withCardOn,
} from '../engine/lengths';
import { ALL_FILLED } from './chains';
import type { SearchContext } from './problem';

/** The most positions that one look may visit. */
export const LONGEST_LOOK = 200_000;
const LOOKS_REMEMBERED = 24;

/** A finished look, and the cards that it depended on: those of each pile up to the highest that it examined. */
interface Look {
  cards: Int32Array;
  examined: Uint8Array;
  isLost: boolean;
  limit: number;
}

/**
 * Searches backwards from the win, for a position with no deal left. Endgames are narrow, so where a forward
 * search would wander through a million middle games, this often runs out within a hundred positions.
 *
 * Safe to call the position lost if it does. With no deal left the piles only shrink, so a winning line read
 * backwards starts from full columns and, by transfers (which are their own reverse) and by lifting last cards,
 * rebuilds each pile from its bottom card up. This tries every such move. It leaves out placed kings, which only
 * ever forbid a move, and it does not ask where the columns end up; both can only make it say "lost" less often.
 */
export class Endgames {
  /** Ranks by pile and height, 16 to a pile, with 0 above the top card. */
  private readonly cards = new Int32Array(128);
  private readonly examined = new Uint8Array(8);
  private readonly looks: Look[] = [];
  /** Pairs of the piles' heights, four bits each, and the columns' lengths. */
  private stack = new Int32Array(0);
  private stackEnd = 0;
  /** An open-addressed set of whole keys: heights, canonical lengths, and the number of the look that wrote them. */
  private seen = new Int32Array(0);
  private seenShift = 0;
  private seenCount = 0;
  private lookNumber = 0;
  private readonly transfers = new Int32Array(MOST_TRANSFERS);

  constructor(private readonly context: SearchContext) {}

  /** True only if it is proved, within about `limit` positions, that these piles cannot be cleared without a deal. */
  isLost(states: Int32Array, at: number, limit: number): boolean {
    this.readPiles(states, at);
    const known = this.looks.find((look) => (look.isLost || look.limit >= limit) && this.hasSameCards(look));
    if (known) return known.isLost;
    const isLost = this.search(limit);
    this.looks.unshift({ cards: this.cards.slice(), examined: this.examined.slice(), isLost, limit });
    if (this.looks.length > LOOKS_REMEMBERED) this.looks.pop();
    return isLost;
  }

  private readPiles(states: Int32Array, at: number): void {
    this.cards.fill(0);
    for (let pile = 0; pile < 8; pile++) this.context.stacks.unpack(states[at + pile], this.cards, pile * 16);
  }

  /** A search reads nothing else of the piles, so on the same cards it would go the same way. */
  private hasSameCards({ cards, examined }: Look): boolean {
    for (let pile = 0; pile < 8; pile++) {
      for (let card = pile * 16 + examined[pile]; card >= pile * 16; card--)
        if (cards[card] !== this.cards[card]) return false;
    }
    return true;
  }

  private search(limit: number): boolean {
    const { cards, examined, transfers } = this;
    const { rules } = this.context;
    this.begin(limit);
    this.push(0, ALL_FILLED);
    while (this.stackEnd) {
      if (this.seenCount > limit) return false;
      const lengths = this.stack[--this.stackEnd];
      const heights = this.stack[--this.stackEnd];
      const transferCount = rules.listTransfers(lengths, transfers);
      for (let index = 0; index < transferCount; index++)
        this.push(heights, afterTransfer(lengths, transfers[index]));
      const movable = rules.movable(lengths);
      let rebuilt = true;
      for (let pile = 0; pile < 8; pile++) {
        const height = lengthAt(heights, pile);
        if (height > examined[pile]) examined[pile] = height;
        const rank = cards[pile * 16 + height];
        if (!rank) continue;
        rebuilt = false;
        // One column is enough: after the lift it needs that rank, so any other that ends on it is a transfer away.
        const columns = columnsWith(movable, rank);
        if (columns) this.push(withCardOn(heights, pile), withCardOff(lengths, firstColumn(columns)));
      }
      if (rebuilt) return false;
    }
    return true;
  }

  private begin(limit: number): void {
    // The last position looked at may add a few dozen past the limit.
    const slots = 2 ** Math.ceil(Math.log2(2 * (limit + 100)));
    if (this.seen.length < 3 * slots) {
      this.seen = new Int32Array(3 * slots);
      this.stack = new Int32Array(slots);
    }
    this.seenShift = Math.clz32(slots) + 1;
    this.lookNumber++;
    this.stackEnd = 0;
    this.seenCount = 0;
    this.examined.fill(0);
  }

  private push(heights: number, lengths: number): void {
    const { seen, seenShift, lookNumber } = this;
    const key = this.context.rules.canonical(lengths);
    let slot = Math.imul(Math.imul(heights, 0x85ebca6b) ^ key ^ (key >>> 15), 0x9e3779b1) >>> seenShift;
    while (seen[3 * slot + 2] === lookNumber) {
      if (seen[3 * slot] === heights && seen[3 * slot + 1] === key) return;
      slot = (slot + 1) & (-1 >>> seenShift);
    }
    seen[3 * slot] = heights;
    seen[3 * slot + 1] = key;
    seen[3 * slot + 2] = lookNumber;
    this.stack[this.stackEnd++] = heights;
    this.stack[this.stackEnd++] = lengths;
    this.seenCount++;
    this.context.clock.visited++;
  }
}
