import type { LosingTurn } from '../../analysis/analysis';
import { gameRow } from '../../contracts/button-rows';
import { outlookWords } from '../../contracts/outlook-words';
import type { TellStory } from '../../contracts/telling';
import { factsOf } from '../../engine/facts';
import { Line } from '../../engine/line';
import { applyStep, openingOf } from '../../engine/moves';
import type { Move } from '../../engine/notation';
import { isFinished, movesMade, nextGameAction, withLine, type Game } from '../../game/game';
import type { Journal } from '../../game/game-store';
import { refusals } from '../../game/game-words';
import { pathOf, stepsOf } from '../../game/tree';
import type { Review } from '../../proofs/proved';
import type { PlayedGame } from '../../proofs/stretches';
import type { Question } from '../../session/questions';
import type { Session } from '../../session/session';
import { Refused } from '../../text/refused';
import type { Button, Notice } from '../../view/scene';
import { TryAgain, movesTried, namesOfTurns, taskSchema, type LostTurn, type TryTask } from './try-again';
import { storyWords } from './try-words';

/** `better` is a winning line from just before the losing move. */
type LossFindings = Pick<Review, 'firstLost' | 'losingMove' | 'better' | 'reason'>;

export interface ReviewDeps {
  readonly tellStory: TellStory;
  /** Hears what has been proved of one of a game's lines. */
  readonly onProved: (game: Game, moves: readonly Move[], found: LossFindings) => void;
  /** Hears the same once the player has been shown it. */
  readonly onShown: (game: Game, moves: readonly Move[], found: LossFindings) => void;
}

/** A turn that lost, and how the player came to hear of it. */
export interface Occasion {
  readonly game: Game;
  readonly turn: LostTurn;
  /** What earlier tries at the same place were lost by. */
  readonly traps?: readonly string[];
  /** The way back to the review, for a story that was asked for there. */
  readonly back?: Button;
}

export const playedIn = (game: Game): PlayedGame => ({
  layout: game.layout,
  given: game.given,
  moves: movesMade(game),
});

/** What follows a loss: its story, and Try Again. */
export class Losses {
  /** The id of the game whose loss the player has been told. */
  toldIn?: string;
  private readonly journal: Journal<TryTask>;
  /** Set between the game's going back and its being drawn. */
  private beginning?: TryAgain;
  private restOfReview?: AbortController;

  constructor(
    private readonly session: Session,
    private readonly deps: ReviewDeps,
    /** The link to the move list. */
    private readonly movesLink: () => Button,
  ) {
    this.journal = session.store.journal('tryagain', taskSchema);
  }

  /** See Where It Went Wrong. */
  async story(question: Question): Promise<void> {
    const { session } = this;
    await session.editor.showBoard();
    const { game, turn } = await this.find(question);
    if (turn.found !== 'lost') {
      question.answer(this.noticeWithoutBlame(game, turn));
      return;
    }
    // The question ends as the story begins, and the review must not end with it.
    this.restOfReview?.abort();
    this.restOfReview = new AbortController();
    session.inBackground(session.analysis.review(playedIn(game), { signal: this.restOfReview.signal }));
    this.tell({ game, turn });
    this.noteShown(game);
  }

  /** The command goes back no further than it must, so it leaves transfers that were steps of their own. */
  async backToWinnable(question: Question): Promise<void> {
    const { game, turn } = await this.find(question);
    if (turn.found === 'lost') {
      await this.tryAgain({ game, turn }, startOfStep(game, turn.move));
      this.noteShown(game);
    } else if (turn.found === 'unknown' && turn.lastWinnable !== undefined) {
      await this.beginTries(
        game,
        { from: turn.lastWinnable, step: [], traps: [], asked: [] },
        turn.lastWinnable,
      );
    } else {
      question.answer(this.noticeWithoutBlame(game, turn));
    }
  }

  tell(occasion: Occasion): void {
    const { session } = this;
    const { game, turn, back } = occasion;
    const made = movesMade(game);
    const showMe = async (): Promise<void> => {
      await this.goBack(game, turn.from);
      await session.backToGame();
      await session.dispatch('showMe');
    };
    this.deps.tellStory({
      subject: game.id,
      title: storyWords.lossTitle(),
      standing: storyWords.move(turn.move),
      story: turn.story,
      past: Line.from(
        openingOf(game),
        made.slice(0, turn.from).map((move) => [move]),
      ).positions,
      rewind: back ? undefined : made.slice(turn.from),
      buttons: [session.button('backToWinnable', { filled: true }), session.button('showMe')],
      links: [back ?? session.button('review')],
      actions: { backToWinnable: () => this.tryAgain(occasion), showMe },
    });
  }

  /** `standAt` is how many of the game's moves stay made. */
  tryAgain({ game, turn, traps = [] }: Occasion, standAt = turn.from): Promise<void> {
    const { from, position, step, story } = turn;
    const allTraps = new Set([...traps, ...namesOfTurns(position, step)]);
    const asked = namesOfTurns(position, (story.kept && story.way) ?? []);
    const start = { from, step: [...step], traps: [...allTraps], asked };
    return this.beginTries(game, start, Math.max(from, standAt));
  }

  /** Goes on with the tries that were on show when a window was last used. */
  async reopen(): Promise<void> {
    const task = (await this.journal.entry())?.value;
    const game = await this.session.games.sync();
    if (task && game && movesTried(task, game)) this.session.stack.push(this.activityFor(task));
  }

  onGameChange(isOtherGame: boolean): void {
    const { beginning } = this;
    this.beginning = undefined;
    if (beginning) this.session.stack.open([this.session.main, beginning]);
    if (isOtherGame) this.restOfReview?.abort();
  }

  dispose(): void {
    this.restOfReview?.abort();
  }

  private async find(question: Question): Promise<{ game: Game; turn: LosingTurn }> {
    const { analysis } = this.session;
    const game = await this.session.gameFor(question);
    if (isFinished(game)) throw new Refused(refusals.alreadyWon());
    const played = playedIn(game);
    const turn = await analysis.losingTurn(played, question);
    question.signal.throwIfAborted();
    const found = analysis.knownReview(played);
    if (found) this.deps.onProved(game, played.moves, found);
    return { game, turn };
  }

  private noteShown(game: Game): void {
    const played = playedIn(game);
    const found = this.session.analysis.knownReview(played);
    this.toldIn = game.id;
    if (found) this.deps.onShown(game, played.moves, found);
  }

  private noticeWithoutBlame(game: Game, { found, lastWinnable }: Exclude<LosingTurn, LostTurn>): Notice {
    const { session } = this;
    if (found === 'winnable') return { text: outlookWords('yes'), tone: 'good' };
    if (found === 'never') return { text: outlookWords('never'), tone: 'bad' };
    const isLost = (session.analysis.knownOutlook(game) ?? 'unknown') !== 'unknown';
    if (!isLost) return { text: outlookWords('unknown'), tone: 'plain' };
    const canRetry = lastWinnable !== undefined;
    return {
      text: canRetry ? storyWords.notProved() : storyWords.nowhere(),
      tone: 'bad',
      buttons: gameRow(session, game, {
        first: session.button('review'),
        last: session.button(canRetry ? 'backToWinnable' : nextGameAction(game), { filled: true }),
      }),
    };
  }

  private async beginTries(game: Game, start: Omit<TryTask, 'game' | 'key'>, standAt: number): Promise<void> {
    const position = applyStep(openingOf(game), movesMade(game).slice(0, start.from));
    const task = { ...start, game: game.id, key: factsOf(position).key };
    const activity = this.activityFor(task);
    await this.goBack(game, standAt, activity);
    await this.journal.add(task, 'latest');
    // A player whose board is closed hears only replies.
    const { session } = this;
    if (session.activity === activity && !session.attention.visible)
      session.presenter.reply(activity.scene().notice!);
  }

  /** It counts as an undo. The moves that followed stay in the game, for Redo. */
  private async goBack(game: Game, moveCount: number, next?: TryAgain): Promise<void> {
    const steps = stepsOf(pathOf(game.tree, movesMade(game).slice(0, moveCount)));
    // The newest game may hold more, such as a hint that another window has taken meanwhile.
    await this.session.games.update('jump', (newest) => {
      if (newest.id !== game.id) throw new Refused(refusals.tableHasChanged());
      this.beginning = next;
      return withLine(newest, steps, steps.length);
    });
  }

  private activityFor(task: TryTask): TryAgain {
    return new TryAgain(this.session, task, {
      tell: (game, turn, traps) => this.tell({ game, turn, traps }),
      tryAgain: (game, turn, traps) => this.tryAgain({ game, turn, traps }),
      movesLink: this.movesLink,
    });
  }
}

/** How many moves come before the step that holds this one. */
function startOfStep(game: Game, move: number): number {
  return pathOf(game.tree, movesMade(game).slice(0, move)).findLastIndex(({ joined }) => !joined);
}
