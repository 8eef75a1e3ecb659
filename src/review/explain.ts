import { applyMove, replay } from '../engine/moves';
import type { Move } from '../engine/notation';
import type { Position } from '../engine/position';
import type { Budget } from '../solver/protocol';
import { solve } from '../solver/solve';
import { coveredBy, cutOffBy, waitsOf } from './cut-off';
import { findFurthest } from './furthest';
import type { Explanation, Reason } from './protocol';

/** Judges a try: legal moves from a position, usually any transfers and then one play or deal. */
export function explain(
  position: Position,
  moves: readonly Move[],
  budget: Budget,
  onProgress?: (explanation: Explanation) => void,
): Explanation {
  const after = solve(replay(position, moves).position, budget);
  const line = after.verdict === 'winnable' ? after.moves : null;
  if (after.verdict !== 'lost') return { verdict: after.verdict, line, reason: null, better: null };
  const reason = reasonFor(replay(position, moves.slice(0, -1)).position, moves[moves.length - 1]);
  onProgress?.({ verdict: 'lost', line, reason, better: null });
  const before = solve(position, budget);
  return { verdict: 'lost', line, reason, better: before.verdict === 'winnable' ? before.moves : null };
}

export function reasonFor(position: Position, move: Move): Reason {
  const after = applyMove(position, move);
  const { mostPlays, furthest } = findFurthest(after);
  return {
    covered: coveredBy(position, move),
    cutOff: cutOffBy(position, move),
    mostPlays,
    furthest,
    waiting: waitsOf(replay(after, furthest).position),
    lock: null,
  };
}
