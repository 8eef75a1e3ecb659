import { factsOf, samePosition } from '../engine/facts';
import { playsToTheEnd } from '../engine/finish';
import { isWon } from '../engine/status';
import { refusals } from './game-words';
import {
  createGame,
  exceedsMoveLimit,
  positionOf,
  restarted,
  withCursor,
  withHelp,
  withStep,
  type Game,
  type GameSetup,
  type HelpKind,
} from './game';
import type { Step } from '../engine/notation';
import type { GameStore } from './game-store';
import { WrongCount, checkStep } from './check-step';
import { Refused } from '../text/refused';
import { TaskQueue } from './task-queue';

/** The same request again within this time is a double click. */
const DOUBLE_CLICK_MS = 2000;

export type Cause =
  | 'move'
  | 'undo'
  | 'redo'
  /** To anywhere in the same game. */
  | 'jump'
  | 'restart'
  /** The player has chosen a game that is new, or one from the store. */
  | 'new'
  | 'resume'
  /** There was no game, so one has been dealt unasked. */
  | 'first'
  /** The store had a newer game. */
  | 'sync'
  /** The position is as it was. */
  | 'note';

export interface Change {
  readonly cause: Cause;
  readonly game: Game;
  readonly before?: Game;
  /** Whether a sync has brought a side line that was played in another window. */
  readonly lineFromElsewhere?: boolean;
}

export interface PlayOptions {
  /** The card that the last move must take, so that a late click never moves another. */
  card?: number;
  /** Whether a card put on the wrong column counts as a slip. */
  countSlips?: boolean;
  /** Whether an ending that the move makes certain is played too, as a step of its own. */
  finishes?: boolean;
}

/** Owns the current game. Changes run one at a time: each takes up newer play, is published, and is then saved. */
export class GameController {
  private game?: Game;
  private readonly queue = new TaskQueue();
  /** Whether this turn began by taking up a side line from elsewhere. Its own change must not wipe the word of that. */
  private lineFromElsewhere = false;
  /** Whether the game on the table was put there by another window. */
  private isFromElsewhere = false;
  private lastReplacement?: { request?: string; at: number; gameId: string };

  constructor(
    private readonly store: GameStore,
    private readonly firstSetup: () => Promise<GameSetup>,
    private readonly publish: (change: Change) => void,
    /** Whether this window is showing the player its game. */
    private readonly isOnShow: () => boolean,
  ) {}

  /** Nothing until a game has been loaded. */
  get current(): Game | undefined {
    return this.game;
  }

  /** Runs a task in its turn, on the newest game. The task must not wait for another turn. */
  inTurn<T>(task: (game: Game) => T | Promise<T>): Promise<T> {
    return this.enqueue(async () => {
      const game = this.game ?? (await this.commit('first', createGame(await this.firstSetup())));
      return task(game);
    });
  }

  /** Takes up another window's play, and deals nothing. */
  sync(): Promise<Game | undefined> {
    return this.enqueue(() => Promise.resolve(this.game));
  }

  /** As `sync`, but it deals a game if there is none. */
  refresh(): Promise<Game> {
    return this.inTurn((game) => game);
  }

  /** Changes the newest game in its turn. If `change` gives nothing, nothing is saved. */
  update(cause: Cause, change: (game: Game) => Game | undefined): Promise<Game> {
    return this.inTurnIfSeen((game) => {
      const changed = change(game);
      return changed ? this.commit(cause, changed) : game;
    });
  }

  play(moves: Step, { card, countSlips, finishes }: PlayOptions = {}): Promise<Game> {
    return this.inTurnIfSeen(async (game) => {
      try {
        checkStep(positionOf(game), moves, card);
      } catch (error) {
        if (!countSlips || !(error instanceof WrongCount)) throw error;
        const { slips } = await this.commit('note', { ...game, slips: game.slips + 1 });
        throw new Refused(refusals.slip(slips, error.message));
      }
      const moved = withStepInLimit(game, moves, 'person');
      return this.commit('move', finishes ? withCertainEnding(moved) : moved);
    });
  }

  undo(): Promise<Game> {
    return this.inTurnIfSeen((game) => {
      if (undoTakesBack(game)) return this.takeBackNow(game);
      if (game.cursor === 0) throw new Refused(refusals.nothingToUndo());
      return this.commit('undo', withCursor(asAccepted(game), game.cursor - 1));
    });
  }

  redo(): Promise<Game> {
    return this.inTurnIfSeen((game) => {
      if (game.cursor === game.steps.length) throw new Refused(refusals.nothingToRedo());
      return this.commit('redo', withCursor(asAccepted(game), game.cursor + 1));
    });
  }

  restart(): Promise<Game> {
    return this.inTurnIfSeen((game) => {
      if (game.cursor === 0) throw new Refused(refusals.alreadyAtStart());
      return this.commit('restart', restarted(game));
    });
  }

  /**
   * Puts another game on the table: a new one, or one from the store. The one that was there stays in the store.
   * `request` names what was asked for, so that after a double click one Undo still leads back to the player's game.
   */
  replace(
    cause: 'new' | 'resume',
    find: (current?: Game) => Game | Promise<Game>,
    request?: string,
  ): Promise<Game> {
    const at = performance.now();
    return this.enqueue(async () => {
      const current = this.game;
      const game = await find(current);
      const isRepeat = this.isDoubleClick(request, at);
      this.lastReplacement = { request, at, gameId: game.id };
      if (game.id === current?.id) return this.commit(cause, game);
      const replaced = isRepeat ? current?.replaced : current?.id;
      return this.commit(cause, { ...game, replaced });
    });
  }

  /** Takes back a New Game, Restart, replay or Import that has not been played on. */
  takeBack(): Promise<Game> {
    return this.inTurnIfSeen((game) => this.takeBackNow(game));
  }

  /** Counts help against a game, if it is still the one on the table. */
  countHelp(id: string, kind: HelpKind): Promise<Game> {
    return this.inTurn((game) => (game.id === id ? this.commit('note', withHelp(game, kind)) : game));
  }

  /** Refuses a change that was meant for the game on show, if another window has put a new one in its place. */
  private inTurnIfSeen<T>(task: (game: Game) => T | Promise<T>): Promise<T> {
    const seen = this.isOnShow() ? this.game : undefined;
    return this.inTurn((game) => {
      if (seen && seen.id !== game.id && this.isFromElsewhere) throw new Refused(refusals.tableHasChanged());
      return task(game);
    });
  }

  private isDoubleClick(request: string | undefined, at: number): boolean {
    const last = this.lastReplacement;
    if (request === undefined || last?.request !== request || at - last.at > DOUBLE_CLICK_MS) return false;
    return this.game?.id === last.gameId && this.game.replaced !== undefined;
  }

  /** A replay both restarts its game and replaces another, so it takes both halves. */
  private async takeBackNow(game: Game): Promise<Game> {
    const previous = game.replaced === undefined ? undefined : await this.store.find({ id: game.replaced });
    if (game.restartedFrom !== undefined) {
      const restored = await this.commit('resume', withCursor(asAccepted(game), game.restartedFrom));
      if (!previous) return restored;
    }
    if (!previous) throw new Refused(refusals.nothingToTakeBack());
    return this.commit('resume', previous);
  }

  private enqueue<T>(task: () => Promise<T>): Promise<T> {
    return this.queue.run(async () => {
      const newer = await this.store.newer();
      this.lineFromElsewhere = newer?.lineFromElsewhere ?? false;
      if (newer) this.adopt({ cause: 'sync', ...newer });
      return task();
    });
  }

  private async commit(cause: Cause, changed: Game): Promise<Game> {
    const game = { ...changed, changedAt: Date.now() };
    const lineFromElsewhere = this.lineFromElsewhere && game.id === this.game?.id;
    this.adopt({ cause, game, lineFromElsewhere });
    await this.store.save(game);
    return game;
  }

  private adopt(change: Omit<Change, 'before'>): void {
    const before = this.game;
    this.game = change.game;
    if (before?.id !== change.game.id) this.isFromElsewhere = change.cause === 'sync';
    this.publish({ ...change, before });
  }
}

/** `withStep` for legal moves, unless the game has no room for them. */
export function withStepInLimit(game: Game, moves: Step, player: 'person' | 'showMe'): Game {
  if (exceedsMoveLimit(game, moves)) throw new Refused(refusals.moveLimit());
  return withStep(game, moves, player);
}

/** Plays the rest if plain plays win in any order. No choice is left to make, so the win is the player's own. */
export function withCertainEnding(game: Game): Game {
  const position = positionOf(game);
  if (isWon(position) || !factsOf(position).winsInAnyOrder) return game;
  const ending = playsToTheEnd(position);
  return exceedsMoveLimit(game, ending) ? game : withStep(game, ending, 'person');
}

/** Whether Undo means "take that back", and not "one move less". In a game that has moves made, it goes through those. */
export function undoTakesBack(game: Game): boolean {
  if (game.restartedFrom !== undefined) return true;
  return game.replaced !== undefined && game.kind !== 'imported' && game.cursor === 0;
}

/** True of a hint or a slip, in this window or another. An answer on show then still holds. */
export function leavesCardsAlone({ cause, game, before }: Change): boolean {
  if (cause === 'note') return true;
  return cause === 'sync' && before?.id === game.id && samePosition(positionOf(before), positionOf(game));
}

/** Going through a game's moves shows that it was wanted, so Undo must not run on past its start into another. */
const asAccepted = (game: Game): Game => (game.kind === 'imported' ? game : { ...game, replaced: undefined });
