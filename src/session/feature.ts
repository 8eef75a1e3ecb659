import type { Change } from '../game/controller';
import type { Game } from '../game/game';
import type { Action } from '../protocol/actions';
import type { ModeView } from '../view/view-state';

/** It gets the intent's argument, unchecked. What it returns is the command's result, so that must be plain data. */
export type ActionHandler = (argument: unknown) => unknown;

/** One row of the table of actions. */
export interface ActionEntry {
  readonly run: ActionHandler;
  /** It acts on the game. It ends any question, and in another mode it is refused unless that mode handles it. */
  readonly needsGame?: boolean;
  /** Its command takes an argument, and given one rejects with the reason if it cannot be done. */
  readonly takesArgument?: boolean;
  /** It may search for seconds, so neither the board's input nor its focus waits for it. */
  readonly slow?: boolean;
  /** It puts the focus somewhere on purpose, so the board does not get it back. */
  readonly movesFocus?: boolean;
}

/** One part of the product: its rows of the table of actions, and what it must hear of. */
export interface Feature {
  readonly actions?: Partial<Record<Action, ActionEntry>>;
  /** Runs once, before the first intent and the first drawing. It must not dispatch. */
  start?(): Promise<void>;
  /** Adds to what the game shows. It is called for every drawing, so it must start nothing. */
  addToGameView?(view: ModeView, game: Game): ModeView;
  /** Called in the game's turn, before the change is drawn. */
  onGameChange?(change: Change): void;
  /** Called when a board is shown, hidden, focused or left, and when the mode, a setting or the question changes. */
  onAttentionChange?(): void;
  /** Called when a search has put a verdict in the cache. */
  onSearched?(): void;
  dispose?(): void;
}
