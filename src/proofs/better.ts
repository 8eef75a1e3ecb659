import { applyStep } from '../engine/moves';
import type { Move, Step } from '../engine/notation';
import type { Position } from '../engine/position';
import { DEAL } from '../solver/piles';
import type { SearchStep } from '../solver/problem';
import { simpleLine } from '../solver/simplify';
import type { Solver } from '../solver/solver';
import type { KnownWin } from '../solver/wins';
import { MOST_KEPT, costOfStory, keptBy, lineAfter } from './kept';

/** The story waits for this search, so it is short. */
const SEARCH_MS = 20;
const TURN_MS = 2;

/** A step that loses from a position, and a win from there. */
interface Loss {
  readonly start: Position;
  readonly step: Step;
  readonly win: KnownWin;
}

/** Some turns that keep the win. */
interface Opening {
  readonly moves: readonly Move[];
  readonly position: Position;
  readonly turns: number;
  readonly win: KnownWin;
}

/** One more turn, which has not been judged yet. */
interface Branch {
  readonly from: Opening;
  readonly turn: Step;
  readonly pileOrDeal: number;
  readonly length: number;
}

/**
 * A line from `start` to the win, kings included. Of those that a short search finds, it is the one that shows
 * soonest what the losing step took away.
 */
export function betterLine(solver: Solver, { start, step, win }: Loss, deadline: number): Move[] {
  const { clock } = solver;
  const costOf = (moves: readonly Move[]): number => keptBy(start, step, moves)?.cost ?? Infinity;
  const known = simpleLine(solver, start, win, deadline);
  const end = Math.min(deadline, clock.now() + SEARCH_MS);
  let leastCost = costOf(known);
  let best: Opening | undefined;
  const branches = branchesOf(solver, { moves: [], position: start, turns: 0, win });
  while (clock.now() < end) {
    const branch = branches.sort((one, other) => other.length - one.length).pop();
    if (!branch || branch.length >= leastCost || branch.length > MOST_KEPT.moves) break;
    const opening = judged(solver, branch, end);
    if (!opening) continue;
    const cost = costOf(opening.moves);
    if (cost < leastCost) [best, leastCost] = [opening, cost];
    if (opening.turns < MOST_KEPT.turns) branches.push(...branchesOf(solver, opening));
  }
  return best ? [...best.moves, ...simpleLine(solver, best.position, best.win, deadline)] : known;
}

/** The same from just before the losing move. It takes back the transfers before that if the story is then shorter. */
export function betterLineBefore(solver: Solver, { start, step, win }: Loss, deadline: number): Move[] {
  const transfers = step.slice(0, -1);
  const before = applyStep(start, transfers);
  const near = betterLine(solver, { start: before, step: step.slice(-1), win }, deadline);
  const nearCost = costOfStory(before, step.slice(-1), near);
  if (transfers.length === 0 || nearCost <= 1 + transfers.length / 2) return near;
  const far = betterLine(solver, { start, step, win }, deadline);
  return costOfStory(start, step, far) < nearCost ? lineAfter(transfers, far) : near;
}

/** Every play and deal that transfers reach, by the shortest series into each class that it can lead to. */
function branchesOf(solver: Solver, from: Opening): Branch[] {
  const { classes } = solver.tables;
  const { piles, lengths } = solver.pack(from.position);
  const steps: SearchStep[] = [];
  for (let pileOrDeal = 0; pileOrDeal <= DEAL; pileOrDeal++) {
    for (let at = classes.after(piles, 0, classes.idOf(lengths), pileOrDeal); classes.listed(at); at++)
      steps.push({ pileOrDeal, lengths: classes.memberOf(classes.listed(at)) });
  }
  return steps.map((step) => {
    const turn = solver.movesOf(from.position, [step]);
    return { from, turn, pileOrDeal: step.pileOrDeal, length: from.moves.length + turn.length };
  });
}

/** Nothing unless the branch is soon proved to win. */
function judged(solver: Solver, { from, turn, pileOrDeal }: Branch, deadline: number): Opening | undefined {
  const position = applyStep(from.position, turn);
  const search = solver.searchAfter(position, from.win, pileOrDeal, deadline);
  search.run(Math.min(deadline, solver.clock.now() + TURN_MS));
  return search.win && { moves: [...from.moves, ...turn], position, turns: from.turns + 1, win: search.win };
}
