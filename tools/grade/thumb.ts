import { KING, rankInColumn } from '../../src/engine/cards';
import { lengthAt } from '../../src/engine/lengths';
import { LAST_DEAL_USED } from '../../src/solver/piles';
import type { Problem } from '../../src/solver/problem';
import type { Habits } from './habits';

/** The distance to a rank that a column already holds. */
const NEVER = 13;
const CARDS_A_DEAL = 7;

const entryOf = (column: number, length: number, rank: number): number => (column * 16 + length) * 16 + rank;

/** Judges a position at a glance, as a cost: the lower, the better. */
export class RulesOfThumb {
  /** For each column, length and rank: how many cards the column needs before that rank, and after it. */
  private readonly before = new Int8Array(8 * 16 * 16).fill(NEVER);
  private readonly after = new Int8Array(8 * 16 * 16).fill(NEVER);
  /** For each rank, the least of those two numbers over the columns of the position being judged. */
  private readonly soonest = new Int8Array(16);
  private readonly latest = new Int8Array(16);

  constructor(
    private readonly problem: Problem,
    private readonly habits: Habits,
  ) {
    problem.rules.bases.forEach((base, column) => {
      for (let length = 1; length < 12; length++) {
        for (let slot = length + 1; slot <= 12; slot++) {
          const entry = entryOf(column, length, rankInColumn(base, slot));
          this.before[entry] = slot - length - 1;
          this.after[entry] = 12 - slot;
        }
      }
    });
  }

  /** The cost of the pile state at `at` in `piles`, with these columns. */
  costOf(piles: Int32Array, at: number, lengths: number): number {
    const { habits } = this;
    let cost = this.costOfColumns(lengths);
    for (let pile = 0; pile < 8; pile++) {
      const size = this.sizeOf(piles[at + pile]);
      const pileCost = this.costOfPile(piles[at + pile], size);
      const isDealable = pile === 0 || (pile === 1 && !piles[at + LAST_DEAL_USED]);
      const deals = pile === 0 ? Math.ceil(size / CARDS_A_DEAL) : 1;
      cost += isDealable ? habits.dealable * pileCost - habits.dealInHand * deals : pileCost;
    }
    return cost;
  }

  /** Also fills in `soonest` and `latest`, which the piles' costs rest on. */
  private costOfColumns(lengths: number): number {
    const { soonest, latest, habits } = this;
    soonest.fill(NEVER);
    latest.fill(NEVER);
    let cost = 0;
    for (let column = 0; column < 8; column++) {
      const length = lengthAt(lengths, column);
      const row = entryOf(column, length, 0);
      cost += habits.longColumn * length * length;
      for (let rank = 1; rank < KING; rank++) {
        soonest[rank] = Math.min(soonest[rank], this.before[row + rank]);
        latest[rank] = Math.min(latest[rank], this.after[row + rank]);
      }
    }
    for (let rank = 1; rank < KING; rank++) if (soonest[rank] === 0) cost -= habits.variedNeeds;
    return cost;
  }

  private sizeOf(stack: number): number {
    const { below } = this.problem.stacks;
    let size = 0;
    for (let id = stack; id; id = below[id]) size++;
    return size;
  }

  private costOfPile(stack: number, size: number): number {
    const { soonest, latest, habits } = this;
    const { top, below } = this.problem.stacks;
    let cost = habits.tallPile * size * size;
    let longestWait = 0;
    let depth = 0;
    for (let id = stack; id; id = below[id]) {
      const rank = top[id];
      const cardsUnder = size - 1 - depth;
      longestWait = Math.max(longestWait, soonest[rank]);
      cost += habits.buried * (longestWait - soonest[rank]);
      cost += habits.lateAtBottom * (depth + 2) * Math.max(0, latest[rank] - cardsUnder);
      depth++;
    }
    return cost;
  }
}
