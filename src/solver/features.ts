import { rankInColumn } from '../engine/cards';
import { lengthAt } from '../engine/lengths';
import { ALL_FILLED, LAST_PLAIN_SLOT, NO_SLOT, chainTable, nearestSlot } from './chains';
import { LAST_DEAL_USED } from './piles';
import type { SearchContext } from './problem';

/*
 * Describes a position to the network as rows of its first layer, in nine groups: each pile, then the columns.
 *
 * The idea is a timetable. Each rank's cards, shallowest first, are paired with its empty slots, nearest first:
 * that gives each card a "wait". They are paired again from the far end, lowest card with latest slot: that gives
 * its "tail", the slots that come after it. A pile is in good order when waits follow depths, and tails heights.
 */

export const GROUPS = 9;

let rowCount = 0;
function table(...sizes: number[]): number {
  const first = rowCount;
  rowCount += sizes.reduce((product, size) => product * size);
  return first;
}

/** Piles that a deal can still take apart are judged by rows of their own. */
const KINDS = 3;
const CHAINED_FORWARDS = 5;
const CHAINED_BACKWARDS = 6;
/** The help that a card counts as needing when its chain has passed all its slots. */
const CHAIN_BROKEN = 4;
const DEPTH_AND_WAIT = table(KINDS, 15, 11);
const HEIGHT_AND_TAIL = table(KINDS, 15, 11);
const SOONEST_AND_BLOCKING = table(4, 11, 8);
const LATEST_AND_UNDERLYING = table(6, 11, 8);
const RUN_AND_SECOND_SLOT = table(3, 8, 12);
const CHAIN_FORWARDS = table(KINDS, CHAINED_FORWARDS, 16);
const CHAIN_BACKWARDS = table(KINDS, CHAINED_BACKWARDS, 20);
const CHAIN_AND_OTHER_CARDS = table(20, 14);
const SIZE_AND_STAGE = table(KINDS, 16, 12);
const PILE_AND_DEALS = table(8, 13, 2);
const LENGTH_AND_STAGE = table(14, 12);
const DEALS_AND_STAGE = table(13, 2, 12);
const NEEDS_AND_TRANSFERS = table(9, 9);
const LAST_SLOTS = table(9, 9, 9);
const CARDS_LEFT = table(89);
export const ROW_COUNT = rowCount;

/* How a slot near a column's end can be filled: by a card at height 0 to 6, only by one that a deal can move,
 * or it is full. */
const HIGH = 6;
const DEALABLE = 7;
const FILLED = 8;

const clamp = (value: number, most: number): number => (value < 0 ? 0 : value > most ? most : value);

function bitCount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest; rest &= rest - 1) count++;
  return count;
}

export class Features {
  readonly rows = new Int32Array(600);
  /** Where each group's rows end. */
  readonly groupEnds = new Int32Array(GROUPS);

  /** Ranks by pile and height, 16 to a pile, bottom card first. */
  private readonly cards = new Int32Array(128);
  private readonly sizes = new Int32Array(8);
  private lastDealUsed = 0;
  /** Each card's place among the cards of its rank, from the top and from the bottom, as a shift into the lists below. */
  private readonly fromTop = new Int32Array(128);
  private readonly fromBottom = new Int32Array(128);
  /** For each rank, the waits and the tails of its empty slots, four bits each, smallest lowest. */
  private readonly waits = new Int32Array(16);
  private readonly tails = new Int32Array(16);
  /** For each rank, four bits set for each column that still wants it. */
  private readonly wantedBy = new Int32Array(16);
  private readonly tally = new Int32Array(16);
  /** The rank of each slot, 16 to a column. */
  private readonly slotRanks = new Int32Array(128);
  /** The columns on each base, indexed by 13 plus the difference of two ranks. */
  private readonly columnsByBase = new Int32Array(32);

  /** For each rank, how low its lowest card lies. */
  private readonly lowest = new Int32Array(16);
  private readonly forwards: Uint8Array;
  private readonly backwards: Uint8Array;

  constructor(private readonly context: SearchContext) {
    this.forwards = chainTable(context.rules.bases, 'forwards');
    this.backwards = chainTable(context.rules.bases, 'backwards');
    context.rules.bases.forEach((base, column) => {
      for (let slot = 1; slot <= LAST_PLAIN_SLOT; slot++)
        this.slotRanks[column * 16 + slot] = rankInColumn(base, slot);
      this.columnsByBase[base] |= 15 << (4 * column);
      this.columnsByBase[base + 13] |= 15 << (4 * column);
    });
  }

  setPiles(states: Int32Array, at: number): void {
    for (let pile = 0; pile < 8; pile++)
      this.sizes[pile] = this.context.stacks.unpack(states[at + pile], this.cards, pile * 16);
    this.lastDealUsed = states[at + LAST_DEAL_USED];
  }

  /** The piles' sizes, four bits each. */
  packedSizes(): number {
    let packed = 0;
    for (let pile = 0; pile < 8; pile++) packed |= this.sizes[pile] << (4 * pile);
    return packed;
  }

  /** Lifts a pile's top card (-1) or puts it back (+1), which is cheaper than setting all the piles again. */
  resize(pile: number, by: number): void {
    this.sizes[pile] += by;
  }

  /** Call after the piles have changed, before `describe`. */
  orderCards(): void {
    const { cards, sizes, tally, fromTop, fromBottom } = this;
    let tallest = 0;
    for (let pile = 0; pile < 8; pile++) tallest = Math.max(tallest, sizes[pile]);
    for (let rank = 0; rank < 13; rank++) tally[rank] = 0;
    // One pass counts both ways: from the top in a tally's low byte, from the bottom in the next.
    for (let level = 0; level < tallest; level++) {
      for (let pile = 0; pile < 8; pile++) {
        if (level >= sizes[pile]) continue;
        const high = pile * 16 + sizes[pile] - 1 - level;
        fromTop[high] = tally[cards[high]] & 255;
        tally[cards[high]] += 4;
        const low = pile * 16 + level;
        fromBottom[low] = tally[cards[low]] >> 8;
        tally[cards[low]] += 4 << 8;
      }
    }
  }

  describe(lengths: number): void {
    this.listSlots(lengths);
    let cardsLeft = 0;
    for (let pile = 0; pile < 8; pile++) cardsLeft += this.sizes[pile];
    const stage = cardsLeft >> 3;
    const deals = this.sizes[0] * 2 + this.lastDealUsed;
    const rows = this.rows;
    let count = 0;
    for (let pile = 0; pile < 8; pile++) {
      const kind = pile === 0 ? 1 : pile === 1 && !this.lastDealUsed ? 2 : 0;
      rows[count++] = SIZE_AND_STAGE + (kind * 16 + this.sizes[pile]) * 12 + stage;
      rows[count++] = PILE_AND_DEALS + pile * 26 + deals;
      count = this.describeCards(pile, kind, count);
      count = this.describeChains(pile, kind, lengths, cardsLeft, count);
      this.groupEnds[pile] = count;
    }
    const rules = this.context.rules;
    for (let column = 0; column < 8; column++) {
      const length = lengthAt(lengths, column);
      rows[count++] = LENGTH_AND_STAGE + length * 12 + stage;
      let lastSlots = 0;
      for (let slot = LAST_PLAIN_SLOT; slot > LAST_PLAIN_SLOT - 3; slot--)
        lastSlots =
          lastSlots * 9 + (slot <= length ? FILLED : this.lowest[this.slotRanks[column * 16 + slot]]);
      rows[count++] = LAST_SLOTS + lastSlots;
    }
    rows[count++] = DEALS_AND_STAGE + deals * 12 + stage;
    rows[count++] =
      NEEDS_AND_TRANSFERS +
      bitCount(rules.neededSet(lengths) & 0x1fff) * 9 +
      bitCount(rules.transferableSet(lengths));
    rows[count++] = CARDS_LEFT + cardsLeft;
    this.groupEnds[8] = count;
  }

  private listSlots(lengths: number): void {
    const { waits, tails, wantedBy, slotRanks } = this;
    for (let rank = 0; rank < 13; rank++) {
      waits[rank] = -1;
      tails[rank] = -1;
      wantedBy[rank] = 0;
      this.lowest[rank] = DEALABLE;
    }
    let shortest = LAST_PLAIN_SLOT;
    for (let column = 0; column < 8; column++) shortest = Math.min(shortest, lengthAt(lengths, column));
    // Largest first, so that the smallest ends in the lowest bits.
    for (let distance = LAST_PLAIN_SLOT - 1 - shortest; distance >= 0; distance--) {
      for (let column = 0; column < 8; column++) {
        const near = lengthAt(lengths, column) + 1 + distance;
        if (near > LAST_PLAIN_SLOT) continue;
        const nearRank = slotRanks[column * 16 + near];
        waits[nearRank] = (waits[nearRank] << 4) | distance;
        wantedBy[nearRank] |= 15 << (4 * column);
        const farRank = slotRanks[column * 16 + LAST_PLAIN_SLOT - distance];
        tails[farRank] = (tails[farRank] << 4) | distance;
      }
    }
  }

  private describeCards(pile: number, kind: number, firstRow: number): number {
    const { rows, cards, waits, tails, wantedBy, columnsByBase, fromTop, fromBottom } = this;
    const size = this.sizes[pile];
    let count = firstRow;
    let longestWait = 0;
    for (let depth = 0; depth < size; depth++) {
      const card = pile * 16 + size - 1 - depth;
      const slots = waits[cards[card]];
      const wait = (slots >>> fromTop[card]) & 15;
      rows[count++] = DEPTH_AND_WAIT + (kind * 15 + depth) * 11 + wait;
      rows[count++] =
        SOONEST_AND_BLOCKING +
        (Math.min(depth, 3) * 11 + (slots & 15)) * 8 +
        clamp(longestWait - wait + 2, 7);
      longestWait = Math.max(longestWait, wait);
    }
    let longestTail = 0;
    let under = 0;
    let twoUnder = 0;
    for (let height = 0; height < size; height++) {
      const card = pile * 16 + height;
      const rank = cards[card];
      const slots = tails[rank];
      const tail = (slots >>> fromBottom[card]) & 15;
      rows[count++] = HEIGHT_AND_TAIL + (kind * 15 + height) * 11 + tail;
      rows[count++] =
        LATEST_AND_UNDERLYING +
        (Math.min(height, 5) * 11 + (slots & 15)) * 8 +
        clamp(longestTail - tail + 2, 7);
      // A run: some column that wants this card wants the one under it, or the one under that, straight after.
      const run =
        (under && wantedBy[rank] & columnsByBase[13 + under - rank] ? 1 : 0) +
        (twoUnder && wantedBy[rank] & columnsByBase[13 + twoUnder - rank] ? 2 : 0) +
        (under === rank ? 4 : 0);
      rows[count++] =
        RUN_AND_SECOND_SLOT +
        ((kind ? 2 : height < 3 ? 1 : 0) * 8 + run) * 12 +
        Math.min((slots >>> 4) & 15, 11);
      longestTail = Math.max(longestTail, tail);
      if (!kind || height < 2) this.lowest[rank] = Math.min(this.lowest[rank], height, HIGH);
      twoUnder = under;
      under = rank;
    }
    return count;
  }

  private describeChains(
    pile: number,
    kind: number,
    lengths: number,
    cardsLeft: number,
    firstRow: number,
  ): number {
    const { rows, cards, wantedBy } = this;
    const size = this.sizes[pile];
    let count = firstRow;
    let help = 0;
    let reached = lengths;
    for (let depth = 0; depth < size && depth < CHAINED_FORWARDS; depth++) {
      const link = nearestSlot(this.forwards, cards[pile * 16 + size - 1 - depth], reached);
      help += link === NO_SLOT ? CHAIN_BROKEN : link >> 3;
      if (link !== NO_SLOT) reached = (reached + (((link >> 3) + 1) << (4 * (link & 7)))) | 0;
      rows[count++] = CHAIN_FORWARDS + (kind * CHAINED_FORWARDS + depth) * 16 + Math.min(help, 15);
    }
    help = 0;
    reached = ALL_FILLED;
    for (let height = 0; height < size && height < CHAINED_BACKWARDS; height++) {
      const rank = cards[pile * 16 + height];
      // A column that has this rank already is hidden, as one of length 0.
      const link = nearestSlot(this.backwards, rank, reached & wantedBy[rank]);
      help = Math.min(help + (link === NO_SLOT ? CHAIN_BROKEN : link >> 3), 19);
      if (link !== NO_SLOT) reached = (reached - (((link >> 3) + 1) << (4 * (link & 7)))) | 0;
      rows[count++] = CHAIN_BACKWARDS + (kind * CHAINED_BACKWARDS + height) * 20 + help;
    }
    if (size && !kind)
      rows[count++] = CHAIN_AND_OTHER_CARDS + help * 14 + Math.min((cardsLeft - size) >> 2, 13);
    return count;
  }
}
