// What a feature gives the session.
import type { Position } from '../engine/position';
import type { Change } from '../game/controller';
import type { Game } from '../game/game';
import type { Action, ArgumentsOf, ResultOf } from '../protocol/actions';
import type { HomeView } from '../protocol/home-view';
import type { Scene } from '../view/scene';

export type Handler<Name extends Action> = (
  ...argument: ArgumentsOf<Name>
) => ResultOf<Name> | Promise<ResultOf<Name>>;

export type Handlers = { readonly [Name in Action]?: Handler<Name> };

/** One way of using the board: the game, a level, a story. It calls `session.moved` when its position changes. */
export interface Activity {
  readonly name: string;
  /** Actions that mean something else here, such as play, undo or hint. Any other goes down the stack. */
  readonly actions?: Handlers;
  /** Whether it plays the saved game, so that the game's own actions work in it. */
  readonly playsGame?: boolean;
  /** Set if it has no cards, and shows this in their place. */
  readonly page?: HomeView;
  /** Nothing until the game has been loaded. */
  readonly position?: Position;
  /** It is called for every drawing, so it must start nothing. */
  scene(): Scene | undefined;
  /** Whether an action on the cards must not go further down, since the cards there lie otherwise. */
  blocks?(action: Action): boolean;
  /** The record of its position, where that is not the game's. It may throw `Refused`. */
  record?(): string;
  /** Whether this change of the game takes it off the stack. A game that the player chooses takes them all off. */
  endsWith?(change: Change): boolean;
  onGameChange?(change: Change): void;
  /** These two are as a feature's. */
  onStoreChange?(): void;
  onAttentionChange?(): void;
  /** It has come off the stack. */
  leave?(): void;
}

/** One row of the table of actions. */
export interface ActionEntry<Name extends Action> {
  readonly run: Handler<Name>;
  /** Checks an argument that comes from a command or a board, or throws `Refused`. With none, it takes no argument. */
  readonly read?: (given: unknown) => ArgumentsOf<Name>[0];
  /** The words on its button, if it has one. */
  readonly label?: () => string;
  /**
   * It acts on cards, so it ends any question, and closes whatever lies over the activity that takes it. `run` is for
   * the saved game.
   */
  readonly onCards?: boolean;
  /** It may search for seconds, so neither the board's input nor its focus waits for it. */
  readonly slow?: boolean;
  /** It puts the focus somewhere on purpose, so the board does not get it back. */
  readonly movesFocus?: boolean;
}

export type ActionEntries = { readonly [Name in Action]?: ActionEntry<Name> };

/** What was on show when a window was last used: the activity that took the player's moves, and any page over it. */
export interface LastShown {
  readonly activity: string;
  readonly atHome: boolean;
}

/** One part of the product: its rows of the table of actions, and what it must hear of. */
export interface Feature {
  readonly actions?: ActionEntries;
  /** Runs once, before the first action and the first drawing. It may open an activity, but must not dispatch. */
  start?(lastShown: LastShown | undefined): Promise<void>;
  /** Called in the game's turn, before the change is drawn. */
  onGameChange?(change: Change): void;
  /** Called when another window or a restore may have changed the journals, or the date may have turned. */
  onStoreChange?(): void;
  /** Called when a board is shown, hidden, focused or left, and when the stack, a setting or the question changes. */
  onAttentionChange?(): void;
  /** Called when a search has put a verdict in the cache. */
  onSearched?(): void;
  dispose?(): void;
}

/** Adds to what the game shows. It is called for every drawing, so it must start nothing. */
export type GameScenePart = (scene: Scene, game: Game) => Scene;
