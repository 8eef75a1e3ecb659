import type { Position } from '../engine/position';
import type { Answer, Budget } from './protocol';
import { Solver } from './solver';
import { stepsOf } from './wins';

/** The verdict on one position, with the first winning line that turns up. */
export function solve(position: Position, budget: Budget): Answer {
  const solver = new Solver(position, budget);
  const search = solver.searchOf(position);
  const verdict = search.run(solver.clock.end);
  const searched = solver.clock.rated + solver.clock.visited;
  if (search.win) return { verdict, moves: solver.winningLine(position, stepsOf(search.win)), searched };
  return { verdict, moves: verdict === 'lost' ? [] : solver.movesOf(position, search.longest), searched };
}
