import { ColumnRules, columnsWith, firstColumn, lengthAt, withCardOn } from '../../src/engine/lengths';
import { playMove, type Move } from '../../src/engine/notation';
import type { Position } from '../../src/engine/position';
import { TransferWalk } from '../../src/engine/walk';
import { DEAL, NO_SOURCE, STATE_SIZE, copyState, dealSource, isCleared } from '../../src/solver/piles';
import { problemOf, type Problem } from '../../src/solver/problem';
import { USUAL_HABITS, type Habits } from './habits';
import { RulesOfThumb } from './thumb';

/** Plays or deals that the player thinks through, the one being chosen included. */
const LOOK_AHEAD = 2;
/** Each choice's cost is blurred by up to this much. */
const CHANCE = 12;
const DEAD_END = 1000;
/** Worse than any play that does not stall at once, and better than one that does. */
const UNSEEN_DEAL = DEAD_END - 2 * CHANCE;
/** A column of this length lacks only its king. */
const FINISHED = 12;

/** The columns as a player sees them who never takes a card off a finished one. */
class RulesWithoutBorrowing extends ColumnRules {
  override movable(lengths: number): number {
    let ranks = super.movable(lengths);
    for (let column = 0; column < 8; column++)
      if (lengthAt(lengths, column) >= FINISHED) ranks &= ~(15 << (4 * column));
    return ranks;
  }
}

/** A modelled player: a short look-ahead, rules of thumb, some chance in its choices, and no undo. */
export class ModelledPlayer {
  private readonly problem: Problem;
  private readonly thumb: RulesOfThumb;
  /** One for each depth of the look-ahead. */
  private readonly walks: TransferWalk[];
  private readonly reachWalk: TransferWalk;
  private readonly piles = new Int32Array(STATE_SIZE * (LOOK_AHEAD + 1));
  /** `member` is the arrangement, in the first walk, from which the step is made. */
  private choice = { step: 0, lengths: 0, member: 0 };

  constructor(
    position: Position,
    private readonly random: () => number,
    private readonly habits: Habits = USUAL_HABITS,
  ) {
    this.problem = problemOf(position);
    this.thumb = new RulesOfThumb(this.problem, habits);
    const rules = habits.borrows ? this.problem.rules : new RulesWithoutBorrowing(this.problem.rules.bases);
    this.walks = Array.from({ length: LOOK_AHEAD }, () => new TransferWalk(rules));
    this.reachWalk = new TransferWalk(rules);
  }

  /** One try from the start. True if it wins. */
  play(): boolean {
    return this.playOut();
  }

  /** One try from the start, with its moves. They end when the player is stuck or only kings are left. */
  playGame(): { won: boolean; moves: Move[] } {
    const moves: Move[] = [];
    const won = this.playOut(moves);
    return { won, moves };
  }

  winsOf(tries: number): number {
    let wins = 0;
    for (let attempt = 0; attempt < tries; attempt++) wins += Number(this.play());
    return wins;
  }

  private playOut(moves?: Move[]): boolean {
    copyState(this.problem.piles, 0, this.piles, 0);
    let lengths = this.problem.lengths;
    while (!isCleared(this.piles, 0)) {
      const seesStep =
        this.think(0, lengths, this.habits.transfersSeen) < Infinity ||
        this.think(0, lengths, Infinity) < Infinity;
      if (!seesStep) return false;
      moves?.push(...this.movesOfChoice());
      this.problem.stacks.apply(this.piles, 0, this.choice.step);
      lengths = this.choice.lengths;
    }
    return true;
  }

  /** The transfers that lead to the chosen play or deal, and then that move. */
  private movesOfChoice(): Move[] {
    const { step, lengths, member } = this.choice;
    const walk = this.walks[0];
    const { transfers } = walk.routeTo(member);
    if (step === DEAL) return [...transfers, 'deal'];
    // Only the column that took the card differs between the two arrangements.
    return [...transfers, playMove(step, firstColumn(lengths ^ walk.members[member]))];
  }

  /** The least cost that the look-ahead finds, or Infinity if it sees no step. At depth 0 it also sets `choice`. */
  private think(depth: number, start: number, transfersSeen: number): number {
    const { rules, stacks } = this.problem;
    const walk = this.walks[depth];
    const at = depth * STATE_SIZE;
    const tops = stacks.topRanks(this.piles, at);
    const inReach = depth === 0 && this.habits.cutOff ? this.ranksInReach(start) : 0;
    let least = Infinity;
    const consider = (step: number, lengths: number, member: number): void => {
      let cost = this.costAfter(depth, step, lengths);
      if (depth === 0) cost += CHANCE * this.random();
      if (inReach && step !== DEAL) cost += this.habits.cutOff * this.pilesCutOff(step, inReach, lengths);
      if (cost >= least) return;
      least = cost;
      if (depth === 0) this.choice = { step, lengths, member };
    };
    // Each pile's card is tried once for each column that can be made to take it.
    const tried = [0, 0, 0, 0, 0, 0, 0, 0];
    let mayDeal = dealSource(this.piles, at) !== NO_SOURCE;
    walk.begin(start);
    for (let member = 0; walk.reaches(member) && walk.distanceTo(member) <= transfersSeen; member++) {
      const lengths = walk.members[member];
      if (mayDeal && !(rules.neededSet(lengths) & tops)) {
        mayDeal = false;
        consider(DEAL, lengths, member);
      }
      for (let pile = 0; pile < 8; pile++) {
        const stack = this.piles[at + pile];
        if (!stack) continue;
        const untried = columnsWith(rules.needs(lengths), stacks.top[stack]) & ~tried[pile];
        tried[pile] |= untried;
        for (let columns = untried; columns; columns &= columns - 1)
          consider(pile, withCardOn(lengths, firstColumn(columns)), member);
      }
    }
    return least;
  }

  private costAfter(depth: number, step: number, lengths: number): number {
    if (step === DEAL && !this.habits.looksAtDeal) return UNSEEN_DEAL;
    const next = (depth + 1) * STATE_SIZE;
    copyState(this.piles, depth * STATE_SIZE, this.piles, next);
    this.problem.stacks.apply(this.piles, next, step);
    if (isCleared(this.piles, next)) return -DEAD_END;
    if (depth + 1 === LOOK_AHEAD) return this.thumb.costOf(this.piles, next, lengths);
    const ahead = this.think(depth + 1, lengths, this.habits.transfersSeen);
    return ahead === Infinity ? DEAD_END : ahead;
  }

  /** One bit for each rank that a column needs, now or after a series that the player sees. */
  private ranksInReach(lengths: number): number {
    const walk = this.reachWalk;
    let ranks = 0;
    walk.begin(lengths);
    for (let member = 0; walk.reaches(member); member++) {
      if (walk.distanceTo(member) > this.habits.transfersSeen) break;
      ranks |= walk.rules.neededSet(walk.members[member]);
    }
    return ranks;
  }

  /** How many other piles had their top card in reach before a play that left these lengths, and have not now. */
  private pilesCutOff(played: number, inReachBefore: number, lengths: number): number {
    const { top } = this.problem.stacks;
    const lostRanks = inReachBefore & ~this.ranksInReach(lengths);
    let count = 0;
    for (let pile = 0; pile < 8; pile++)
      if (pile !== played && this.piles[pile]) count += (lostRanks >> top[this.piles[pile]]) & 1;
    return count;
  }
}
