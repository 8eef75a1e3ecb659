import { rankInColumn } from '../../src/engine/cards';
import { columnsWith, firstColumn, lengthAt, withCardOn } from '../../src/engine/lengths';
import { playMove, type Move } from '../../src/engine/notation';
import type { Position } from '../../src/engine/position';
import { TransferWalk } from '../../src/engine/walk';
import {
  DEAL,
  LAST_DEAL_USED,
  NO_SOURCE,
  STATE_SIZE,
  copyState,
  dealSource,
  isCleared,
} from '../../src/solver/piles';
import { problemOf, type Problem } from '../../src/solver/problem';

/** Plays or deals that the player thinks through, the one being chosen included. */
const LOOK_AHEAD = 2;
/** The longest series of transfers that the player sees. A stalled player searches on, as the board's marks would lead one to. */
const TRANSFERS_SEEN = 2;
/** Each choice's cost is blurred by up to this much. */
const CHANCE = 12;
const DEAD_END = 1000;

/** Rules of thumb, as costs. They owe nothing to the solver's network, so new weights leave the grades true. */
const THUMB = {
  tallPile: 0.3,
  longColumn: 0.1,
  buried: 1,
  lateAtBottom: 0.35,
  variedNeeds: 1.5,
  dealInHand: 5,
  dealable: 0.25,
};

/** A modelled player: a short look-ahead, rules of thumb, some chance in its choices, and no undo. */
export class ModelledPlayer {
  private readonly problem: Problem;
  private readonly walks: TransferWalk[];
  private readonly piles = new Int32Array(STATE_SIZE * (LOOK_AHEAD + 1));
  /** For each column, length and rank: the cards that the column needs before that rank, and after it. 13 if it has the rank. */
  private readonly before = new Int8Array(8 * 16 * 16).fill(13);
  private readonly after = new Int8Array(8 * 16 * 16).fill(13);
  private readonly soonest = new Int8Array(16);
  private readonly latest = new Int8Array(16);
  /** `member` is the arrangement, in the first walk, from which the step is made. */
  private choice = { step: 0, lengths: 0, member: 0 };

  constructor(
    position: Position,
    private readonly random: () => number,
  ) {
    this.problem = problemOf(position);
    this.walks = Array.from({ length: LOOK_AHEAD }, () => new TransferWalk(this.problem.rules));
    this.problem.rules.bases.forEach((base, column) => {
      for (let length = 1; length < 12; length++) {
        for (let slot = length + 1; slot <= 12; slot++) {
          const at = (column * 16 + length) * 16 + rankInColumn(base, slot);
          this.before[at] = slot - length - 1;
          this.after[at] = 12 - slot;
        }
      }
    });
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

  private playOut(moves?: Move[]): boolean {
    copyState(this.problem.piles, 0, this.piles, 0);
    let lengths = this.problem.lengths;
    while (!isCleared(this.piles, 0)) {
      const seesStep =
        this.think(0, lengths, TRANSFERS_SEEN) < Infinity || this.think(0, lengths, Infinity) < Infinity;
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

  winsOf(tries: number): number {
    let wins = 0;
    for (let attempt = 0; attempt < tries; attempt++) wins += Number(this.play());
    return wins;
  }

  /** The least cost that the look-ahead finds, or Infinity if it sees no step. At depth 0 it also sets `choice`. */
  private think(depth: number, start: number, transfersSeen: number): number {
    const { rules, stacks } = this.problem;
    const [walk, at] = [this.walks[depth], depth * STATE_SIZE];
    const tops = stacks.topRanks(this.piles, at);
    let least = Infinity;
    const consider = (step: number, lengths: number, member: number): void => {
      const cost = this.costAfter(depth, step, lengths) + (depth === 0 ? CHANCE * this.random() : 0);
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
        if (!this.piles[at + pile]) continue;
        for (
          let columns = columnsWith(rules.needs(lengths), stacks.top[this.piles[at + pile]]) & ~tried[pile];
          columns;
          columns &= columns - 1
        ) {
          tried[pile] |= columns & -columns;
          consider(pile, withCardOn(lengths, firstColumn(columns)), member);
        }
      }
    }
    return least;
  }

  private costAfter(depth: number, step: number, lengths: number): number {
    const next = (depth + 1) * STATE_SIZE;
    copyState(this.piles, depth * STATE_SIZE, this.piles, next);
    this.problem.stacks.apply(this.piles, next, step);
    if (isCleared(this.piles, next)) return -DEAD_END;
    if (depth + 1 === LOOK_AHEAD) return this.judge(next, lengths);
    const ahead = this.think(depth + 1, lengths, TRANSFERS_SEEN);
    return ahead === Infinity ? DEAD_END : ahead;
  }

  private judge(at: number, lengths: number): number {
    const { soonest, latest, piles } = this;
    const { top, below } = this.problem.stacks;
    soonest.fill(13);
    latest.fill(13);
    let cost = 0;
    for (let column = 0; column < 8; column++) {
      const length = lengthAt(lengths, column);
      cost += THUMB.longColumn * length * length;
      for (let rank = 1, row = (column * 16 + length) * 16; rank < 13; rank++) {
        soonest[rank] = Math.min(soonest[rank], this.before[row + rank]);
        latest[rank] = Math.min(latest[rank], this.after[row + rank]);
      }
    }
    for (let rank = 1; rank < 13; rank++) if (soonest[rank] === 0) cost -= THUMB.variedNeeds;
    for (let pile = 0; pile < 8; pile++) {
      let size = 0;
      for (let id = piles[at + pile]; id; id = below[id]) size++;
      let pileCost = THUMB.tallPile * size * size;
      for (let id = piles[at + pile], depth = 0, longestWait = 0; id; id = below[id], depth++) {
        longestWait = Math.max(longestWait, soonest[top[id]]);
        pileCost += THUMB.buried * (longestWait - soonest[top[id]]);
        pileCost += THUMB.lateAtBottom * (depth + 2) * Math.max(0, latest[top[id]] - (size - 1 - depth));
      }
      const dealable = pile === 0 || (pile === 1 && !piles[at + LAST_DEAL_USED]);
      cost += dealable
        ? THUMB.dealable * pileCost - THUMB.dealInHand * (pile === 0 ? Math.ceil(size / 7) : 1)
        : pileCost;
    }
    return cost;
  }
}
