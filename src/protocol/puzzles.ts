import type { Offer } from './actions';

export const PUZZLE_ACTIONS = [
  'puzzle',
  'puzzleThemes',
  'puzzleOfTheme',
  'nextPuzzle',
  'showRefutation',
] as const;

export interface PuzzlePanel {
  readonly goal: string;
  readonly played: number;
  readonly plays: number;
  /** The count in words, for screen readers. */
  readonly progress: string;
  /** The puzzle's rating and the player's, or why this try is not rated. */
  readonly facts: readonly string[];
  readonly offers: readonly Offer[];
}

export interface PuzzlePanels {
  readonly puzzle?: PuzzlePanel;
}
