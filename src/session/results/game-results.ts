import { Cancelled, SolverFailed } from '../../analysis/job-queue';
import { factsOf } from '../../engine/facts';
import { addDays } from '../../game/dates';
import { movesMade, positionOf, type Game } from '../../game/game';
import { nextGrade } from '../../game/statistics';
import type { GameResult, WinContext } from '../../view/result';
import { judgeLine } from './judge-line';
import { Scorebook, resultsIdOf } from './scorebook';
import type { Session } from '../session';

/** The finding out of one result. */
interface Inquiry {
  /** The game and its line. */
  readonly key: string;
  readonly controller: AbortController;
  readonly found: { judgement?: GameResult['judgement']; context?: WinContext };
  /** Settles once all has been found, or the inquiry has been aborted. */
  readonly ended: Promise<unknown>;
}

export const isOver = (game: Game): boolean => factsOf(positionOf(game)).status !== 'playing';

const keyOf = (game: Game): string => `${game.id} ${movesMade(game).join('')}`;

/** Works out the result of the game on the table, in the background. */
export class GameResults {
  private inquiry?: Inquiry;

  constructor(private readonly session: Session) {}

  /** What is known so far. It starts nothing. */
  resultOf(game: Game): GameResult | undefined {
    if (!isOver(game)) return undefined;
    return { game, ...(this.inquiry?.key === keyOf(game) && this.inquiry.found) };
  }

  /** Begins to find out the result of a game that is over, unless that is under way. Gives all that it found. */
  async inquire(game: Game): Promise<GameResult> {
    this.abortUnlessAbout(game);
    const inquiry = (this.inquiry ??= this.begin(game));
    await inquiry.ended;
    return { game, ...inquiry.found };
  }

  inquireAgain(): void {
    const game = this.session.games.current;
    if (!this.inquiry || !game) return;
    this.abort();
    this.session.inBackground(this.inquire(game));
  }

  abortUnlessAbout(game: Game): void {
    if (this.inquiry && this.inquiry.key !== keyOf(game)) this.abort();
  }

  abort(): void {
    this.inquiry?.controller.abort();
    this.inquiry = undefined;
  }

  private begin(game: Game): Inquiry {
    const controller = new AbortController();
    const found: Inquiry['found'] = {};
    const show = (more: Inquiry['found']): void => {
      Object.assign(found, more);
      if (!controller.signal.aborted) this.session.presenter.redraw();
    };
    const ended = Promise.all([
      this.judgementOf(game, controller.signal).then((judgement) => show({ judgement })),
      this.contextOf(game).then((context) => show({ context })),
    ]);
    return { key: keyOf(game), controller, found, ended };
  }

  private async judgementOf(game: Game, signal: AbortSignal): Promise<GameResult['judgement']> {
    try {
      return await judgeLine(this.session, game, signal);
    } catch (error) {
      if (error instanceof Cancelled || error instanceof SolverFailed) return 'failed';
      throw error;
    }
  }

  private async contextOf(game: Game): Promise<WinContext | undefined> {
    if (!game.win || game.kind === 'imported') return undefined;
    const scorebook = this.session.service(Scorebook);
    const { attempts, tallies } = await scorebook.scores();
    const day = game.date === undefined ? undefined : await this.dayContextOf(game, game.date);
    if (attempts.at(-1)?.win?.game !== resultsIdOf(game)) return day;
    const { streak, unaidedStreak } = tallies.find(({ kind }) => kind === 'all')!;
    const ofKind = tallies.find(({ kind }) => kind === game.kind)!;
    return { ...day, streak, unaidedStreak, nextGrade: nextGrade(ofKind) };
  }

  private async dayContextOf(game: Game, date: string): Promise<WinContext> {
    const { days, today, run } = await this.session.service(Scorebook).calendar();
    const day = days.find((each) => each.date === date);
    if (day?.wonIn !== undefined && day.wonIn !== resultsIdOf(game)) return { wonBefore: true };
    if (day?.late) return { late: true };
    return date >= addDays(today, -1) ? { run } : {};
  }
}
