export const PUZZLE_ACTIONS = ['puzzle', 'puzzleThemes'] as const;

export interface PuzzlePanels {
  readonly puzzle?: never;
}
