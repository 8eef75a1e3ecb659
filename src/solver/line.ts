import { columnsWith, firstColumn, withCardOn } from '../engine/lengths';
import { playMove, type Move } from '../engine/notation';
import { TransferWalk } from '../engine/walk';
import { DEAL } from './piles';
import type { Problem, SearchStep, Stride } from './problem';

/** One way to have made the steps so far. */
interface Ending {
  lengths: number;
  moves: Move[];
  before?: Ending;
}

/** Equally short ways that are kept, since the next step may be nearer to one than to another. */
const ENDINGS_KEPT = 24;

/**
 * Spells a search's steps out as moves. The search's own transfers are thrown away: before each play or deal
 * comes the shortest series that leads into the same class, so no transfer is needless and no position repeats.
 */
export function spellOut(problem: Problem, given: readonly (SearchStep | Stride)[]): Move[] {
  const steps = given.map((each) =>
    'step' in each ? { pileOrDeal: each.step, lengths: each.lengths } : each,
  );
  const { rules, stacks } = problem;
  const [walk, goal] = [new TransferWalk(rules), new TransferWalk(rules)];
  const piles = problem.piles.slice();
  let endings: Ending[] = [{ lengths: problem.lengths, moves: [] }];

  /** The ways to make a step straight from these lengths. */
  function finishes(pileOrDeal: number, lengths: number): { move: Move; lengths: number }[] {
    if (pileOrDeal === DEAL)
      return rules.neededSet(lengths) & stacks.topRanks(piles, 0) ? [] : [{ move: 'deal', lengths }];
    const found = [];
    for (
      let columns = columnsWith(rules.needs(lengths), stacks.top[piles[pileOrDeal]]);
      columns;
      columns &= columns - 1
    ) {
      const after = withCardOn(lengths, firstColumn(columns));
      if (goal.meets(after)) found.push({ move: playMove(pileOrDeal, firstColumn(columns)), lengths: after });
    }
    return found;
  }

  for (const step of steps) {
    goal.begin(step.lengths);
    walk.begin(endings[0].lengths);
    for (const ending of endings.slice(1)) walk.alsoBegin(ending.lengths);
    const next: Ending[] = [];
    for (let member = 0; next.length < ENDINGS_KEPT && walk.reaches(member); member++) {
      if (next.length && walk.distanceTo(member) >= next[0].moves.length) break;
      for (const { move, lengths } of finishes(step.pileOrDeal, walk.members[member])) {
        const { start, transfers } = walk.routeTo(member);
        next.push({
          lengths,
          moves: [...transfers, move],
          before: endings.find((ending) => ending.lengths === start),
        });
      }
    }
    if (!next.length) throw new Error('The search made a step that no moves can make.');
    stacks.apply(piles, 0, step.pileOrDeal);
    endings = next;
  }

  const moves: Move[] = [];
  for (let ending: Ending | undefined = endings[0]; ending; ending = ending.before)
    moves.unshift(...ending.moves);
  return moves;
}
