import { columnsWith, firstColumn, lengthAt, lowestBit, withCardOn } from '../engine/lengths';
import type { TransferWalk } from '../engine/walk';

export const NONE = -1;
/** More than any arrangement's unevenness, so that the nearest slots come first when transfers count. */
const TRANSFER_COST = 2048;
const CLOSED = 1 << 20;

/**
 * Where the piles' top cards can be played within one class. A slot here is a rank times eight plus a column. For
 * each it keeps the arrangement that leaves the columns most even, or the nearest one if transfers count.
 */
export class Slots {
  /** By slot: the lengths after the play, and the transfers before it. */
  readonly lengths = new Int32Array(128);
  readonly transfers = new Int32Array(128);
  /** The first member of the class with no play, which allows a deal; or NONE. */
  idleMember = NONE;
  private readonly costs = new Int32Array(128);

  /** Looks at the members that a walk has found so far. `topRanks` has a bit for each rank on top of a pile. */
  choose(walk: TransferWalk, topRanks: number, countsTransfers: boolean): void {
    const { costs } = this;
    const { rules } = walk;
    this.idleMember = NONE;
    costs.fill(CLOSED);
    for (let member = 0; member < walk.count; member++) {
      const lengths = walk.members[member];
      const playable = rules.neededSet(lengths) & topRanks;
      if (!playable) {
        if (this.idleMember === NONE) this.idleMember = member;
        continue;
      }
      const needs = rules.needs(lengths);
      const transfers = countsTransfers ? walk.distanceTo(member) : 0;
      const memberCost = sumOfSquares(lengths) + transfers * TRANSFER_COST;
      for (let ranks = playable; ranks; ranks &= ranks - 1) {
        const rank = lowestBit(ranks);
        // Columns that need the same rank are one transfer apart after the play, so the shortest stands for all.
        const column = shortestColumn(lengths, columnsWith(needs, rank));
        const slot = rank * 8 + column;
        const cost = memberCost + 2 * lengthAt(lengths, column);
        if (cost >= costs[slot]) continue;
        costs[slot] = cost;
        this.transfers[slot] = transfers;
        this.lengths[slot] = withCardOn(lengths, column);
      }
    }
  }

  /** A rank's next slot after `previous`, in order of cost and then of column. NONE comes first and last. */
  next(rank: number, previous: number): number {
    const { costs } = this;
    const floor = previous === NONE ? -1 : costs[previous] * 8 + (previous & 7);
    let next = CLOSED * 8;
    for (let column = 0; column < 8; column++) {
      const order = costs[rank * 8 + column] * 8 + column;
      if (order > floor && order < next) next = order;
    }
    return next === CLOSED * 8 ? NONE : rank * 8 + (next & 7);
  }
}

function shortestColumn(lengths: number, marks: number): number {
  let shortest = firstColumn(marks);
  for (let others = marks & (marks - 1); others; others &= others - 1)
    if (lengthAt(lengths, firstColumn(others)) < lengthAt(lengths, shortest)) shortest = firstColumn(others);
  return shortest;
}

const SQUARES = Int32Array.from(
  { length: 256 },
  (_, byte) => lengthAt(byte, 0) ** 2 + lengthAt(byte, 1) ** 2,
);
const sumOfSquares = (lengths: number): number =>
  SQUARES[lengths & 255] +
  SQUARES[(lengths >>> 8) & 255] +
  SQUARES[(lengths >>> 16) & 255] +
  SQUARES[lengths >>> 24];
