import { targetsOf } from '../../engine/moves';
import { isTransfer, sourceOf, type Step } from '../../engine/notation';
import { exposedCard, type Position } from '../../engine/position';
import { nudgeWords } from '../../proofs/idea-words';
import { transferCount } from '../../text/card-words';
import { chip } from '../../text/chips';
import { joinSentences, sentence, t } from '../../text/language';
import { moveWords } from '../../text/move-words';

export const liveVerdictWords = {
  thinking: (): string => t('thinking…'),
  winnable: (): string => t('can be won'),
  lost: (): string => t('cannot be won'),
  unknown: (): string => t('not known'),
  failed: (): string => t('the solver could not run'),
};

/** Help's second step: what a winning step is for. */
export function planWords(position: Position, step: Step): string {
  const goal = step[step.length - 1];
  if (goal === 'deal') return step.length === 1 ? nudgeWords.safeDeal() : t('Transfer first, then deal.');
  const pile = sourceOf(goal);
  const card = chip(exposedCard(position, pile)!.rank);
  if (step.length === 1) return t('Look at the {0} on pile {1}.', card, pile);
  return targetsOf(position, pile).length === 0
    ? t('Make room for the {0} on pile {1}.', card, pile)
    : t('Transfer first, then play the {0} on pile {1}.', card, pile);
}

/** Help's third step: the first move of a step, and what the step leads to. */
export function hintWords(position: Position, step: Step, isGuess: boolean): string {
  const move = sentence(moveWords(position, step[0], chip));
  const guess = isGuess ? t('No win has been found, so this is a guess.') : undefined;
  return joinSentences(guess, move, isTransfer(step[0]) ? purposeWords(position, step) : undefined);
}

function purposeWords(position: Position, step: Step): string {
  const transfers = transferCount(step.length - 1);
  const goal = step[step.length - 1];
  if (goal === 'deal') return t('Make {0} in all, then deal.', transfers);
  const { rank } = exposedCard(position, sourceOf(goal))!;
  return t('Make {0} in all, then play the {1}.', transfers, chip(rank));
}

export const helpLabels = {
  help: (): string => t('Help'),
  showMe: (): string => t('Show Me'),
  playOn: (): string => t('Play On'),
  playSeries: (): string => t('Play the Series'),
  wholeLine: (): string => t('Show the Whole Line'),
  pause: (): string => t('Pause'),
  resume: (): string => t('Go On'),
  stepOn: (): string => t('Step On'),
  stepBack: (): string => t('Step Back'),
  backToStart: (): string => t('Back to Where It Began'),
};

export const showWords = {
  playing: (): string => t('Any key or click pauses.'),
  paused: (): string => t('Show Me is paused.'),
  ended: (): string => t('That is the whole line. Now play it yourself.'),
  shownLine: (): string => t('Shown moves win nothing. Win from where they began, and it counts.'),
};
