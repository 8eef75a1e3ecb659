import { dealSource } from '../engine/deal';
import { factsOf } from '../engine/facts';
import { applyMove, kingsHome, plainPlays } from '../engine/moves';
import type { Move } from '../engine/notation';
import { onlyKingsLeft, type Position } from '../engine/position';

const MOST_SLICES = 6;

/** A rule of thumb for when the solver cannot run: the play that leaves most plays, else the shortest series, else the deal. */
export function guessWithoutSolver(position: Position): Move[] {
  if (onlyKingsLeft(position)) return kingsHome(position);
  const playsAfter = (move: Move): number => plainPlays(applyMove(position, move)).length;
  const play = plainPlays(position)
    .sort((one, other) => playsAfter(other) - playsAfter(one))
    .at(0);
  if (play) return [play];
  const facts = factsOf(position);
  // A long search is worth it only when nothing shorter has turned up.
  for (let slice = 0; slice < MOST_SLICES && facts.series.length === 0; slice++) facts.seekSeries();
  const series = facts.series.at(0);
  if (series) return [...series.transfers, series.play];
  return dealSource(position) === undefined ? [] : ['deal'];
}
