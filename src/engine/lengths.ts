import { KING, rankInColumn } from './cards';
import type { Position } from './position';

/*
 * A column is its base and its length, and bases never change. So searches over transfers hold all eight
 * columns in one 32-bit integer of "lengths": four bits a column, column a lowest.
 */

export const lengthAt = (lengths: number, column: number): number => (lengths >>> (4 * column)) & 15;
export const withCardOn = (lengths: number, column: number): number => (lengths + (1 << (4 * column))) | 0;
export const withCardOff = (lengths: number, column: number): number => (lengths - (1 << (4 * column))) | 0;

export function packLengths(position: Position): number {
  let lengths = 0;
  for (const [index, column] of position.columns.entries()) lengths |= column.length << (4 * index);
  return lengths;
}

/** No list of transfers is longer than one from each column to each other. */
export const MOST_TRANSFERS = 8 * 7;

/* A packed transfer is the index of its source column times eight, plus that of its target. */
export const transferSource = (transfer: number): number => (transfer >> 3) & 7;
export const transferTarget = (transfer: number): number => transfer & 7;
export const afterTransfer = (lengths: number, transfer: number): number =>
  withCardOn(withCardOff(lengths, transferSource(transfer)), transferTarget(transfer));

/** Marks the columns whose four bits in `ranks` equal `rank`. Read the marks with `firstColumn`. */
export function columnsWith(ranks: number, rank: number): number {
  const differing = ranks ^ Math.imul(rank, 0x11111111);
  return ~(((differing & 0x77777777) + 0x77777777) | differing) & 0x88888888;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
export const firstColumn = (marks: number): number => lowestBit(marks) >> 2;

/** The columns' rules for one set of bases, looked up two columns (one byte of lengths) at a time. */
export class ColumnRules {
  private readonly neededRanks = new Int32Array(1024);
  private readonly lastRanks = new Int32Array(1024);
  private readonly neededSets = new Int32Array(1024);
  private readonly lastSets = new Int32Array(1024);
  /** Pairs of columns on equal bases, as bit offsets. */
  private readonly twins: number[] = [];

  constructor(readonly bases: readonly number[]) {
    bases.forEach((base, column) => {
      for (let byte = 0; byte < 256; byte++) {
        const length = lengthAt(byte, column & 1);
        const entry = (column >> 1) * 256 + byte;
        if (length < KING) {
          this.neededRanks[entry] |= rankInColumn(base, length + 1) << (4 * column);
          this.neededSets[entry] |= 1 << rankInColumn(base, length + 1);
        }
        if (length > 1) {
          this.lastRanks[entry] |= rankInColumn(base, length) << (4 * column);
          this.lastSets[entry] |= 1 << rankInColumn(base, length);
        }
      }
      for (let other = column + 1; other < bases.length; other++)
        if (bases[other] === base) this.twins.push(4 * column, 4 * other);
    });
  }

  /** Each column's need, four bits a column; 0 if it is complete. */
  needs(lengths: number): number {
    return lookUp(this.neededRanks, lengths);
  }

  /** Each column's last card, four bits a column; 0 for a lone base, which never moves. */
  movable(lengths: number): number {
    return lookUp(this.lastRanks, lengths);
  }

  /** One bit for each rank that some column needs. */
  neededSet(lengths: number): number {
    return lookUp(this.neededSets, lengths);
  }

  /** One bit for each rank that can be transferred. */
  transferableSet(lengths: number): number {
    return lookUp(this.neededSets, lengths) & lookUp(this.lastSets, lengths);
  }

  /** Writes every legal transfer into `transfers`, packed, and gives their number. */
  listTransfers(lengths: number, transfers: Int32Array): number {
    const needs = this.needs(lengths);
    const movable = this.movable(lengths);
    let count = 0;
    for (let ranks = this.transferableSet(lengths); ranks; ranks &= ranks - 1) {
      const rank = lowestBit(ranks);
      for (let sources = columnsWith(movable, rank); sources; sources &= sources - 1) {
        for (let targets = columnsWith(needs, rank); targets; targets &= targets - 1)
          transfers[count++] = firstColumn(sources) * 8 + firstColumn(targets);
      }
    }
    return count;
  }

  /**
   * The same for arrangements that differ only by swapping columns on equal bases.
   * Safe to merge them: such columns take the same ranks in the same order, and no rule names a column.
   */
  canonical(lengths: number): number {
    const twins = this.twins;
    let sorted = lengths;
    for (let pair = 0; pair < twins.length; pair += 2) {
      const first = (sorted >>> twins[pair]) & 15;
      const second = (sorted >>> twins[pair + 1]) & 15;
      const swap = (first ^ second) & ((first - second) >> 31);
      sorted ^= (swap << twins[pair]) | (swap << twins[pair + 1]);
    }
    return sorted;
  }
}

const lookUp = (table: Int32Array, lengths: number): number =>
  table[lengths & 255] |
  table[256 + ((lengths >>> 8) & 255)] |
  table[512 + ((lengths >>> 16) & 255)] |
  table[768 + (lengths >>> 24)];

export const rulesOf = (position: Position): ColumnRules =>
  new ColumnRules(position.columns.map((column) => column[0].rank));
