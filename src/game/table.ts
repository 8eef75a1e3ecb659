import { replay } from '../engine/moves';
import { sourceOf, type Move } from '../engine/notation';
import { exposedCard } from '../engine/position';
import { t } from '../text/language';
import { refusalWords } from '../text/moves';
import {
  applyStep,
  createGame,
  positionOf,
  restarted,
  withCursor,
  withStep,
  type Deal,
  type Game,
  type Step,
} from './game';
import type { History } from './results';

/** What the table needs of the store. None of it rejects: a failing disk is the store's own business. */
export interface Keeper {
  /** The game that should now be on the table, if another window or an earlier run has left a newer one. */
  newer(): Promise<Game | undefined>;
  save(game: Game): Promise<void>;
  /** Saves whatever could not be saved before. */
  retry(): Promise<void>;
  recent(): Promise<Game[]>;
  /** Unfinished games that are no longer among the recent ones. */
  older(): Promise<Game[]>;
  history(): Promise<History>;
  resetStatistics(): Promise<void>;
}

export interface Change {
  /** "note" leaves the position as it was; "sync" brings a game from the store. */
  readonly cause: 'move' | 'undo' | 'redo' | 'rewind' | 'restart' | 'new' | 'resume' | 'sync' | 'note';
  readonly game: Game;
  readonly before?: Game;
}

/** An intent that cannot be done. Its message says why in the game's terms. */
export class Refused extends Error {}

export interface PlayOptions {
  /** The card that the last move must take, so that a late click never moves another. */
  card?: number;
  /** Whether a card put on the wrong column counts as a slip. */
  countSlips?: boolean;
}

/** Owns the current game. Intents run one at a time: each takes up newer play, changes the game, publishes it, then saves. */
export class Table {
  private current?: Game;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly keeper: Keeper,
    private readonly firstDeal: () => Promise<Deal>,
    private readonly publish: (change: Change) => void,
  ) {}

  /** Runs a task in its turn, on the newest game. */
  inTurn<T>(task: (game: Game) => T | Promise<T>): Promise<T> {
    return this.enqueue(async () =>
      task(this.current ?? (await this.commit('new', createGame(await this.firstDeal())))),
    );
  }

  refresh(): Promise<Game> {
    return this.inTurn(async (game) => {
      await this.keeper.retry();
      return game;
    });
  }

  play(moves: Step, { card, countSlips }: PlayOptions = {}): Promise<Game> {
    return this.inTurn(async (game) => {
      const { position, refused } = replay(positionOf(game), moves);
      const last = moves[moves.length - 1];
      if (card !== undefined && last !== 'deal') {
        const beforeLast = refused ? position : applyStep(positionOf(game), moves.slice(0, -1));
        if (exposedCard(beforeLast, sourceOf(last))?.id !== card)
          throw new Refused(t('that card has already moved'));
      }
      if (!refused) return this.commit('move', withStep(game, moves, 'person'));
      const reason = refusalWords(position, refused.refusal);
      if (!countSlips || refused.refusal.kind !== 'wrongRank') throw new Refused(reason);
      await this.commit('note', { ...game, slips: game.slips + 1 });
      throw new Refused(t('slip {0}: {1}', game.slips + 1, reason));
    });
  }

  /** Makes the move that `choose` gives for the newest game, if it gives one, on Show Me's behalf. */
  demonstrate(choose: (game: Game) => Move | undefined): Promise<Game | undefined> {
    return this.inTurn((game) => {
      const move = choose(game);
      return move && this.commit('move', withStep(game, [move], 'showMe'));
    });
  }

  undo(): Promise<Game> {
    return this.inTurn((game) => {
      if (game.restartedFrom !== undefined)
        return this.commit('resume', withCursor(game, game.restartedFrom));
      if (game.cursor === 0) throw new Refused(t('there is nothing to undo'));
      return this.commit('undo', withCursor(game, game.cursor - 1));
    });
  }

  redo(): Promise<Game> {
    return this.inTurn((game) => {
      if (game.cursor === game.steps.length) throw new Refused(t('there is nothing to redo'));
      return this.commit('redo', withCursor(game, game.cursor + 1));
    });
  }

  /** Goes back to a cursor, unless the position has changed since `from` was seen. `explain` runs before any other intent. */
  rewind(from: Game, cursor: number, explain: (game: Game) => void): Promise<void> {
    return this.inTurn(async (game) => {
      if (positionOf(game) === positionOf(from))
        explain(await this.commit('rewind', withCursor(game, cursor)));
    });
  }

  restart(): Promise<Game> {
    return this.inTurn((game) => {
      if (game.cursor === 0) throw new Refused(t('the game is already at its start'));
      return this.commit('restart', restarted(game));
    });
  }

  /** Puts another game on the table: a new one, or one from the store. The one that was there stays among the recent games. */
  replace(cause: 'new' | 'resume', find: (current?: Game) => Game | Promise<Game>): Promise<Game> {
    return this.enqueue(async () => {
      const game = await find(this.current);
      const same = game.id === this.current?.id;
      return this.commit(cause, same ? game : { ...game, replaced: this.current?.id });
    });
  }

  /** Takes back a New Game, Restart or Import that has not been played on. */
  takeBack(): Promise<Game> {
    return this.inTurn(async (game) => {
      if (game.restartedFrom !== undefined)
        return this.commit('resume', withCursor(game, game.restartedFrom));
      const previous = (await this.keeper.recent()).find(({ id }) => id === game.replaced);
      if (!previous)
        throw new Refused(t('there is nothing to take back; Recent Games… has the earlier games'));
      return this.commit('resume', previous);
    });
  }

  markHelped(id: string): Promise<unknown> {
    return this.inTurn((game) =>
      game.id === id && !game.helped ? this.commit('note', { ...game, helped: true }) : undefined,
    );
  }

  private enqueue<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(async () => {
      const newer = await this.keeper.newer();
      if (newer) this.adopt('sync', newer);
      return task();
    });
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async commit(cause: Change['cause'], changed: Game): Promise<Game> {
    const game = { ...changed, changedAt: Date.now() };
    this.adopt(cause, game);
    await this.keeper.save(game);
    return game;
  }

  private adopt(cause: Change['cause'], game: Game): void {
    const before = this.current;
    this.current = game;
    this.publish({ cause, game, before });
  }
}
