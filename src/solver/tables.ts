import { Classes } from './classes';
import { Endgames } from './endgames';
import { PositionSet } from './position-set';
import type { SearchContext } from './problem';
import { Wins } from './wins';

export interface TableLimits {
  readonly positions: number;
  readonly classEntries: number;
}

/** These keep the whole solver under its cap of 256 MB. Both lie just short of a doubling. */
const LIMITS: TableLimits = { positions: 1_500_000, classEntries: 1_400_000 };

/** What the searches of one game have found out. It is all about positions, so it holds wherever a search began. */
export class Tables {
  readonly classes: Classes;
  readonly endgames: Endgames;
  readonly wins: Wins;
  /** Positions that are proved lost. */
  readonly losses = new PositionSet();
  /** How often the classes have been forgotten. A class's id means nothing once this has changed. */
  clearings = 0;

  constructor(
    readonly context: SearchContext,
    private readonly limits = LIMITS,
  ) {
    this.classes = new Classes(context);
    this.endgames = new Endgames(context);
    this.wins = new Wins(context, this.classes);
  }

  get isFull(): boolean {
    return this.losses.size > this.limits.positions || this.classes.size > this.limits.classEntries;
  }

  /** Forgets the classes and the losses if they have reached their limits. The wins hold no ids, and stay. */
  makeRoom(): void {
    if (!this.isFull) return;
    this.classes.clear();
    this.losses.clear();
    this.clearings++;
  }
}
