import { isKing } from './cards';
import { columnsWith, firstColumn, packLengths, rulesOf } from './lengths';
import { playMove, type CardMove } from './notation';
import type { Position } from './position';
import { TransferWalk } from './walk';

/** The fewest transfers after which a pile's top card can be played, and that play. */
export interface Series {
  readonly pile: number;
  readonly transfers: readonly CardMove[];
  readonly play: CardMove;
}

/** One bit for each rank, kings aside, that lies on top of a pile. */
function topRanks(position: Position): number {
  let ranks = 0;
  for (const [top] of position.piles) if (top && !isKing(top)) ranks |= 1 << top.rank;
  return ranks;
}

/** Looks for the series that free the top cards which no column needs now. It works in slices, so that no caller stalls. */
export class SeriesSearch {
  /** Shortest first. */
  readonly found: Series[] = [];
  done = false;
  private readonly walk: TransferWalk;
  private sought: number;
  private next = 1;

  constructor(readonly position: Position) {
    this.walk = new TransferWalk(rulesOf(position));
    this.walk.begin(packLengths(position));
    this.sought = topRanks(position) & ~this.walk.rules.neededSet(packLengths(position));
  }

  /** Looks at up to this many more arrangements. */
  advance(arrangements: number): this {
    const end = this.next + arrangements;
    while (this.next < end && !this.done) {
      if (this.sought && this.walk.reaches(this.next)) this.lookAt(this.next);
      else this.done = true;
      this.next++;
    }
    return this;
  }

  private lookAt(index: number): void {
    const lengths = this.walk.members[index];
    const freed = this.sought & this.walk.rules.neededSet(lengths);
    if (!freed) return;
    this.sought &= ~freed;
    const { transfers } = this.walk.routeTo(index);
    this.position.piles.forEach(([top], pile) => {
      if (!top || !((freed >> top.rank) & 1)) return;
      const column = firstColumn(columnsWith(this.walk.rules.needs(lengths), top.rank));
      this.found.push({ pile, transfers, play: playMove(pile, column) });
    });
  }
}

/** Whether a card other than a king can be played, now or after any series of transfers. Exact. */
export function anyCardCanBeFreed(position: Position): boolean {
  const walk = new TransferWalk(rulesOf(position));
  const tops = topRanks(position);
  walk.begin(packLengths(position));
  for (let index = 0; walk.reaches(index); index++)
    if (walk.rules.neededSet(walk.members[index]) & tops) return true;
  return false;
}
