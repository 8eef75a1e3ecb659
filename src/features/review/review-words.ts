import { outlookWords } from '../../contracts/outlook-words';
import { applyStep } from '../../engine/moves';
import type { Step } from '../../engine/notation';
import type { Position } from '../../engine/position';
import type { Review } from '../../proofs/proved';
import { mattered, tallyOf, type ChoiceTally } from '../../proofs/tally';
import { chip } from '../../text/chips';
import { joinSentences, t } from '../../text/language';
import { moveWords } from '../../text/move-words';

export const reviewLabels = {
  story: (): string => t('See where it went wrong'),
  tryAgain: (): string => t('Try Again'),
  review: (): string => t('Review'),
  moves: (): string => t('Moves'),
  showVerdicts: (): string => t('Show Verdicts'),
  searchLonger: (): string => t('Search Longer'),
  playFromHere: (): string => t('Play from Here'),
  whyItLost: (): string => t('Why It Lost'),
  showTrap: (): string => t('Why It Loses'),
  backToReview: (): string => t('Back to the Review'),
  hideMoves: (): string => t('Hide Moves'),
};

export const reviewRefusals = {
  noSuchMove: (): string => t('the game has no such move'),
  onlyLooking: (): string => t('you are only looking at this position, so no move was made'),
  noKeyTurn: (): string => t('no turn is known to have mattered'),
  notInReview: (): string => t('that needs a review: run Review Game first'),
  noLoss: (): string => t('no losing move is known here'),
};

export const lookingWords = {
  notice: (ownMove: number): string =>
    ownMove
      ? t('Only looking. Your game stays at move {0}.', ownMove)
      : t('Only looking. Your game stays at its start.'),
  start: (): string => t('The start of the game.'),
  after: (move: number, words: string): string => t('After move {0}: {1}.', move, words),
  fork: (): string => t('Another line parts here.'),
  warning: (): string => t('This game is unfinished, so seeing its verdicts counts as help.'),
};

const lastMoveWords = (position: Position, step: Step): string =>
  moveWords(applyStep(position, step.slice(0, -1)), step[step.length - 1], chip);

export const reviewWords = {
  reviewing: (): string => t('Reviewing the game…'),
  judging: (): string => t('Judging the choices…'),
  stopped: (): string => t('The review was stopped.'),
  losingTurn: (move: number, position: Position, step: Step): string =>
    t('Move {0} lost the game: {1}.', move, lastMoveWords(position, step)),
  lostAt: (move: number): string => t('Nothing wins here: the game was lost at move {0}.', move),
  lostBy: (move: number): string =>
    t('The game was lost by move {0}; which move lost it is not proved.', move),
  bestMoment: (position: Position, trap: Step): string =>
    t('Your best moment. You passed up a move that loses: {0}.', lastMoveWords(position, trap)),
  won: (): string => t('This line wins the game.'),
  tried: (): string => t('Only a try.'),
  bestTitle: (): string => t('Your best moment'),
  trapTitle: (): string => t('Why it loses'),
};

/** How many of a review's turns have a verdict on every choice. */
export const settledIn = ({ turns }: Review): number =>
  turns.filter(({ choices }) => tallyOf(choices).unknown === 0).length;

/** What a review has found, in a line. */
export function findingsWords(review: Review, isRunning: boolean): string {
  const { turns, turnCount, losingMove, firstLost, lastWinnable } = review;
  const settled = settledIn(review);
  if (isRunning) return t('Turns judged: {0} of {1}.', settled, turnCount);
  if (firstLost === 0) return outlookWords('never');
  if (firstLost === null && lastWinnable === null) return outlookWords('unknown');
  const loss = losingMove
    ? t('Move {0} lost the game.', losingMove)
    : firstLost && reviewWords.lostBy(firstLost);
  return joinSentences(
    t('Turns that mattered: {0} of {1}.', turns.filter(mattered).length, turnCount),
    settled < turnCount ? t('Turns with a choice not known: {0}.', turnCount - settled) : undefined,
    loss || undefined,
  );
}

/** For the end of a won game. */
export function endOfWinWords(review: Review): string {
  if (review.turns.some(mattered)) return findingsWords(review, false);
  return settledIn(review) === review.turnCount
    ? t('This win had no traps: no choice would have lost.')
    : t('No choice in this win is proved to lose.');
}

/** How the choices of a position divide. */
export function tallyWords({ winnable, lost, unknown }: ChoiceTally): string {
  const all = winnable + lost + unknown;
  if (lost === all) return outlookWords('lost');
  if (winnable === all)
    return all === 1 ? t('The only choice here wins.') : t('The choice is free: each of the {0} wins.', all);
  const counts = unknown
    ? t('Of {0} choices: {1} winning, {2} losing, {3} not known.', all, winnable, lost, unknown)
    : t('Of {0} choices: {1} winning, {2} losing.', all, winnable, lost);
  return winnable && lost ? `${t('This turn matters.')} ${counts}` : counts;
}
