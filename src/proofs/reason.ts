import { applyMove } from '../engine/moves';
import { isTransfer, type Move } from '../engine/notation';
import type { Position } from '../engine/position';
import { beamOptions } from '../solver/schedule';
import type { Solver } from '../solver/solver';
import { coveredBy, cutOffBy } from './choices';
import { findFurthest, playsIn, type Furthest } from './furthest';
import { findLock } from './lock';
import type { Reason } from './proved';

/** Enough for most losses, and over in a few milliseconds. */
const FIRST_POSITIONS = 5000;
/** Just short of a doubling of the table, at 20 MB. */
const MOST_POSITIONS = 750_000;
/** The rest of the time is kept for a beam. */
const EXHAUSTIVE_SHARE = 0.8;
const BEAM_WIDTH = 30;

/** What can be said at once about a move that is proved to leave the game lost. */
export function firstReason(solver: Solver, position: Position, move: Move, deadline: number): Reason {
  const after = applyMove(position, move);
  const furthest = findFurthest(solver.tables, solver.pack(after), FIRST_POSITIONS, deadline);
  return {
    covered: coveredBy(position, move),
    cutOff: cutOffBy(position, move),
    ...describe(solver, after, furthest),
    lock: null,
  };
}

/** Looks for a lock, and for as long as it may for the most cards that can be played. `after` follows the move. */
export function fullReason(solver: Solver, after: Position, first: Reason, deadline: number): Reason {
  const { tables, clock, beam } = solver;
  const reason = { ...first, lock: first.lock ?? findLock(tables.context, after, deadline) };
  if (reason.mostPlays !== null || clock.now() >= deadline) return reason;
  const start = solver.pack(after);
  const exhaustiveDeadline = clock.now() + (deadline - clock.now()) * EXHAUSTIVE_SHARE;
  const searched = withFurther(
    solver,
    after,
    reason,
    findFurthest(tables, start, MOST_POSITIONS, exhaustiveDeadline),
  );
  if (searched.mostPlays !== null) return searched;
  // A search that is cut short has seen one corner only, and a beam usually gets further.
  beam.run(start, { ...beamOptions(BEAM_WIDTH, deadline), look: 0 });
  return withFurther(solver, after, searched, { steps: beam.steps(), isProved: false });
}

/** A later search may have had less time than an earlier one. */
function withFurther(solver: Solver, after: Position, reason: Reason, further: Furthest): Reason {
  const plays = reason.furthest.filter((move) => move !== 'deal' && !isTransfer(move)).length;
  return playsIn(further.steps) < plays ? reason : { ...reason, ...describe(solver, after, further) };
}

function describe(
  solver: Solver,
  position: Position,
  { steps, isProved }: Furthest,
): Pick<Reason, 'mostPlays' | 'furthest'> {
  const furthest = solver.movesOf(position, steps);
  return { mostPlays: isProved ? playsIn(steps) : null, furthest };
}
