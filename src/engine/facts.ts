import { isKing } from './cards';
import { winsInAnyOrder } from './finish';
import { legalMoves } from './moves';
import type { Move } from './notation';
import { positionKey, type Position } from './position';
import { SeriesSearch, type Series } from './series';
import { statusOf, type Status } from './status';

/** A fraction of a millisecond's work, and more than nearly any position needs. */
const ARRANGEMENTS_A_SLICE = 3000;

/** What follows from a position by the rules alone. Each fact is worked out once, when it is first wanted. */
export class Facts {
  private knownKey?: string;
  private knownStatus?: Status;
  private knownMoves?: readonly Move[];
  private knownFinish?: boolean;
  private foundSeries: readonly Series[] = [];
  private seriesSearch?: SeriesSearch | 'ended';

  constructor(private readonly position: Position) {}

  get key(): string {
    return (this.knownKey ??= positionKey(this.position));
  }

  get status(): Status {
    return (this.knownStatus ??= statusOf(this.position));
  }

  get legalMoves(): readonly Move[] {
    return (this.knownMoves ??= legalMoves(this.position));
  }

  /** Whether plain plays are proved to clear the piles in whatever order they are made. */
  get winsInAnyOrder(): boolean {
    return (this.knownFinish ??= winsInAnyOrder(this.position));
  }

  /** In the piles, kings aside. */
  get cardsLeft(): number {
    return this.position.piles.flat().filter((card) => !isKing(card)).length;
  }

  /** The series found so far, shortest first. */
  get series(): readonly Series[] {
    if (!this.seriesSearch) this.seekSeries();
    return this.foundSeries;
  }

  /** Does one more slice of the search for series, and says whether any of it remains. */
  seekSeries(): boolean {
    if (this.seriesSearch === 'ended') return false;
    const search = this.seriesSearch ?? new SeriesSearch(this.position);
    search.advance(ARRANGEMENTS_A_SLICE);
    this.foundSeries = search.found;
    // Its buffers are let go, since a long game keeps thousands of positions.
    this.seriesSearch = search.done ? 'ended' : search;
    return !search.done;
  }
}

const known = new WeakMap<Position, Facts>();

export function factsOf(position: Position): Facts {
  let facts = known.get(position);
  if (!facts) {
    facts = new Facts(position);
    known.set(position, facts);
  }
  return facts;
}

/** The one way to compare positions: they are the same if they play alike. */
export const samePosition = (one: Position, other: Position): boolean =>
  factsOf(one).key === factsOf(other).key;
