import { LESSON_ACTIONS } from './lessons';
import { PUZZLE_ACTIONS } from './puzzles';
import { RECORD_ACTIONS } from './records';
import { RESULT_ACTIONS } from './results';
import { REVIEW_ACTIONS } from './review';
import { SAVE_ACTIONS } from './saves';

/** Everything that a player can ask for. A command's id is `countPatience.` and the name of its action. */
export const ACTIONS = [
  'play',
  'move',
  'deal',
  'undo',
  'redo',
  'restart',
  'takeBack',
  'finish',
  'backToGame',
  'stop',
  'hint',
  'nudge',
  'canIWin',
  'showMe',
  'showNextMove',
  'showPreviousMove',
  'backToShowStart',
  'show',
  'openInEditor',
  'howToPlay',
  'sequences',
  'settings',
  ...LESSON_ACTIONS,
  ...PUZZLE_ACTIONS,
  ...RECORD_ACTIONS,
  ...RESULT_ACTIONS,
  ...REVIEW_ACTIONS,
  ...SAVE_ACTIONS,
] as const;

export type Action = (typeof ACTIONS)[number];

export interface Intent {
  readonly action: Action;
  /** It comes from outside, so the action checks it. */
  readonly argument?: unknown;
}

/** An intent on a button, or in a row of Move…. */
export interface Offer extends Intent {
  readonly label: string;
}
