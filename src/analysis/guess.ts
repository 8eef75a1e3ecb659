import { dealSource } from '../engine/deal';
import { applyMove, kingsHome, plainPlays } from '../engine/moves';
import type { Move } from '../engine/notation';
import { onlyKingsLeft, type Position } from '../engine/position';
import { SeriesSearch } from '../engine/series';

const ARRANGEMENTS_SEEN = 20_000;

/** A rule of thumb for when the solver cannot run: the play that leaves most plays, else the shortest series, else the deal. */
export function guessWithoutSolver(position: Position): Move[] {
  if (onlyKingsLeft(position)) return kingsHome(position);
  const playsAfter = (move: Move): number => plainPlays(applyMove(position, move)).length;
  const play = plainPlays(position)
    .sort((one, other) => playsAfter(other) - playsAfter(one))
    .at(0);
  if (play) return [play];
  const series = new SeriesSearch(position).advance(ARRANGEMENTS_SEEN).found.at(0);
  if (series) return [...series.transfers, series.play];
  return dealSource(position) === undefined ? [] : ['deal'];
}
