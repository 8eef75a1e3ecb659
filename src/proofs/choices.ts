import type { Card } from '../engine/cards';
import { dealSource } from '../engine/deal';
import { factsOf } from '../engine/facts';
import { applyMove, kingsHome, plainPlays, refusalOf } from '../engine/moves';
import { PILES, isTransfer, sourceOf, targetOf, type Move } from '../engine/notation';
import { exposedCard, onlyKingsLeft, type Position } from '../engine/position';
import { SeriesSearch } from '../engine/series';
import type { Choice, JudgedChoice } from './proved';

const MOST_SLICES = 6;

/** Each legal play and deal, kings aside, then a shortest series for each other pile that transfers free. */
export function choicesOf(position: Position): Choice[] {
  const choices: Choice[] = plainPlays(position).map((play) => [play]);
  if (!refusalOf(position, 'deal')) choices.push(['deal']);
  const { found } = new SeriesSearch(position).advance(Infinity);
  for (const { transfers, play } of found) choices.push([...transfers, play]);
  return choices;
}

/** A line's moves as far as its first play or deal. */
export const firstChoice = (line: readonly Move[]): Choice =>
  line.slice(0, line.findIndex((move) => !isTransfer(move)) + 1);

/** Whether nothing is left to find about the choices of a position that can be won. */
export function isJudged(choices: readonly JudgedChoice[]): boolean {
  const verdicts = choices.map(({ verdict }) => verdict);
  return verdicts.includes('winnable') && !verdicts.includes('unknown');
}

export function coveredBy(position: Position, move: Move): Card | null {
  return move === 'deal' ? null : exposedCard(position, targetOf(move))!;
}

/** The piles whose top card can be played before a move, at once or after transfers, and cannot after it. */
export function cutOffBy(position: Position, move: Move): number[] {
  if (move === 'deal') return [];
  const before = openPiles(position);
  const after = openPiles(applyMove(position, move));
  return PILES.filter((pile) => pile !== sourceOf(move) && before.has(pile) && !after.has(pile)).map(Number);
}

const openPiles = (position: Position): Set<string> =>
  new Set(choicesOf(position).map((choice) => choice[choice.length - 1][0]));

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
