import { GLANCE_MS, SEARCH_MS } from '../../analysis/analysis';
import { SolverFailed } from '../../analysis/job-queue';
import { lossOf, type Loss } from '../../analysis/loss';
import { applyStep, movesMade, timelineOf, type Game } from '../../game/game';
import type { Explanation } from '../../review/protocol';
import type { Question } from '../questions';
import type { Session } from '../session';
import { SessionReviews } from './review-line';

export interface LastWinnable {
  readonly cursor: number;
  /** Whether the step made from there is proved to lose. */
  readonly isBlamed: boolean;
}

/** The last position of a game that is known to be winnable. Nothing if not even the first is. */
export async function lastWinnable(
  { analysis }: Session,
  game: Game,
  question: Question,
): Promise<LastWinnable | undefined> {
  const verdictAt = (cursor: number, budgetMs: number): Promise<string> =>
    analysis.verdictAt(game, cursor, question, budgetMs);
  if ((await verdictAt(game.cursor, GLANCE_MS)) === 'winnable')
    return { cursor: game.cursor, isBlamed: false };
  if ((await verdictAt(0, SEARCH_MS)) !== 'winnable') return undefined;
  let good = 0;
  let beyond = game.cursor;
  while (beyond > good) {
    const isNext = beyond === good + 1;
    const middle = isNext ? beyond : (good + beyond) >> 1;
    // Only the step that may get the blame is worth a long search.
    const verdict = await verdictAt(middle, isNext ? SEARCH_MS : GLANCE_MS);
    if (verdict !== 'winnable' && isNext) return { cursor: good, isBlamed: verdict === 'lost' };
    if (verdict !== 'winnable') beyond = middle;
    else good = middle;
    // The longer search has found a win that the short one missed, so the loss comes later.
    if (good === beyond) beyond = game.cursor;
  }
  return { cursor: good, isBlamed: false };
}

/** Why the step at a cursor loses: in the words of the game's review if it has had one. Nothing if the solver fails. */
export async function explainStep(
  session: Session,
  game: Game,
  cursor: number,
  question: Question,
): Promise<{ loss: Loss; better: Explanation['better'] } | undefined> {
  const position = timelineOf(game)[cursor];
  const step = game.steps[cursor];
  const number = game.steps.slice(0, cursor + 1).flat().length;
  const review = session.service(SessionReviews).known({ layout: game.layout, moves: movesMade(game) });
  const input = {
    position: applyStep(position, step.slice(0, -1)),
    moves: step.slice(-1),
    budgetMs: SEARCH_MS,
  };
  try {
    const { reason, better } =
      review?.losingMove === number ? review : await session.analysis.run('explain', input, question);
    return reason ? { loss: lossOf(position, step, reason, better), better } : undefined;
  } catch (error) {
    if (error instanceof SolverFailed) return undefined;
    throw error;
  }
}
