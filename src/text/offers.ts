import type { Action, Offer } from '../protocol/actions';
import { t } from './language';

const LABELS = {
  undo: () => t('Undo'),
  redo: () => t('Redo'),
  restart: () => t('Restart'),
  takeBack: () => t('Take It Back'),
  finish: () => t('Finish for Me'),
  backToGame: () => t('Back to My Game'),
  stop: () => t('Stop'),
  hint: () => t('Hint'),
  nudge: () => t('Nudge'),
  canIWin: () => t('Can I Still Win?'),
  showMe: () => t('Show Me'),
  showNextMove: () => t('Step On'),
  showPreviousMove: () => t('Step Back'),
  backToShowStart: () => t('Back to Where It Began'),
  backToWinnable: () => t('Back to Where I Could Win'),
  review: () => t('Review Game'),
  puzzle: () => t('Puzzle'),
  newGame: () => t('New Game'),
  chooseGame: () => t('Choose a Game…'),
  statistics: () => t('Statistics'),
  resetStatistics: () => t('Reset Statistics'),
} satisfies Partial<Record<Action, () => string>>;

/** An action that is offered under the same name in many places. */
export type NamedAction = keyof typeof LABELS;

export const actionWords = (action: NamedAction): string => LABELS[action]();

export const offer = (action: NamedAction): Offer => ({ action, label: actionWords(action) });

export const offers = (...actions: NamedAction[]): Offer[] => actions.map(offer);
