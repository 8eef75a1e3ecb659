// Plain searches over the engine's own moves, with none of the solver's or the walk's shortcuts.
import { applyMove, legalMoves, plainPlays } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { positionKey } from '../../src/engine/position';
import { isWon } from '../../src/engine/status';

/** Whether any sequence of legal moves wins, kings and transfers included. Nothing if it would take more than `limit` positions. */
export function canBeWon(start, limit) {
  const seen = new Set([positionKey(start)]);
  const stack = [start];
  while (stack.length) {
    const position = stack.pop();
    if (isWon(position)) return true;
    if (seen.size > limit) return undefined;
    for (const move of legalMoves(position).reverse()) {
      const next = applyMove(position, move);
      if (seen.size < seen.add(positionKey(next)).size) stack.push(next);
    }
  }
  return false;
}

/** For each pile whose top card, no king, can be freed: the fewest transfers that it takes. */
export function fewestTransfers(start) {
  const fewest = new Map();
  const seen = new Set([positionKey(start)]);
  const queue = [[start, 0]];
  for (const [position, distance] of queue) {
    for (const play of plainPlays(position)) if (!fewest.has(play[0] - 1)) fewest.set(play[0] - 1, distance);
    for (const move of legalMoves(position).filter(isTransfer)) {
      const next = applyMove(position, move);
      if (seen.size < seen.add(positionKey(next)).size) queue.push([next, distance + 1]);
    }
  }
  return fewest;
}
