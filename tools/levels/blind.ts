// The blind player understands nothing and gives up on nothing. It tries plays and deals before transfers, in random
// order, never returns to a position, and undoes at a dead end.
import type { Random } from './changes';
import type { Edge, State } from './graph';
import { solutionLength } from './measures';

const RUNS = 101;

/** The moves and undos of one run. */
function blindMoves(states: readonly State[], random: Random, avoided?: ReadonlySet<Edge>): number {
  const seen = new Uint8Array(states.length);
  function anyNew(edges: readonly Edge[]): State | undefined {
    let chosen: State | undefined;
    let open = 0;
    for (const edge of edges)
      if (!seen[edge.next.index] && !avoided?.has(edge) && (++open === 1 || random() * open < 1))
        chosen = edge.next;
    return chosen;
  }
  const path = [states[0]];
  for (let moves = 0; ; moves++) {
    const state = path[path.length - 1];
    if (state.piles.cards === 0) return moves;
    seen[state.index] = 1;
    const next = anyNew(state.plays) ?? anyNew(state.transfers);
    if (next) path.push(next);
    else path.pop();
  }
}

/** Each run on a board that can be solved, as a multiple of its solution, cheapest first. A player who knows something avoids some moves. */
export function blindCosts(
  states: readonly State[],
  random: Random,
  runs: number,
  avoided?: ReadonlySet<Edge>,
): number[] {
  const length = solutionLength(states[0]);
  const costs = Array.from({ length: runs }, () => blindMoves(states, random, avoided) / length);
  return costs.sort((one, other) => one - other);
}

export const blindCost = (states: readonly State[], random: Random): number =>
  blindCosts(states, random, RUNS)[RUNS >> 1];
