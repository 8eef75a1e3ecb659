import { packLengths } from '../engine/lengths';
import { kingsHome, replay } from '../engine/moves';
import type { Move } from '../engine/notation';
import type { Position } from '../engine/position';
import { isWon } from '../engine/status';
import { Beam } from './beam';
import { Clock } from './clock';
import { Follower } from './follow';
import { spellOut } from './spell-out';
import { Network } from './network';
import { problemOf, type PackedPosition, type SearchStep } from './problem';
import type { Budget } from './verdict';
import { Search } from './search';
import { Tables } from './tables';
import { decodeWeights } from './weights';
import storedWeights from './weights.json';
import type { KnownWin } from './wins';

/** Most losing choices stall so soon that this is enough to prove it, and cheaper than a beam. */
const FIRST_PROOF_MS = 0.3;

let network: Network | undefined;

/** Searches any positions of one game, within one budget. Each search uses what the earlier ones have proved. */
export class Solver {
  readonly clock: Clock;
  readonly tables: Tables;
  readonly beam: Beam;
  private readonly follower: Follower;

  /** `position` is any of the game's positions: only its bases count. */
  constructor(position: Position, budget: Budget) {
    this.clock = new Clock(budget);
    this.tables = new Tables(problemOf(position, this.clock));
    network ??= new Network(decodeWeights(storedWeights));
    this.beam = new Beam(this.tables, network);
    this.follower = new Follower(this.tables);
  }

  pack(position: Position): PackedPosition {
    return { piles: this.tables.context.stacks.pack(position), lengths: packLengths(position) };
  }

  /** A search that has not run yet. It has its verdict already if the tables hold a win. */
  searchOf(position: Position, { isLossLikely = false } = {}): Search {
    const start = this.pack(position);
    const search = new Search(this.tables, this.beam, start, isLossLikely);
    search.accept(this.tables.wins.find(start.piles, 0, start.lengths));
    return search;
  }

  /** As `searchOf`, one play or deal after the position that `guide` wins. It has tried the cheap ways to a verdict. */
  searchAfter(position: Position, guide: KnownWin | undefined, pileOrDeal: number, deadline: number): Search {
    const search = this.searchOf(position);
    if (guide && !search.win) search.accept(this.follower.follow(search.start, guide, pileOrDeal, deadline));
    search.prove(this.clock.now() + FIRST_PROOF_MS);
    return search;
  }

  movesOf(position: Position, steps: readonly SearchStep[]): Move[] {
    return spellOut({ ...this.tables.context, ...this.pack(position) }, steps);
  }

  /** The moves and the kings after them, replayed to the win by the engine, whose piles share no code with the search's. */
  winningLine(position: Position, steps: readonly SearchStep[]): Move[] {
    const moves = this.movesOf(position, steps);
    const cleared = replay(position, moves);
    const kings = kingsHome(cleared.position);
    if (cleared.refused || !isWon(replay(cleared.position, kings).position))
      throw new Error('The solver found a line that does not win.');
    return [...moves, ...kings];
  }
}
