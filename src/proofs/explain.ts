import { applyMove, replay } from '../engine/moves';
import type { Move } from '../engine/notation';
import type { Position } from '../engine/position';
import type { Budget } from '../solver/verdict';
import { simpleLine } from '../solver/simplify';
import { Solver } from '../solver/solver';
import { betterLine } from './better';
import { searchDeadline } from './choice-searches';
import type { Explanation } from './proved';
import { firstReason } from './reason';

/** Judges a try: one or more legal moves from a position, usually any transfers and then a play or a deal. */
export function explain(position: Position, moves: readonly Move[], budget: Budget): Explanation {
  const move = moves.at(-1);
  if (!move || replay(position, moves).refused) throw new Error('A try is one or more legal moves.');
  const solver = new Solver(position, budget);
  const deadline = searchDeadline(solver.clock);
  const before = replay(position, moves.slice(0, -1)).position;
  const after = applyMove(before, move);

  const search = solver.searchOf(after, { isLossLikely: true });
  const verdict = search.run(deadline);
  if (verdict !== 'lost') {
    const line = search.win ? simpleLine(solver, after, search.win, deadline) : null;
    return { verdict, line, reason: null, better: null };
  }

  const other = solver.searchOf(position);
  other.run(solver.clock.afterShare(0.5));
  const better = other.win
    ? betterLine(solver, { start: position, step: moves, win: other.win }, deadline)
    : null;
  const reason = firstReason(solver, before, move, deadline);
  return { verdict, line: null, reason, better };
}
