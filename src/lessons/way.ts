import { applyMove, legalMoves } from '../engine/moves';
import type { Move } from '../engine/notation';
import { onlyKingsLeft, positionKey, type Position } from '../engine/position';
import type { Lesson } from './lessons';

/**
 * The fewest moves that leave only kings in the piles, or nothing if no moves do. A lesson has a few dozen positions,
 * so this tries them all. The solver would not serve, since it counts on all 104 cards.
 */
export function wayToGoal(start: Position): Move[] | undefined {
  const queue = [{ position: start, moves: [] as Move[] }];
  const seen = new Set([positionKey(start)]);
  for (const { position, moves } of queue) {
    if (onlyKingsLeft(position)) return moves;
    for (const move of legalMoves(position)) {
      const next = applyMove(position, move);
      if (seen.has(positionKey(next))) continue;
      seen.add(positionKey(next));
      queue.push({ position: next, moves: [...moves, move] });
    }
  }
  return undefined;
}

/** The index of the stage that a position belongs to, or nothing if the player has gone another way. */
export function stageAt(lesson: Lesson, position: Position): number | undefined {
  const key = positionKey(position);
  let reached = lesson.start;
  for (const [stage, moves] of lesson.stages.entries()) {
    for (const move of moves) {
      if (positionKey(reached) === key) return stage;
      reached = applyMove(reached, move);
    }
  }
  return undefined;
}
