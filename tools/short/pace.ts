import type { PackedPosition } from '../../src/solver/problem';
import { isOver, type Ways } from './ways';

/** How a win goes. A turn needs thought if nothing can be done without a transfer, or if something at hand loses. */
export interface Pace {
  /** The cards left after the last turn that needs thought. */
  ending: number;
  /** The longest run of turns before one that needs thought. */
  lull: number;
  /** The turns at which one of the nearest plays, or the deal, loses. */
  traps: number;
  transfers: number;
  deals: number;
}

/** One win by a player who never errs, and otherwise takes any of the nearest turns. */
export function paceOfAWin(
  ways: Ways,
  wins: (at: PackedPosition) => boolean,
  longestSeries: number,
  random: () => number,
): Pace {
  const pace = { ending: Infinity, lull: 0, traps: 0, transfers: 0, deals: 0 };
  let at: PackedPosition = ways.start;
  let run = 0;
  while (!isOver(at)) {
    const nearest = ways.turnsFrom(at, 'nearest');
    let good = nearest.filter(wins);
    const isTrap = good.length < nearest.length;
    for (let within = nearest[0].transfers + 1; good.length === 0 && within <= longestSeries; within++)
      good = ways.turnsFrom(at, within).filter((turn) => turn.transfers === within && wins(turn));
    const turn = good[Math.floor(random() * good.length)];
    if (isTrap || turn.transfers > 0) {
      pace.lull = Math.max(pace.lull, run);
      pace.ending = ways.cardsLeft(turn);
      run = 0;
    } else run++;
    pace.traps += Number(isTrap);
    pace.transfers += turn.transfers;
    pace.deals += Number(turn.isDeal);
    at = turn;
  }
  return pace;
}

/** Whether every way to play meets a turn that needs thought after at most so many others. */
export function needsThoughtWithin(
  ways: Ways,
  wins: (at: PackedPosition) => boolean,
  turns: number,
): boolean {
  return (function needsThought(at: PackedPosition, left: number): boolean {
    const nearest = ways.turnsFrom(at, 'nearest');
    if (nearest[0].transfers > 0 || !nearest.every(wins)) return true;
    return left > 0 && nearest.every((turn) => needsThought(turn, left - 1));
  })(ways.start, turns);
}
