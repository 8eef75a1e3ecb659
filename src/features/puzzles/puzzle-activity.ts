import type { Judgement } from '../../analysis/analysis';
import { wasAborted, SolverFailed } from '../../analysis/job-queue';
import type { Advisor, HelpFor } from '../../contracts/advisor';
import type { TellStory } from '../../contracts/telling';
import { samePosition } from '../../engine/facts';
import type { Line } from '../../engine/line';
import { applyStep } from '../../engine/moves';
import { isTransfer, type Move, type Step } from '../../engine/notation';
import type { Position } from '../../engine/position';
import { isWon } from '../../engine/status';
import { cardsToPlay, firstTurn, splitAfterPlays } from '../../engine/turns';
import { checkStep } from '../../game/check-step';
import { LinePlayer, type LineChange, type LineOwner } from '../../player/line-player';
import type { SavedLines } from '../../player/saved-lines';
import { ideaSentence, type Story } from '../../proofs/story';
import type { Play } from '../../protocol/actions';
import { writeRecord } from '../../record/record';
import type { Handlers } from '../../session/activity';
import { delay, showSearching } from '../../session/questions';
import type { Session } from '../../session/session';
import { solverFailedWords } from '../../session/session-words';
import { joinSentences, sentence } from '../../text/language';
import { Refused } from '../../text/refused';
import { cardsOfLine } from '../../view/game-scene';
import type { Notice, Scene } from '../../view/scene';
import { jumpTransition, stepTransition, undoTransition } from '../../view/transition';
import { lineUntil, startOf, type Puzzle } from './puzzle';
import type { AttemptState, PuzzleId, PuzzleOutcome } from './puzzle-journals';
import { goalOf, playedIn, puzzleScene } from './puzzle-scene';
import type { GoOn, RatingChange } from './puzzle-scene';
import { attemptWords, puzzleRefusals, puzzleTitle, ratingWords } from './puzzle-words';

/** How long a move lies on the board before its story or the ending begins, which would cut its flight short. */
const MOVE_SEEN_MS = 700;
/** The result waits no longer than this for the trap to be named. A trap stalls soon, so it is proved early. */
const TRAP_MS = 400;
/** If the goal leaves no more cards than this, kings aside, they play out. */
export const FEW_CARDS = 8;

export interface PuzzleTools {
  readonly session: Session;
  readonly helpFor: HelpFor;
  readonly tellStory: TellStory;
  readonly goOn: GoOn;
  readonly lines: SavedLines<AttemptState>;
  /** Stores a try, and gives what it did to the rating if it was rated. */
  readonly addTry: (puzzle: PuzzleId, outcome: PuzzleOutcome) => Promise<RatingChange | undefined>;
}

/** A try that lost. `turn` is the cursor before its transfers. */
interface LosingTry {
  readonly story: Story;
  readonly turn: number;
}

/** One puzzle on the board. Each move goes on show at once, and stays only if it keeps the win. */
export class PuzzleActivity implements LineOwner {
  readonly name = 'puzzle';
  readonly actions: Handlers;
  /** Its line has the accepted steps. */
  readonly player: LinePlayer<AttemptState>;
  private readonly session: Session;
  /** Aborted when the player leaves. */
  private watching = new AbortController();
  /** What is on show while a step is judged, and until its story or the ending begins. */
  private held?: Scene;
  private isLosing = false;
  /** Settles once the last losing step has given way to its story. */
  private losing: Promise<unknown> = Promise.resolve();
  /** For as long as the line stays as it was when that step was tried. */
  private loss?: LosingTry;
  private rated?: RatingChange;
  private idea?: string;

  constructor(
    private readonly tools: PuzzleTools,
    readonly puzzle: Puzzle,
    attempt: AttemptState,
  ) {
    this.session = tools.session;
    this.player = new LinePlayer(this.session, this, tools.lines, startOf(puzzle), attempt);
    // A hint then follows the stored solution, which has fewer transfers than the solver's may.
    this.session.analysis.verdicts.learnWin(this.line.start, puzzle.solution);
    this.actions = {
      ...tools.helpFor(this.advisor()),
      ...this.player.actions((task) => this.inTurn(task)),
      play: (play) => this.play(play),
      story: () => this.inTurn(() => this.tellStory([])),
      backToWinnable: () => this.inTurn(() => this.tryAgain()),
      takeBack: () => this.inTurn(() => this.tryAgain()),
    };
  }

  get attempt(): AttemptState {
    return this.player.facts;
  }

  get isSolved(): boolean {
    return playedIn(this.line) >= this.puzzle.plays;
  }

  get position(): Position {
    return this.held?.position ?? this.line.position;
  }

  scene(): Scene {
    const { puzzle, player, rated, idea } = this;
    return this.held ?? puzzleScene(this.session, { puzzle, player, rated, idea }, this.tools.goOn);
  }

  record(): string {
    const { layout, gameNumber, moves } = this.puzzle;
    return writeRecord({ layout, number: gameNumber, moves: [...moves, ...this.line.movesMade] });
  }

  announcement(): string {
    const { puzzle, topic } = this.attempt;
    return joinSentences(sentence(puzzleTitle(puzzle, topic)), goalOf(this.puzzle, this.line));
  }

  /** Puts it on show as the player's choice. A saved try goes on, unless `isOver`. `news` stands until the first move. */
  open(isOver: () => boolean, news?: string): Promise<void> {
    const { topic } = this.attempt;
    const notice: Notice | undefined = news === undefined ? undefined : { text: news, tone: 'plain' };
    return this.player.open(isOver, () => {
      this.note({ topic });
      return { ...this.player.opening(), notice };
    });
  }

  /** Puts it back on show, once it has been recalled. */
  reopen(): void {
    this.session.stack.open([this], this.player.opening());
    this.onLineChange('elsewhere');
  }

  onStoreChange(): void {
    this.session.inBackground(this.player.refresh());
  }

  onLineChange(change: LineChange): void {
    this.held = undefined;
    this.loss = undefined;
    if (change !== 'elsewhere') return;
    this.leave();
    if (this.isSolved && !this.idea) this.session.inBackground(this.recallIdea());
  }

  leave(): void {
    this.watching.abort();
    this.watching = new AbortController();
    this.held = undefined;
    this.isLosing = false;
  }

  /** Leaving it for another is stored as a try, but the moves wait as they are. */
  skip(): Promise<void> {
    return this.player.inTurn(async () => {
      if (!this.attempt.outcome) await this.tools.addTry(this.attempt.puzzle, 'skipped');
    });
  }

  private get line(): Line {
    return this.player.line;
  }

  private note(change: Partial<AttemptState>): void {
    this.player.facts = { ...this.attempt, ...change };
  }

  /** Saves the try. The first thing to happen in it decides how it counts, and is stored once. */
  private async settle(outcome: PuzzleOutcome): Promise<void> {
    const isFirst = !this.attempt.outcome;
    if (isFirst) this.note({ outcome });
    await this.player.save();
    if (isFirst) this.rated = await this.tools.addTry(this.attempt.puzzle, outcome);
  }

  private reply(notice: Notice): void {
    if (this.session.activity === this) this.session.presenter.reply(notice);
  }

  /** One thing at a time, so that nothing acts on a move that is still being judged. */
  private inTurn(task: () => unknown, isDropped = (): boolean => false): Promise<void> {
    return this.player.inTurn(async () => {
      if (isDropped()) return;
      await this.losing;
      // What was asked for before a story began ends it.
      if (this.loss && this.session.activity !== this) this.session.stack.returnTo(this);
      try {
        await task();
      } catch (error) {
        if (!wasAborted(error)) throw error;
      }
    });
  }

  /**
   * A move on the board is dropped if the one that it was meant to follow has lost, or has ended the game. The board is
   * not kept waiting for a story, or it would hold such moves back until that had begun.
   */
  private async play(play: Play): Promise<void> {
    const isLate = (): boolean => Boolean(play.onBoard && (this.isLosing || isWon(this.position)));
    await this.inTurn(() => this.playEach(play), isLate);
    if (!play.onBoard) await this.losing;
  }

  private async playEach({ moves, card }: Play): Promise<void> {
    checkStep(this.line.position, moves, card);
    for (const step of splitAfterPlays(moves)) {
      const isAccepted = await this.tryStep(step);
      // The ending may have played itself out.
      if (!isAccepted || isWon(this.line.position)) return;
    }
  }

  private async tryStep(step: Step): Promise<boolean> {
    // A transfer can be reversed, and past the goal the player may play on as they like.
    if (step.every(isTransfer) || this.isSolved) {
      await this.player.goTo(this.line.with(step));
      return true;
    }
    const { line, session } = this;
    const { signal } = this.watching;
    const turn = this.player.turnStart();
    const reached = line.with(step);
    this.loss = undefined;
    this.held = { ...this.scene(), ...cardsOfLine(reached) };
    session.moved(this, stepTransition(line.position, step, session.settings()));

    const judgement = await this.judge(line.positions[turn], reached.stepsMade.slice(turn).flat(), signal);
    if (judgement?.verdict === 'lost') await this.lose(step, { story: judgement.story, turn }, signal);
    else if (judgement?.verdict !== 'winnable')
      this.takeBack(step, { text: judgement ? attemptWords.unknown() : solverFailedWords(), tone: 'plain' });
    else if (playedIn(reached) >= this.puzzle.plays) await this.solve(step, reached, signal);
    else await this.player.goTo(reached, null);
    return judgement?.verdict === 'winnable';
  }

  /** It is no question, since the player's next move must wait for it and not abort it. Nothing if the solver fails. */
  private judge(position: Position, step: Step, watching: AbortSignal): Promise<Judgement | undefined> {
    const endSearching = showSearching(this.session.presenter);
    const judging = new AbortController();
    // A player who moves and leaves at once has still made the move, but a long search must not outlast them.
    watching.addEventListener('abort', () => {
      endSearching();
      setTimeout(() => judging.abort(), MOVE_SEEN_MS);
    });
    const judged = this.session.analysis.judge(position, step, { signal: judging.signal });
    return judged.catch(ignoreFailure).finally(endSearching);
  }

  /** The solve is stored before anything is waited for, since the player may leave at any moment. */
  private async solve(step: Step, reached: Line, signal: AbortSignal): Promise<void> {
    const { session, player, line } = this;
    // Only the first solve shows what the try did to the rating.
    if (this.attempt.wasSolved) this.rated = undefined;
    this.note({ wasSolved: true });
    player.line = reached;
    await this.settle('solved');
    const ending = await this.endingAfter(reached.position, signal);
    const seen = ending.length > 0 ? this.letMoveBeSeen(signal) : undefined;
    [this.idea] = await Promise.all([this.ideaOf(reached, signal), seen]);
    const played = ending.length > 0 ? stepTransition(reached.position, ending, session.settings()) : null;
    // The ending belongs to the last step, so that one Undo takes back both. With no board, the status bar tells of it.
    await player.goTo(
      line.with([...step, ...ending]),
      session.attention.visible ? played : jumpTransition(attemptWords.solved()),
    );
  }

  private letMoveBeSeen(signal: AbortSignal): Promise<void> {
    return delay(this.session.showsCards ? MOVE_SEEN_MS : 0, signal);
  }

  private async endingAfter(position: Position, signal: AbortSignal): Promise<Move[]> {
    if (cardsToPlay(position) > FEW_CARDS) return [];
    return (await this.session.analysis.winningLine(position, { signal }).catch(ignoreFailure)) ?? [];
  }

  /** The stored solution makes no idle transfers, so it tells the idea, unless the player began another way. */
  private async ideaOf({ start, movesMade }: Line, signal: AbortSignal): Promise<string> {
    const { solution } = this.puzzle;
    const afterFirstTurn = (moves: readonly Move[]): Position => applyStep(start, firstTurn(start, moves));
    const moves = samePosition(afterFirstTurn(solution), afterFirstTurn(movesMade)) ? solution : movesMade;
    const choices = await this.session.analysis.choicesAt(start, { signal }, TRAP_MS).catch(ignoreFailure);
    // The choices are listed shortest first, so this is the most tempting one that loses.
    const trap = choices?.find(({ verdict }) => verdict === 'lost');
    return ideaSentence(start, moves, trap?.moves);
  }

  /** For a window that opens on a solved puzzle. */
  private async recallIdea(): Promise<void> {
    this.idea = await this.ideaOf(this.line, this.watching.signal);
    this.session.presenter.redraw();
  }

  private get cardsAtGoal(): number {
    return cardsToPlay(this.line.start) - this.puzzle.plays;
  }

  private async lose(step: Step, loss: LosingTry, signal: AbortSignal): Promise<void> {
    this.isLosing = true;
    this.reply({ text: sentence(attemptWords.loses()), tone: 'bad' });
    await this.settle('failed');
    const told = this.letMoveBeSeen(signal).then(() => {
      this.isLosing = false;
      this.loss = loss;
      // A story would take the player away from Home.
      if (this.session.stack.top === this) this.tellStory(step);
      else
        this.takeBack(step, {
          text: attemptWords.takenBack(),
          tone: 'bad',
          links: [this.session.button('story')],
        });
    });
    this.session.inBackground(told);
    this.losing = told.catch(() => undefined);
  }

  private takeBack(step: Step, reply: Notice): void {
    this.held = undefined;
    this.session.moved(this, undoTransition(this.line.position, step));
    this.reply(reply);
  }

  /** `onShow` is the losing step, if it still lies on the board. */
  private tellStory(onShow: Step): void {
    const { loss, rated, line } = this;
    if (!loss) throw new Refused(puzzleRefusals.noWrongMove());
    this.held = undefined;
    const { subject, title, panels } = this.scene();
    const isNews = rated && !this.attempt.wasSolved;
    this.tools.tellStory({
      subject,
      title: attemptWords.loses(),
      standing: isNews ? ratingWords.fallen(rated.rating, rated.change) : title,
      panels,
      story: loss.story,
      past: line.positions.slice(0, loss.turn + 1),
      rewind: [...line.stepsMade.slice(loss.turn).flat(), ...onShow],
      buttons: [this.session.button('backToWinnable', { filled: true, slow: false })],
    });
  }

  private tryAgain(): Promise<void> {
    if (!this.loss) throw new Refused(puzzleRefusals.noWrongMove());
    return this.player.tryAgainFrom(this.loss.turn);
  }

  private advisor(): Advisor {
    const { analysis, presenter } = this.session;
    return {
      position: async (question) => {
        // A move that is being judged goes first.
        await this.inTurn(() => undefined);
        question.signal.throwIfAborted();
        if (this.isSolved) throw new Refused(puzzleRefusals.solved());
        return this.line.position;
      },
      advise: (position, question) => analysis.advise(position, question),
      choices: async (position, question) => {
        // With every choice judged, the idea can often name a rank.
        await analysis.choicesAt(position, question);
        return analysis.choicesForIdea(position, question);
      },
      wholeLine: async (position, question) => {
        const line = await analysis.winningLine(position, question);
        return line && lineUntil(position, line, this.cardsAtGoal);
      },
      // Only an edited save can hold a step that loses.
      lostNotice: () => Promise.resolve({ text: sentence(attemptWords.loses()), tone: 'bad' }),
      helped: (step) =>
        this.player.inTurn(async () => {
          this.player.isShown ||= step === 'move' || step === 'line';
          this.note({ isHelped: true });
          await this.settle('helped');
          presenter.redraw();
        }),
    };
  }
}

/** The analysis has logged the solver's failure, and a puzzle can go on without the answer. */
function ignoreFailure(error: unknown): undefined {
  if (error instanceof SolverFailed) return undefined;
  throw error;
}
