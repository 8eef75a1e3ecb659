import type { Layout } from '../engine/layout';
import type { Move } from '../engine/notation';
import { explain } from '../review/explain';
import { judgeChoices } from '../review/judge';
import type { Explanation, JudgedChoice, Review } from '../review/protocol';
import { review } from '../review/review';
import type { Answer, Question } from '../solver/protocol';
import { solve } from '../solver/solve';

/** What the worker can be asked. Every input has a `budgetMs`, and all three parts are plain data. */
export interface Jobs {
  solve: { input: Question; progress: never; result: Answer };
  judgeChoices: { input: Question; progress: readonly JudgedChoice[]; result: readonly JudgedChoice[] };
  explain: { input: Question & { moves: readonly Move[] }; progress: Explanation; result: Explanation };
  review: {
    input: { layout: Layout; moves: readonly Move[]; budgetMs: number; known?: Partial<Review> };
    progress: Review;
    result: Review;
  };
}

export type JobName = keyof Jobs;

export interface Job<Name extends JobName = JobName> {
  readonly name: Name;
  readonly input: Jobs[Name]['input'];
}

/** A job sends any number of reports of its progress, then its result. */
export type Report<Name extends JobName = JobName> =
  { readonly progress: Jobs[Name]['progress'] } | { readonly result: Jobs[Name]['result'] };

type Runner<Name extends JobName> = (
  input: Jobs[Name]['input'],
  onProgress: (progress: Jobs[Name]['progress']) => void,
) => Jobs[Name]['result'];

const RUNNERS: { [Name in JobName]: Runner<Name> } = {
  solve: ({ position, budgetMs }) => solve(position, budgetMs, 'simple'),
  judgeChoices: ({ position, budgetMs }, onProgress) => judgeChoices(position, budgetMs, onProgress),
  explain: ({ position, moves, budgetMs }, onProgress) => explain(position, moves, budgetMs, onProgress),
  review: ({ layout, moves, budgetMs, known }, onProgress) =>
    review({ layout, moves }, budgetMs, { known, onProgress }),
};

export function runJob<Name extends JobName>(job: Job<Name>, send: (report: Report<Name>) => void): void {
  const result = RUNNERS[job.name](job.input, (progress) => send({ progress }));
  send({ result });
}
