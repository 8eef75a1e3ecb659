import { numberedLayout } from '../engine/layout';
import type { Move } from '../engine/notation';
import { setUp } from '../engine/position';
import { explain } from '../proofs/explain';
import { ideaOf } from '../proofs/idea';
import { judgeChoices } from '../proofs/judge-choices';
import type { Explanation, JudgedChoice, Review } from '../proofs/proved';
import { review } from '../proofs/review';
import type { PlayedGame } from '../proofs/stretches';
import type { Answer, Budget, SearchInput } from '../solver/verdict';
import { solve } from '../solver/solve';

/** What the worker can be asked. Every input has a `budgetMs`, and all three parts are plain data. */
export interface Jobs {
  solve: { input: SearchInput; progress: never; result: Answer };
  /** With `untilIdea`, it reports each verdict, and ends once they prove the turn's idea. */
  judgeChoices: {
    input: SearchInput & { untilIdea?: boolean };
    progress: readonly JudgedChoice[];
    result: readonly JudgedChoice[];
  };
  explain: { input: SearchInput & { moves: readonly Move[] }; progress: never; result: Explanation };
  review: {
    input: PlayedGame & { budgetMs: number; known?: Partial<Review>; turns?: boolean };
    progress: Review;
    result: Review;
  };
  /** Has the solver's code compiled before the player needs it. */
  warmUp: { input: { budgetMs: number }; progress: never; result: Answer };
}

export type JobName = keyof Jobs;

export interface Job<Name extends JobName = JobName> {
  readonly name: Name;
  readonly input: Jobs[Name]['input'];
  /** Memory shared with the sender, who sets its one number to cut the job short. */
  readonly stopFlag?: Int32Array;
}

/** A job sends any number of reports of its progress, then its result or the word that it was cut short. */
export type Report<Name extends JobName = JobName> =
  | { readonly progress: Jobs[Name]['progress'] }
  | { readonly result: Jobs[Name]['result'] }
  | { readonly isCutShort: true };

type Runner<Name extends JobName> = (
  input: Jobs[Name]['input'],
  budget: Budget,
  onProgress: (progress: Jobs[Name]['progress']) => void,
) => Jobs[Name]['result'];

const RUNNERS: { [Name in JobName]: Runner<Name> } = {
  solve: ({ position }, budget) => solve(position, budget, 'simple'),
  judgeChoices: ({ position, untilIdea }, budget, onProgress) =>
    judgeChoices(position, budget, (choices) => {
      if (untilIdea) onProgress(choices);
      return untilIdea === true && ideaOf(choices) !== undefined;
    }),
  explain: ({ position, moves }, budget) => explain(position, moves, budget),
  review: ({ known, turns, ...played }, budget, onProgress) =>
    review(played, budget, { known, turns, onProgress }),
  warmUp: (_, budget) => solve(setUp(numberedLayout(1)), budget, 'simple'),
};

class CutShort extends Error {}

/** Every search keeps looking at its clock, so the clock is where one can be stopped. */
function budgetOf({ input: { budgetMs }, stopFlag }: Job): Budget {
  if (!stopFlag) return budgetMs;
  const now = (): number => {
    if (Atomics.load(stopFlag, 0)) throw new CutShort();
    return performance.now();
  };
  return { ms: budgetMs, now };
}

export function runJob<Name extends JobName>(job: Job<Name>, send: (report: Report<Name>) => void): void {
  try {
    const result = RUNNERS[job.name](job.input, budgetOf(job), (progress) => send({ progress }));
    send({ result });
  } catch (error) {
    if (!(error instanceof CutShort)) throw error;
    send({ isCutShort: true });
  }
}
