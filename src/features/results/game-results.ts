import { GLANCE_MS } from '../../analysis/analysis';
import { wasUnanswered } from '../../analysis/job-queue';
import { factsOf } from '../../engine/facts';
import { openingOf, replay } from '../../engine/moves';
import type { Move } from '../../engine/notation';
import { addDays } from '../../game/dates';
import { isFinished, movesMade, positionOf, type Game } from '../../game/game';
import { firstTryAt, hintedTurns, winningMoves } from '../../game/line-facts';
import { isWin } from '../../game/results';
import { runOf } from '../../progress/calendar';
import { keyOf as ledgerKeyOf } from '../../progress/ledger';
import type { Achieved } from '../../progress/progress';
import { countedIn, isOfKind, nextGrade } from '../../progress/tallies';
import type { Review } from '../../proofs/proved';
import { mattered } from '../../proofs/tally';
import type { TurnMark } from '../../protocol/result-sheets';
import type { Session } from '../../session/session';
import type { GameResult, JudgedTurns, WinContext } from './result-view';

export interface ResultSources {
  readonly achieved: () => Promise<Achieved>;
  /** Reviews a line in the background and not as help, and notes what that proves. */
  readonly review: (game: Game, moves: readonly Move[], signal: AbortSignal) => Promise<Review>;
}

/** The finding out of one result. */
interface Inquiry {
  /** The game and its line. */
  readonly key: string;
  readonly controller: AbortController;
  readonly found: Pick<GameResult, 'turns' | 'context'>;
  /** Settles once all has been found, or the inquiry has been aborted. */
  readonly ended: Promise<unknown>;
}

export const isOver = (game: Game): boolean => factsOf(positionOf(game)).status !== 'playing';

/** A won game's result is its win, wherever its cursor stands. */
const lineOf = (game: Game): readonly Move[] | undefined =>
  game.win && !isFinished(game) ? winningMoves(game) : movesMade(game);

const keyOf = (game: Game): string => `${game.id} ${lineOf(game)?.join('')}`;

/** Works out the result of the game on the table, in the background. */
export class GameResults {
  private inquiry?: Inquiry;

  constructor(
    private readonly session: Session,
    private readonly sources: ResultSources,
  ) {}

  /** What is known so far. It starts nothing. */
  resultOf(game: Game): GameResult {
    return { game, moves: lineOf(game), ...(this.inquiry?.key === keyOf(game) && this.inquiry.found) };
  }

  /** Begins to find out the result of a game that is won or stuck, unless that is under way. Gives all that it found. */
  async inquire(game: Game): Promise<GameResult> {
    this.abortUnlessAbout(game);
    const inquiry = (this.inquiry ??= this.begin(game));
    await inquiry.ended;
    return { game, moves: lineOf(game), ...inquiry.found };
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
    const moves = lineOf(game);
    const ended = Promise.all([
      moves && this.judge(game, moves, controller.signal).then((turns) => show({ turns })),
      this.contextOf(game).then((context) => show({ context })),
    ]);
    return { key: keyOf(game), controller, found, ended };
  }

  /** Finds the turns that mattered, and how the player did at each. */
  private async judge(
    game: Game,
    line: readonly Move[],
    signal: AbortSignal,
  ): Promise<JudgedTurns | 'failed'> {
    try {
      const { turns, losingMove, firstLost } = await this.sources.review(game, line, signal);
      const marks: TurnMark[] = [];
      const hinted = hintedTurns(game, line);
      let given = 0;
      for (const { move } of turns.filter(mattered)) {
        const firstTry = firstTryAt(game.tree, line, move);
        const isGiven = move !== losingMove && (firstTry.shown || hinted.has(move));
        if (isGiven) given++;
        if (move === losingMove) marks.push('lost');
        else
          marks.push(
            !isGiven && (await this.wasRight(game, line, firstTry.moves, signal)) ? 'first' : 'later',
          );
      }
      return { marks, given, neverWinnable: firstLost === 0 };
    } catch (error) {
      if (wasUnanswered(error)) return 'failed';
      throw error;
    }
  }

  /** A first try that was taken back was right all the same, unless it is proved to lose. */
  private async wasRight(
    game: Game,
    line: readonly Move[],
    firstTry: readonly Move[],
    signal: AbortSignal,
  ): Promise<boolean> {
    if (firstTry.every((tried, index) => tried === line[index])) return true;
    const { position } = replay(openingOf(game), firstTry);
    return (
      (await this.session.analysis.verdictOf(position, { signal, background: true }, GLANCE_MS)) !== 'lost'
    );
  }

  private async contextOf(game: Game): Promise<WinContext | undefined> {
    if (!game.win || game.kind === 'imported') return undefined;
    const achieved = await this.sources.achieved();
    const { totals, tallies, saved } = achieved;
    const day =
      game.date === undefined ? undefined : dayContextOf(game, game.date, achieved, this.session.today);
    const size = game.kind === 'short' ? 'short' : 'all';
    const latest = countedIn(totals).findLast(({ kind }) => isOfKind(kind, size));
    if (day?.wonBefore || !latest || ledgerKeyOf(latest) !== saved.keys.get(game.id)) return day;
    const { streak, unaidedStreak } = tallies.find(({ kind }) => kind === size)!;
    return {
      ...day,
      streak,
      unaidedStreak,
      nextGrade: nextGrade(tallies.find(({ kind }) => kind === game.kind)!),
    };
  }
}

function dayContextOf(game: Game, date: string, achieved: Achieved, today: string): WinContext {
  const firstWin = achieved.results.find((each) => each.date === date && isWin(each));
  if (firstWin && firstWin.game !== game.id) return { wonBefore: true };
  if (achieved.totals.games.get(date)?.late) return { late: true };
  return date >= addDays(today, -1) ? { run: runOf(achieved, today) } : {};
}
