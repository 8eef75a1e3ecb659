import { Advisor } from '../analysis/advisor';
import type { Solver } from '../analysis/solver-thread';
import { kingsHome } from '../engine/moves';
import { onlyKingsLeft } from '../engine/position';
import { dailyDeal, freshDeal, numberedDeal, type Difficulty } from '../game/deals';
import {
  createGame,
  isFinished,
  movesMade,
  positionOf,
  restarted,
  type Deal,
  type Game,
  type Step,
} from '../game/game';
import { statisticsOf, type Tally } from '../game/statistics';
import { Refused, Table, type Keeper } from '../game/table';
import type { Settings } from '../protocol/to-board';
import type { Action } from '../protocol/to-host';
import { readRecord } from '../record/read';
import { writeRecord } from '../record/record';
import { sentence, t } from '../text/language';
import { Coach } from './coach';
import { Stage } from './stage';

export interface Surroundings {
  readonly keeper: Keeper;
  readonly solver: Solver;
  readonly settings: () => Settings & { readonly difficulty: Difficulty };
  readonly onFault: (error: unknown) => void;
}

/** Everything that a player can do, with no editor in it. Boards and commands both come through here. */
export class Session {
  readonly stage: Stage;
  readonly coach: Coach;
  private readonly table: Table;

  constructor(private readonly around: Surroundings) {
    const advisor = new Advisor(around.solver, around.onFault);
    this.stage = new Stage(advisor, around.settings);
    this.table = new Table(
      around.keeper,
      () => this.freshDeal(),
      (change) => this.stage.present(change),
    );
    this.coach = new Coach(this.table, advisor, this.stage);
  }

  /** Takes up another window's play, and saves what could not be saved before. */
  refresh(): Promise<Game> {
    return this.table.refresh();
  }

  play(moves: Step, card?: number): Promise<Game> {
    return this.byPlayer().play(moves, { card, countSlips: this.around.settings().countYourself });
  }

  /** A game of this number, or a fresh one of this difficulty or of the player's usual. */
  newGame(choice?: number | Difficulty): Promise<Game> {
    return this.byPlayer().replace('new', async () =>
      createGame(typeof choice === 'number' ? numberedDeal(choice) : await this.freshDeal(choice)),
    );
  }

  /** Today's game, where it was left if it has been begun. */
  dailyGame(): Promise<Game> {
    const deal = dailyDeal(new Date());
    return this.byPlayer().replace(
      'resume',
      async () => (await this.findGame(({ date }) => date === deal.date)) ?? createGame(deal),
    );
  }

  async importGame(text: string): Promise<Game> {
    const { layout, moves, number } = readRecord(text);
    return this.byPlayer().replace('new', () => createGame({ layout, number, kind: 'imported' }, moves));
  }

  async record(): Promise<string> {
    const game = await this.refresh();
    return writeRecord({ ...game, moves: movesMade(game) });
  }

  games(which: 'recent' | 'older'): Promise<Game[]> {
    return this.table.inTurn(() => this.around.keeper[which]());
  }

  /** Reads the game afresh, since another window may have played it since it was listed. */
  reopen(id: string, how: 'resume' | 'replay'): Promise<Game> {
    return this.byPlayer().replace('resume', async () => {
      const game = await this.findGame((each) => each.id === id);
      if (!game) throw new Refused(t('that game is no longer among the saves'));
      return how === 'replay' && game.cursor > 0 ? restarted(game) : game;
    });
  }

  statistics(): Promise<Tally[]> {
    return this.table.inTurn(async (game) =>
      statisticsOf(await this.around.keeper.history(), game.countsAs ?? game.id),
    );
  }

  /** The actions that need nothing of the editor. */
  act(action: Exclude<Action, 'chooseGame' | 'statistics'>): Promise<unknown> {
    const table = this.byPlayer();
    switch (action) {
      case 'undo':
      case 'redo':
      case 'restart':
      case 'takeBack':
        return table[action]();
      case 'hint':
      case 'canIWin':
      case 'backToWinnable':
        return this.coach[action]();
      case 'showMe':
        return this.coach.showMe(this.around.onFault);
      case 'stop':
        return Promise.resolve(this.coach.stop());
      case 'newGame':
        return this.newGame();
      case 'kingsHome':
        return this.sendKingsHome();
      case 'resetStatistics':
        return table.inTurn(() => this.around.keeper.resetStatistics());
    }
  }

  /** Turns a refusal into a reply on the stage, for callers that must not reject. */
  async quietly<T>(intent: Promise<T>): Promise<T | undefined> {
    try {
      return await intent;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.stage.reply({ text: sentence(error.message), tone: 'bad', refusal: true });
      return undefined;
    }
  }

  /** Whatever the player does ends Show Me. */
  private byPlayer(): Table {
    this.coach.stopShow();
    return this.table;
  }

  private async freshDeal(difficulty = this.around.settings().difficulty): Promise<Deal> {
    return freshDeal(difficulty, (await this.around.keeper.history()).results);
  }

  private async findGame(matches: (game: Game) => boolean): Promise<Game | undefined> {
    return (
      (await this.around.keeper.recent()).find(matches) ?? (await this.around.keeper.older()).find(matches)
    );
  }

  /** Only an imported record can stop with kings alone in the piles. */
  private async sendKingsHome(): Promise<Game> {
    const game = await this.refresh();
    if (isFinished(game) || !onlyKingsLeft(positionOf(game)))
      throw new Refused(t('kings go home once nothing else is left in the piles'));
    return this.play(kingsHome(positionOf(game)));
  }
}
