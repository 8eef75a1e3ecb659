import type { Move } from '../engine/notation';
import type { Position } from '../engine/position';
import { Classes } from '../solver/classes';
import { spellOut } from '../solver/line';
import { DEAL, NO_SOURCE, dealSource } from '../solver/piles';
import { problemOf, type Stride } from '../solver/problem';

const MOST_POSITIONS = 200_000;

/** The most cards, kings aside, that can be played from a position, and a line that plays them. */
export function findFurthest(position: Position): { mostPlays: number | null; furthest: Move[] } {
  const problem = problemOf(position);
  const { stacks } = problem;
  const classes = new Classes(problem.rules);
  const seen = new Set<string>();
  const path: Stride[] = [];
  let best: Stride[] = [];
  let mostPlays = 0;

  function visit(before: Int32Array, step: number, id: number, plays: number): void {
    const piles = before.slice();
    stacks.apply(piles, 0, step);
    const key = `${id} ${piles.join()}`;
    if (seen.size >= MOST_POSITIONS || seen.has(key)) return;
    seen.add(key);
    path.push({ step, lengths: classes.memberOf(id) });
    if (plays > mostPlays) {
      mostPlays = plays;
      best = [...path];
    }
    expand(piles, id, plays);
    path.pop();
  }

  function expand(piles: Int32Array, id: number, plays: number): void {
    for (let pile = 0; pile < 8; pile++) {
      const rank = stacks.top[piles[pile]];
      if (!classes.wants(id, rank)) continue;
      for (let at = classes.afterPlay(id, rank); classes.listed(at); at++)
        visit(piles, pile, classes.listed(at), plays + 1);
    }
    if (dealSource(piles, 0) !== NO_SOURCE && classes.allowsDeal(id, stacks.topRanks(piles, 0)))
      visit(piles, DEAL, id, plays);
  }

  expand(problem.piles, classes.idOf(problem.lengths), 0);
  return { mostPlays: seen.size < MOST_POSITIONS ? mostPlays : null, furthest: spellOut(problem, best) };
}
