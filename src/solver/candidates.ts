import { lengthAt } from '../engine/lengths';
import { doubled } from '../engine/walk';

/* A candidate's fields. */
export const FROM_NODE = 0;
export const FROM_PILE = 1;
export const NEW_LENGTHS = 2;
export const NEW_TRANSFERS = 3;
export const PILE_SIZES = 4;
const FIELDS = 5;

/** A sort key is a whole cost times this, plus the candidate's index. */
const INDEX_RANGE = 2 ** 22;
const COST_SCALE = 4096;

/* What a candidate loses, in log-odds, for the better ones that look like it. */
const SAME_SHAPE = 0.4;
const SAME_PILE_SIZE = 0.1;
/** Candidates further down than this many beams have no chance, and are not looked at. */
const CONTENDERS = 6;
const CROWDING = Float64Array.from({ length: 4096 }, (_, others) => Math.log(1 + others));
const crowding = (others: number): number => CROWDING[Math.min(others, CROWDING.length - 1)];

/**
 * Pile sizes divided by three, so that near neighbours count as one shape. Odd piles are rounded at other sizes than
 * even ones.
 */
const COARSE = Int32Array.from(
  { length: 256 },
  (_, byte) => Math.floor(lengthAt(byte, 0) / 3) * 6 + Math.floor((lengthAt(byte, 1) + 1) / 3),
);
const shapeOf = (sizes: number): number =>
  ((COARSE[sizes & 255] * 36 + COARSE[(sizes >>> 8) & 255]) * 36 + COARSE[(sizes >>> 16) & 255]) * 36 +
  COARSE[sizes >>> 24];

/** The plays on offer for a beam's next level. */
export class Candidates {
  count = 0;
  private fields = new Int32Array(FIELDS * 256);
  private keys = new Float64Array(256);
  private readonly shapeCounts = new Map<number, number>();
  private readonly sizeCounts = new Int32Array(128);

  add(
    node: number,
    pile: number,
    lengths: number,
    pileSizes: number,
    transfers: number,
    score: number,
  ): void {
    const index = this.count;
    this.count++;
    if (index === this.keys.length) {
      const keys = new Float64Array(index * 2);
      keys.set(this.keys);
      this.keys = keys;
      this.fields = doubled(this.fields);
    }
    this.fields[FIELDS * index + FROM_NODE] = node;
    this.fields[FIELDS * index + FROM_PILE] = pile;
    this.fields[FIELDS * index + NEW_LENGTHS] = lengths;
    this.fields[FIELDS * index + NEW_TRANSFERS] = transfers;
    this.fields[FIELDS * index + PILE_SIZES] = pileSizes;
    this.keys[index] = Math.max(0, Math.floor((1000 - score) * COST_SCALE)) * INDEX_RANGE + index;
  }

  /** Empties the list. `order` holds offsets into `fields`, best first. */
  take(width: number): { fields: Int32Array; order: Float64Array } {
    const fields = this.fields.slice(0, FIELDS * this.count);
    const order = this.keys.slice(0, this.count).sort();
    if (width > 1 && this.count > width) this.favourVariety(order.subarray(0, CONTENDERS * width));
    for (let place = 0; place < order.length; place++) order[place] = FIELDS * indexOf(order[place]);
    this.count = 0;
    return { fields, order };
  }

  /** A beam of near twins dies of one early mistake that they share, so candidates with unusual piles move up. */
  private favourVariety(order: Float64Array): void {
    const { shapeCounts, sizeCounts } = this;
    shapeCounts.clear();
    sizeCounts.fill(0);
    for (let place = 0; place < order.length; place++) {
      const sizes = this.fields[FIELDS * indexOf(order[place]) + PILE_SIZES];
      const sameShape = shapeCounts.get(shapeOf(sizes)) ?? 0;
      shapeCounts.set(shapeOf(sizes), sameShape + 1);
      let penalty = SAME_SHAPE * crowding(sameShape);
      for (let pile = 0; pile < 8; pile++) {
        const cell = pile * 16 + lengthAt(sizes, pile);
        penalty += SAME_PILE_SIZE * crowding(sizeCounts[cell]);
        sizeCounts[cell]++;
      }
      order[place] += Math.floor(penalty * COST_SCALE) * INDEX_RANGE;
    }
    order.sort();
  }
}

const indexOf = (key: number): number => (key - Math.floor(key / INDEX_RANGE) * INDEX_RANGE) | 0;
