/** What the board says about the player's work. */
export interface WorkView {
  /** The line about work that has ended. */
  readonly ended?: { readonly text: string; readonly failed: boolean };
  /** Whether Home names the key that goes to the board and back. */
  readonly namesKey: boolean;
}

/** Messages to a board that are about the editor around it, and not about the game. */
export type WorkMessage =
  | { readonly type: 'work'; readonly work: WorkView }
  /** A place's key that was pressed while the board's keys were parked. */
  | { readonly type: 'passedKey'; readonly key: string }
  /** The host has heard that the board has the keys, so no passed key is still on its way. */
  | { readonly type: 'allKeysPassed' };
