import { columnsWith, firstColumn, withCardOn } from '../../src/engine/lengths';
import type { Position } from '../../src/engine/position';
import { scramble } from '../../src/engine/random';
import { TransferWalk } from '../../src/engine/walk';
import { DEAL, NO_SOURCE, dealSource, hashOfState, isCleared } from '../../src/solver/piles';
import { problemOf, type PackedPosition, type Problem } from '../../src/solver/problem';

/** A play or a deal, after the fewest transfers that allow it. */
export interface Turn extends PackedPosition {
  readonly transfers: number;
  readonly isDeal: boolean;
}

/** A hash of 53 bits. Among the few thousand positions of a board, two share one about once in a billion boards. */
const keyOf = ({ piles, lengths }: PackedPosition): number =>
  (hashOfState(piles, 0) ^ lengths) * 2 ** 21 + (scramble(lengths) >>> 11);

export const isOver = ({ piles }: PackedPosition): boolean => isCleared(piles, 0);

/** The ways to play one board. */
export class Ways {
  readonly start: Problem;
  private readonly walk: TransferWalk;

  constructor(position: Position) {
    this.start = problemOf(position);
    this.walk = new TransferWalk(this.start.rules);
  }

  cardsLeft = ({ piles }: PackedPosition): number => this.start.stacks.cardsLeft(piles, 0);

  /** The turns within so many transfers, nearest first; or only the nearest, however far those are. */
  turnsFrom({ piles, lengths }: PackedPosition, within: number | 'nearest'): Turn[] {
    const { walk } = this;
    const { rules, stacks } = this.start;
    const tops = stacks.topRanks(piles, 0);
    const turns: Turn[] = [];
    const reached = [0, 0, 0, 0, 0, 0, 0, 0];
    let mayDeal = dealSource(piles, 0) !== NO_SOURCE;
    walk.begin(lengths);
    for (let member = 0; walk.reaches(member); member++) {
      const transfers = walk.distanceTo(member);
      if (transfers > (within === 'nearest' ? (turns[0]?.transfers ?? Infinity) : within)) break;
      const arranged = walk.members[member];
      const add = (step: number, after: number): void => {
        const next = piles.slice();
        stacks.apply(next, 0, step);
        turns.push({ piles: next, lengths: after, transfers, isDeal: step === DEAL });
      };
      if (mayDeal && !(rules.neededSet(arranged) & tops)) {
        mayDeal = false;
        add(DEAL, arranged);
      }
      const needs = rules.needs(arranged);
      for (let pile = 0; pile < 8; pile++) {
        const fresh = piles[pile] && columnsWith(needs, stacks.top[piles[pile]]) & ~reached[pile];
        reached[pile] |= fresh;
        for (let columns = fresh; columns; columns &= columns - 1)
          add(pile, withCardOn(arranged, firstColumn(columns)));
      }
      if (member === 0 && (within === 0 || (within === 'nearest' && turns.length > 0))) break;
    }
    return turns;
  }

  /** One try by the careless player, who takes any of the turns that the fewest transfers reach. */
  carelessTry(random: () => number): { won: boolean; transfers: number } {
    let at: PackedPosition = this.start;
    let transfers = 0;
    while (!isOver(at)) {
      const turns = this.turnsFrom(at, 'nearest');
      if (turns.length === 0) return { won: false, transfers };
      const turn = turns[Math.floor(random() * turns.length)];
      transfers += turn.transfers;
      at = turn;
    }
    return { won: true, transfers };
  }

  /** The careless player's exact chance of a win. */
  carelessChance(): number {
    return remembering<number>(20_000, (at, chanceAt) => {
      if (isOver(at)) return 1;
      const turns = this.turnsFrom(at, 'nearest');
      return turns.reduce((chance, turn) => chance + chanceAt(turn) / turns.length, 0);
    })(this.start);
  }

  /** Says whether a position can be won with at most so many transfers before each play or deal. */
  winsWithin(transfers: number, mostPositions: number): (at: PackedPosition) => boolean {
    return remembering<boolean>(
      mostPositions,
      (at, wins) => isOver(at) || this.turnsFrom(at, transfers).some(wins),
    );
  }
}

/** Thrown for a board with more ways than are worth going through. */
export class TooWide extends Error {}

type Valuer<T> = (at: PackedPosition) => T;

function remembering<T>(
  mostPositions: number,
  workOut: (at: PackedPosition, valueAt: Valuer<T>) => T,
): Valuer<T> {
  const known = new Map<number, T>();
  return function valueAt(at) {
    const key = keyOf(at);
    if (!known.has(key)) {
      if (known.size > mostPositions) throw new TooWide();
      known.set(key, workOut(at, valueAt));
    }
    return known.get(key)!;
  };
}
