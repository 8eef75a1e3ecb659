import { columnsWith, firstColumn, withCardOn } from '../engine/lengths';
import { TransferWalk, doubled } from '../engine/walk';
import { KeySet } from './key-set';
import { DEAL, NO_SOURCE, dealSource } from './piles';
import type { SearchContext } from './problem';

/** Where the empty list of classes begins. */
export const NO_CLASSES = 0;
/** Stands for a deal where lists are kept by the rank played. */
const NO_RANK = 0;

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

  constructor(private readonly context: SearchContext) {
    this.walk = new TransferWalk(context.rules);
  }

  /** The entries of its largest table, for the memory cap. */
  get size(): number {
    return Math.max(this.idByLengths.size, this.listByPlay.size);
  }

  idOf(lengths: number): number {
    this.key[0] = this.context.rules.canonical(lengths);
    const known = this.idByLengths.get(this.key);
    return known >= 0 ? known : this.addClass(lengths);
  }

  memberOf(id: number): number {
    return this.members[this.starts[id]];
  }

  areAlike(lengths: number, other: number): boolean {
    return lengths === other || this.idOf(lengths) === this.idOf(other);
  }

  /**
   * Where the list begins of the classes that a play from this pile, or `DEAL`, leads to from a position.
   * Read it with `listed`, up to a 0.
   */
  after(states: Int32Array, at: number, id: number, pileOrDeal: number): number {
    const { stacks } = this.context;
    if (pileOrDeal === DEAL) {
      const canDeal =
        dealSource(states, at) !== NO_SOURCE && this.allowsDeal(id, stacks.topRanks(states, at));
      return canDeal ? this.listOf(id, NO_RANK) : NO_CLASSES;
    }
    const rank = stacks.top[states[at + pileOrDeal]];
    return (this.wanted[id] >> rank) & 1 ? this.listOf(id, rank) : NO_CLASSES;
  }

  listed(at: number): number {
    return this.lists[at];
  }

  /** Forgets every class, and keeps the memory. */
  clear(): void {
    this.count = 0;
    this.listsEnd = 1;
    this.idByLengths.clear();
    this.listByPlay.clear();
  }

  /**
   * A deal is open to a class if any member has no play. It leaves the columns alone, so all such deals lead to one
   * position.
   */
  private allowsDeal(id: number, topRanks: number): boolean {
    for (let at = this.starts[id]; at < this.starts[id + 1]; at++)
      if (!(this.context.rules.neededSet(this.members[at]) & topRanks)) return true;
    return false;
  }

  private listOf(id: number, rank: number): number {
    this.key[0] = id * 16 + rank;
    const known = this.listByPlay.get(this.key);
    if (known >= 0) return known;
    const first = this.listsEnd;
    if (rank === NO_RANK) this.append(id);
    else this.appendPlays(id, rank);
    this.append(0);
    this.key[0] = id * 16 + rank;
    this.listByPlay.add(this.key, first);
    return first;
  }

  private appendPlays(id: number, rank: number): void {
    const first = this.listsEnd;
    for (let at = this.starts[id]; at < this.starts[id + 1]; at++) {
      const columns = columnsWith(this.context.rules.needs(this.members[at]), rank);
      if (!columns) continue;
      // Safe to try one column only: the played card can be transferred straight on to any other that needs it.
      const next = this.idOf(withCardOn(this.members[at], firstColumn(columns)));
      let entry = first;
      while (entry < this.listsEnd && this.lists[entry] !== next) entry++;
      if (entry === this.listsEnd) this.append(next);
    }
  }

  private append(id: number): void {
    if (this.listsEnd === this.lists.length) this.lists = doubled(this.lists);
    this.lists[this.listsEnd++] = id;
  }

  private addClass(lengths: number): number {
    const { walk, key } = this;
    const { rules, clock } = this.context;
    this.count++;
    const id = this.count;
    if (id + 1 === this.starts.length) {
      this.starts = doubled(this.starts);
      this.wanted = doubled(this.wanted);
    }
    walk.begin(lengths);
    walk.reaches(Infinity);
    clock.visited += walk.count;
    this.wanted[id] = 0;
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
