import { MOST_TRANSFERS, afterTransfer, transferSource, transferTarget, type ColumnRules } from './lengths';
import { transferMove, type CardMove } from './notation';

const START = -1;

/**
 * A breadth-first walk over the arrangements of the columns that transfers reach, nearest first.
 * The caller drives it, so it can stop at a goal or a cap, or pause. Its buffers are reused from walk to walk.
 */
export class TransferWalk {
  /** The lengths found so far; the first `count` are valid. */
  members = new Int32Array(256);
  count = 0;
  private expanded = 0;
  /** How each member was reached: the index of the one before it, then six bits for the packed transfer. */
  private via = new Int32Array(256);
  /** An open-addressed set of canonical lengths: key, then the number of the walk that wrote it. */
  private seen = new Int32Array(2048);
  private walkNumber = 0;
  private readonly transfers = new Int32Array(MOST_TRANSFERS);

  constructor(readonly rules: ColumnRules) {}

  begin(lengths: number): void {
    this.count = 0;
    this.expanded = 0;
    this.walkNumber++;
    this.add(lengths, START);
  }

  /** A further starting point, given before the walk goes on. */
  alsoBegin(lengths: number): void {
    this.add(lengths, START);
  }

  /** Walks on until member `index` exists; false if the class has no more. */
  reaches(index: number): boolean {
    while (index >= this.count && this.expanded < this.count) this.expand(this.expanded++);
    return index < this.count;
  }

  /** Walks on until it has met these lengths, columns on equal bases counting alike. False if it never does. */
  meets(lengths: number): boolean {
    const key = this.rules.canonical(lengths);
    while (this.seen[this.slotOf(key) + 1] !== this.walkNumber) {
      if (this.expanded === this.count) return false;
      this.expand(this.expanded++);
    }
    return true;
  }

  /** The shortest series of transfers to a member, and the starting point that it leaves from. */
  routeTo(index: number): { start: number; transfers: CardMove[] } {
    const transfers: CardMove[] = [];
    let member = index;
    while (this.via[member] !== START) {
      const via = this.via[member];
      transfers.unshift(transferMove(transferSource(via), transferTarget(via)));
      member = via >> 6;
    }
    return { start: this.members[member], transfers };
  }

  distanceTo(index: number): number {
    let distance = 0;
    for (let member = index; this.via[member] !== START; member = this.via[member] >> 6) distance++;
    return distance;
  }

  private expand(index: number): void {
    const lengths = this.members[index];
    const count = this.rules.listTransfers(lengths, this.transfers);
    for (let listed = 0; listed < count; listed++) {
      const transfer = this.transfers[listed];
      this.add(afterTransfer(lengths, transfer), (index << 6) | transfer);
    }
  }

  private add(lengths: number, via: number): void {
    if (!this.markSeen(lengths)) return;
    this.members[this.count] = lengths;
    this.via[this.count++] = via;
    if (this.count === this.members.length) this.grow();
  }

  private markSeen(lengths: number): boolean {
    const key = this.rules.canonical(lengths);
    const slot = this.slotOf(key);
    if (this.seen[slot + 1] === this.walkNumber) return false;
    this.seen[slot] = key;
    this.seen[slot + 1] = this.walkNumber;
    return true;
  }

  /** Where a key is, or would go. */
  private slotOf(key: number): number {
    const seen = this.seen;
    const mask = seen.length - 2;
    let slot = (Math.imul(key, 0x9e3779b1) >>> Math.clz32(mask)) & mask;
    while (seen[slot + 1] === this.walkNumber && seen[slot] !== key) slot = (slot + 2) & mask;
    return slot;
  }

  private grow(): void {
    this.members = doubled(this.members);
    this.via = doubled(this.via);
    this.seen = new Int32Array(this.seen.length * 2);
    for (let index = 0; index < this.count; index++) this.markSeen(this.members[index]);
  }
}

export function doubled(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}
