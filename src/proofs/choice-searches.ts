import { replay } from '../engine/moves';
import type { Position } from '../engine/position';
import type { Clock } from '../solver/clock';
import { pileOrDealOf } from '../solver/piles';
import type { Verdict } from '../solver/verdict';
import type { Search } from '../solver/search';
import type { Solver } from '../solver/solver';
import { stepsOf, type KnownWin } from '../solver/wins';
import { choicesOf } from './choices';
import type { Choice, JudgedChoice } from './proved';

const FIRST_SEARCH_MS = 25;
const GROWTH = 4;
/** The rest of a budget is kept for spelling out what was found. */
const SEARCHING_SHARE = 0.95;

export const searchDeadline = (clock: Clock): number => clock.afterShare(SEARCHING_SHARE);

/**
 * How long each search may take in each round. Every question gets a short search before any gets a long one,
 * so one hard position cannot use up the time of the others. There is always a first round.
 */
export function* rounds(clock: Clock, deadline: number): Generator<number> {
  let searchMs = FIRST_SEARCH_MS;
  do {
    yield searchMs;
    searchMs *= GROWTH;
  } while (clock.now() < deadline);
}

interface ChoiceEntry {
  readonly moves: Choice;
  verdict: Verdict;
  search?: Search;
}

/** The searches for the verdicts on one position's choices. */
export class ChoiceSearches {
  /** A win from the position itself, which guides the searches. */
  guide?: KnownWin;
  private readonly entries: ChoiceEntry[];

  constructor(
    private readonly solver: Solver,
    private readonly position: Position,
  ) {
    this.entries = choicesOf(position).map((moves) => ({ moves, verdict: 'unknown' }));
  }

  get isSettled(): boolean {
    return this.entries.every(({ verdict }) => verdict !== 'unknown');
  }

  get hasWinner(): boolean {
    return this.entries.some(({ verdict }) => verdict === 'winnable');
  }

  /** Takes a verdict that was proved elsewhere. */
  learn({ moves, verdict }: JudgedChoice): void {
    const entry = this.entries.find((each) => each.moves.join() === moves.join());
    if (entry?.verdict === 'unknown') entry.verdict = verdict;
  }

  /** Gives each choice that is still unknown a search of this length, until `isEnough` says so after one of them. */
  run(searchMs: number, deadline: number, isEnough?: () => boolean): void {
    const { clock } = this.solver;
    // The guide's own pile most likely wins, so it is the quickest to judge.
    const delay = ({ moves }: ChoiceEntry): number =>
      pileOrDealOf(moves[moves.length - 1]) === this.guide?.next?.pileOrDeal ? 0 : 1;
    for (const entry of this.entries.toSorted((one, other) => delay(one) - delay(other))) {
      if (entry.verdict !== 'unknown' || clock.now() >= deadline) continue;
      entry.search ??= this.begin(entry.moves, deadline);
      entry.verdict = entry.search.run(Math.min(deadline, clock.now() + searchMs));
      if (isEnough?.()) return;
    }
  }

  get verdicts(): JudgedChoice[] {
    return this.judged().map(({ moves, verdict }) => ({ moves, verdict }));
  }

  /** The verdicts so far. If no choice is known to win, the guide's first step is added as one that does. */
  judged(): (JudgedChoice & { win?: KnownWin })[] {
    const judged = this.entries.map(({ moves, verdict, search }) => ({ moves, verdict, win: search?.win }));
    if (this.hasWinner || !this.guide?.next) return judged;
    const moves = this.solver.movesOf(this.position, stepsOf(this.guide).slice(0, 1));
    const others = judged.filter((choice) => choice.moves.join() !== moves.join());
    return [...others, { moves, verdict: 'winnable', win: this.guide.next.win }];
  }

  private begin(moves: Choice, deadline: number): Search {
    const after = replay(this.position, moves).position;
    return this.solver.searchAfter(after, this.guide, pileOrDealOf(moves[moves.length - 1]), deadline);
  }
}
