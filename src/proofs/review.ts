import { applyMove, openingOf } from '../engine/moves';
import type { Move } from '../engine/notation';
import type { Budget } from '../solver/verdict';
import { Solver } from '../solver/solver';
import { betterLineBefore } from './better';
import { Boundary } from './boundary';
import { ChoiceSearches, rounds, searchDeadline } from './choice-searches';
import { isJudged } from './choices';
import type { Reason, Review, Turn } from './proved';
import { firstReason, fullReason } from './reason';
import { endsInTurn, stretchesOf, type PlayedGame, type Stretch } from './stretches';

export interface ReviewOptions {
  /** What an earlier review of the same moves found, such as its last report. */
  readonly known?: Partial<Review>;
  /** Hears the whole review so far, each time that it grows. */
  readonly onProgress?: (review: Review) => void;
  /** False leaves out the reason and the better line. */
  readonly reasons?: boolean;
  /** False ends the review once it has the losing move and its story. */
  readonly turns?: boolean;
}

/** The losing move matters most, so a search for it gets this many times as long as one for a choice. */
const BOUNDARY_WEIGHT = 16;

/** Finds the move that lost a game and why it did, and judges the choices of each turn. The moves must be legal. */
export function review(game: PlayedGame, budget: Budget, options: ReviewOptions = {}): Review {
  return new Reviewer(game, budget, options).run();
}

class Reviewer {
  private readonly stretches: Stretch[];
  private readonly solver: Solver;
  private readonly deadline: number;
  private readonly boundary: Boundary;
  /* By the index of the stretch that ends in the turn. */
  private readonly choices = new Map<number, ChoiceSearches>();
  private readonly openings = new Map<number, ChoiceSearches>();
  private readonly turns = new Map<number, Turn>();
  private reason: Reason | null;
  private better: readonly Move[] | null;
  private hasFullReason = false;

  constructor(
    private readonly game: PlayedGame,
    budget: Budget,
    private readonly options: ReviewOptions,
  ) {
    const { known = {} } = options;
    this.solver = new Solver(openingOf(game), budget);
    this.deadline = searchDeadline(this.solver.clock);
    this.stretches = stretchesOf(game);
    this.boundary = new Boundary(this.solver, this.stretches, known);
    this.reason = known.reason ?? null;
    this.better = known.better ?? null;
    for (const [index, { to }] of this.stretches.entries()) {
      const turn = known.turns?.find(({ move }) => move === to + 1);
      if (turn) this.turns.set(index, turn);
    }
  }

  run(): Review {
    for (const searchMs of rounds(this.solver.clock, this.deadline)) {
      this.boundary.narrow(searchMs * BOUNDARY_WEIGHT, this.solver.clock.afterShare(0.8));
      this.explainLoss();
      this.report();
      if (this.options.turns === false) {
        if (this.boundary.isSettled) break;
        continue;
      }
      // From the end, since each turn's wins are then found a few steps after the next turn's.
      for (const index of this.turnIndexes().reverse()) this.judgeTurn(index, searchMs);
      for (const index of this.turnIndexes()) this.judgeOpening(index, searchMs);
      this.report();
      if (this.isComplete()) break;
    }
    return this.soFar();
  }

  private explainLoss(): void {
    const { solver, boundary, deadline } = this;
    if (!boundary.losing || !this.lacksExplanation()) return;
    const { from, to, start, position } = boundary.losing;
    const move = boundary.losing.move!;
    const after = applyMove(position, move);
    if (!this.reason) {
      this.reason = firstReason(solver, position, move, deadline);
      this.report();
    }
    if (!this.better) {
      const win = boundary.winAt(boundary.lastWinnable, solver.clock.afterShare(0.5));
      const step = this.game.moves.slice(from, to + 1);
      this.better = win ? betterLineBefore(solver, { start, step, win }, deadline) : null;
      this.report();
    }
    if (this.hasFullReason || this.options.turns === false) return;
    this.reason = fullReason(solver, after, this.reason, solver.clock.afterShare(0.5));
    this.hasFullReason = true;
  }

  private judgeTurn(index: number, searchMs: number): void {
    const { boundary, deadline } = this;
    const stretch = this.stretches[index];
    const searches = this.choices.get(index) ?? new ChoiceSearches(this.solver, stretch.position);
    this.choices.set(index, searches);
    const known = this.turns.get(index);
    for (const choice of known?.choices ?? []) searches.learn(choice);
    searches.learn({ moves: [stretch.move!], verdict: boundary.verdictOn(index + 1) });

    const isKnown = known !== undefined && isJudged(known.choices);
    // A turn that is known needs no search, but still passes a win on to the turn before it.
    const guideDeadline = isKnown ? 0 : Math.min(deadline, this.solver.clock.now() + searchMs);
    searches.guide ??= boundary.winAt(index, guideDeadline);
    if (isKnown) return;
    searches.run(searchMs, deadline);
    this.turns.set(index, { move: stretch.to + 1, choices: searches.verdicts });
    this.report();
  }

  /** It waits for the turn's own choices, since most of its own lead where those do. */
  private judgeOpening(index: number, searchMs: number): void {
    const turn = this.turns.get(index)!;
    if (!isJudged(turn.choices) || !this.lacksOpening(index)) return;
    const searches = this.openings.get(index) ?? new ChoiceSearches(this.solver, this.stretches[index].start);
    this.openings.set(index, searches);
    for (const choice of turn.opening ?? []) searches.learn(choice);
    searches.guide ??= this.boundary.winAt(
      index,
      Math.min(this.deadline, this.solver.clock.now() + searchMs),
    );
    searches.run(searchMs, this.deadline);
    this.turns.set(index, { ...turn, opening: searches.verdicts });
  }

  private lacksOpening(index: number): boolean {
    const { from, to } = this.stretches[index];
    return from < to && !isJudged(this.turns.get(index)?.opening ?? []);
  }

  private turnIndexes(): number[] {
    const winnable = this.stretches.slice(0, this.boundary.lastWinnable + 1);
    return [...winnable.keys()].filter((index) => endsInTurn(winnable[index]));
  }

  private lacksExplanation(): boolean {
    const isWanted = this.options.reasons !== false && this.boundary.losing !== undefined;
    return isWanted && !(this.hasFullReason && this.better);
  }

  private isComplete(): boolean {
    return (
      this.boundary.isSettled &&
      !this.lacksExplanation() &&
      [...this.turns].every(([index, { choices }]) => isJudged(choices) && !this.lacksOpening(index))
    );
  }

  private report(): void {
    this.options.onProgress?.(this.soFar());
  }

  private soFar(): Review {
    const { lastWinnable, firstLost, losing } = this.boundary;
    return {
      lastWinnable: lastWinnable < 0 ? null : this.stretches[lastWinnable].to,
      firstLost: firstLost < this.stretches.length ? this.stretches[firstLost].from : null,
      losingMove: losing ? losing.to + 1 : null,
      better: this.better,
      reason: this.reason,
      turns: [...this.turns.values()].sort((one, other) => one.move - other.move),
      turnCount: this.turnIndexes().length,
    };
  }
}
