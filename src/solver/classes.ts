import { columnsWith, firstColumn, withCardOn, type ColumnRules } from '../engine/lengths';
import { TransferWalk, doubled } from '../engine/walk';
import { KeySet } from './key-set';

/**
 * Transfer classes, each walked in full once and numbered from 1.
 *
 * Safe to treat a class as one position: a transfer can be reversed at once, since the column that it leaves then
 * needs the card that left. So every member reaches every other, and all are winnable or none is.
 */
export class Classes {
  /** The lengths of every class, one class after another. */
  private members = new Int32Array(1024);
  private starts = new Int32Array(256);
  /** For each class, one bit for each rank that some member needs. */
  private wanted = new Int32Array(256);
  private count = 0;
  private readonly idByLengths = new KeySet(1, 1);
  /** For each class and rank, where its list begins in `lists`. Each list ends in 0. */
  private readonly listByPlay = new KeySet(1, 1);
  private lists = new Int32Array(1024);
  private listsEnd = 1;
  private readonly walk: TransferWalk;
  private readonly key = new Int32Array(1);

  constructor(private readonly rules: ColumnRules) {
    this.walk = new TransferWalk(rules);
  }

  /** The entries of its largest table, for the memory cap. */
  get size(): number {
    return Math.max(this.idByLengths.size, this.listByPlay.size);
  }

  idOf(lengths: number): number {
    this.key[0] = this.rules.canonical(lengths);
    const known = this.idByLengths.get(this.key);
    return known >= 0 ? known : this.addClass(lengths);
  }

  memberOf(id: number): number {
    return this.members[this.starts[id]];
  }

  wants(id: number, rank: number): boolean {
    return ((this.wanted[id] >> rank) & 1) === 1;
  }

  /** A deal is open to a class if any member has no play. It leaves the columns alone, so all such deals lead to one position. */
  allowsDeal(id: number, topRanks: number): boolean {
    for (let at = this.starts[id]; at < this.starts[id + 1]; at++)
      if (!(this.rules.neededSet(this.members[at]) & topRanks)) return true;
    return false;
  }

  /** Where the list begins of the classes that a play of this rank leads to. Read it with `listed`. */
  afterPlay(id: number, rank: number): number {
    this.key[0] = id * 16 + rank;
    const known = this.listByPlay.get(this.key);
    if (known >= 0) return known;
    const first = this.listsEnd;
    for (let at = this.starts[id]; at < this.starts[id + 1]; at++) {
      const columns = columnsWith(this.rules.needs(this.members[at]), rank);
      if (!columns) continue;
      // Safe to try one column only: the played card can be transferred straight on to any other that needs it.
      const next = this.idOf(withCardOn(this.members[at], firstColumn(columns)));
      let entry = first;
      while (entry < this.listsEnd && this.lists[entry] !== next) entry++;
      if (entry === this.listsEnd) this.append(next);
    }
    this.append(0);
    this.key[0] = id * 16 + rank;
    this.listByPlay.add(this.key, first);
    return first;
  }

  listed(at: number): number {
    return this.lists[at];
  }

  private append(id: number): void {
    if (this.listsEnd === this.lists.length) this.lists = doubled(this.lists);
    this.lists[this.listsEnd++] = id;
  }

  private addClass(lengths: number): number {
    const { walk, rules, key } = this;
    const id = ++this.count;
    if (id + 1 === this.starts.length) {
      this.starts = doubled(this.starts);
      this.wanted = doubled(this.wanted);
    }
    walk.begin(lengths);
    walk.reaches(Infinity);
    const start = this.starts[id];
    this.starts[id + 1] = start + walk.count;
    while (this.members.length < start + walk.count) this.members = doubled(this.members);
    for (let index = 0; index < walk.count; index++) {
      this.members[start + index] = walk.members[index];
      this.wanted[id] |= rules.neededSet(walk.members[index]);
      key[0] = rules.canonical(walk.members[index]);
      this.idByLengths.add(key, id);
    }
    return id;
  }
}
