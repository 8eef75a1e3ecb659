import { Classes } from './classes';
import { Endings, LONGEST_LOOK } from './ending';
import { KeySet } from './key-set';
import { DEAL, LAST_DEAL_USED, NO_SOURCE, STATE_SIZE, copyState, dealSource, isCleared } from './piles';
import type { Problem, Stride } from './problem';

export type ProofState = 'running' | 'won' | 'lost' | 'outOfMemory';

/** Table sizes that keep the whole solver under its cap of 256 MB. Both lie just short of a doubling. */
export interface ProofLimits {
  positions: number;
  classEntries: number;
}
const LIMITS: ProofLimits = { positions: 1_500_000, classEntries: 1_400_000 };

/** 88 plays, three deals and the start. */
const MAX_DEPTH = 92;
const KEY_WORDS = 5;
const ID_LIMIT = 1 << 16;
/** The first look at an ending, in positions. Each later one is four times as long, once the forward search has spent about as much. */
const FIRST_LOOK = 256;

/**
 * Exhaustive depth-first search from class to class. It can pause and go on.
 *
 * It drops only what is argued safe beside the code: the piles' kings (piles.ts), swaps of columns on equal bases
 * (engine/lengths.ts), rearrangements within a class (classes.ts), dead endings (ending.ts), and positions seen before. That last is safe
 * because every step uses up a card or a deal: a position seen before is not on the current path, so it has been
 * searched to the end or follows a dead ending, and it does not win.
 */
export class Proof {
  state: ProofState = 'running';
  private readonly classes: Classes;
  private readonly endings: Endings;
  /** Where on the path the last deal went, what had been seen by then, and the length of the next look at its ending. */
  private ending?: { depth: number; seenBefore: number; look: number };
  private readonly seen = new KeySet(KEY_WORDS, 0);
  private readonly key = new Int32Array(KEY_WORDS);
  private depth = 0;
  /* The path: for each depth its piles, its class, the step being tried, and the place in that step's list of classes. */
  private readonly piles = new Int32Array((MAX_DEPTH + 1) * STATE_SIZE);
  private readonly classIds = new Int32Array(MAX_DEPTH + 1);
  private readonly steps = new Int32Array(MAX_DEPTH + 1).fill(-1);
  private readonly cursors = new Int32Array(MAX_DEPTH + 1);

  constructor(
    private readonly problem: Problem,
    private readonly limits = LIMITS,
  ) {
    this.classes = new Classes(problem.rules);
    this.endings = new Endings(problem);
    copyState(problem.piles, 0, this.piles, 0);
    this.classIds[0] = this.classes.idOf(problem.lengths);
    if (isCleared(this.piles, 0)) this.state = 'won';
  }

  get visited(): number {
    return this.seen.size + this.endings.visited;
  }

  run(deadline: number): ProofState {
    for (let turn = 1; this.state === 'running'; turn++) {
      if (this.seen.size > this.limits.positions || this.classes.size > this.limits.classEntries)
        this.state = 'outOfMemory';
      else if ((turn & 15) === 0 && this.problem.clock.now() > deadline) break;
      else this.advance();
    }
    return this.state;
  }

  /** The winning line, once the state is "won". */
  strides(): Stride[] {
    return Array.from({ length: this.depth }, (_, depth) => ({
      step: this.steps[depth],
      lengths: this.classes.memberOf(this.classIds[depth + 1]),
    }));
  }

  private advance(): void {
    const { piles, depth } = this;
    if (this.isEndingDead()) return this.backOutOf(this.ending!.depth);
    const next = this.nextClass();
    if (!next) return this.backOutOf(depth);
    const child = (depth + 1) * STATE_SIZE;
    copyState(piles, depth * STATE_SIZE, piles, child);
    this.problem.stacks.apply(piles, child, this.steps[depth]);
    if (!this.markSeen(child, next)) return;
    this.problem.clock.visited++;
    this.depth++;
    this.classIds[depth + 1] = next;
    this.steps[depth + 1] = -1;
    this.cursors[depth + 1] = 0;
    if (isCleared(piles, child)) this.state = 'won';
  }

  private backOutOf(depth: number): void {
    if (this.ending?.depth === depth) this.ending = undefined;
    this.depth = depth - 1;
    if (this.depth < 0) this.state = 'lost';
  }

  /** Whether the first position on the path with no deal left has just been proved lost. */
  private isEndingDead(): boolean {
    if (!this.ending && dealSource(this.piles, this.depth * STATE_SIZE) !== NO_SOURCE) return false;
    const ending = (this.ending ??= { depth: this.depth, seenBefore: this.seen.size, look: FIRST_LOOK });
    if (ending.look > LONGEST_LOOK || 8 * (this.seen.size - ending.seenBefore) < ending.look - FIRST_LOOK)
      return false;
    const dead = this.endings.isDead(this.piles, ending.depth * STATE_SIZE, ending.look);
    ending.look *= 4;
    return dead;
  }

  /** Moves on to the current position's next step, and gives the class that it leads to; 0 when none is left. */
  private nextClass(): number {
    const { classes, steps, cursors, piles, depth } = this;
    const { stacks } = this.problem;
    const at = depth * STATE_SIZE;
    const id = this.classIds[depth];
    while (!classes.listed(cursors[depth])) {
      const step = ++steps[depth];
      if (step > DEAL) return 0;
      if (step === DEAL)
        return dealSource(piles, at) !== NO_SOURCE && classes.allowsDeal(id, stacks.topRanks(piles, at))
          ? id
          : 0;
      const rank = stacks.top[piles[at + step]];
      if (classes.wants(id, rank)) cursors[depth] = classes.afterPlay(id, rank);
    }
    return classes.listed(cursors[depth]++);
  }

  private markSeen(at: number, classId: number): boolean {
    const { piles, key } = this;
    key[0] = classId * 2 + piles[at + LAST_DEAL_USED];
    for (let pile = 0; pile < 8; pile += 2) {
      // Ids are packed two to a word. One that does not fit ends the proof, rather than risk a false match.
      if ((piles[at + pile] | piles[at + pile + 1]) >= ID_LIMIT) this.state = 'outOfMemory';
      key[1 + (pile >> 1)] = piles[at + pile] | (piles[at + pile + 1] << 16);
    }
    return this.seen.add(key);
  }
}
