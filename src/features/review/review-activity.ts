import { outlookWords } from '../../contracts/outlook-words';
import { samePosition } from '../../engine/facts';
import { Line } from '../../engine/line';
import { applyStep } from '../../engine/moves';
import type { Step } from '../../engine/notation';
import { onlyKingsLeft, type Position } from '../../engine/position';
import { splitAfterPlays } from '../../engine/turns';
import { checkStep } from '../../game/check-step';
import type { Change } from '../../game/controller';
import { isFinished, linesOf, withLine, type Game } from '../../game/game';
import { refusals } from '../../game/game-words';
import { stepsOf } from '../../game/tree';
import { bestMoment, type BestMoment } from '../../proofs/best-moment';
import type { Story } from '../../proofs/proved';
import { summaryOf } from '../../proofs/review-summary';
import type { Action, Play } from '../../protocol/actions';
import type { Activity, Handlers } from '../../session/activity';
import type { Question } from '../../session/questions';
import type { Session } from '../../session/session';
import { joinSentences } from '../../text/language';
import { moveWords } from '../../text/move-words';
import { Refused } from '../../text/refused';
import { hopsOf, hopsUndoing } from '../../view/hops';
import type { Button, Scene } from '../../view/scene';
import { jumpTransition, type Transition } from '../../view/transition';
import { playedIn, type Losses, type Occasion, type ReviewDeps } from './losses';
import {
  endOfLine,
  followed,
  movesTo,
  moveTreeOf,
  nodesTo,
  otherLine,
  pointsTo,
  type TreePoint,
} from './move-tree';
import {
  lastMoveAt,
  lookingScene,
  numberInLine,
  positionAt,
  reviewScene,
  type ReviewFindings,
  type ReviewButtons,
  type Viewpoint,
} from './review-scene';
import { lookingWords, reviewLabels, reviewRefusals, reviewWords } from './review-words';
import { ReviewWork } from './review-work';

/** These mean the same wherever the player is looking, so they end the review and go to the game. */
const ABOUT_THE_GAME: readonly Action[] = ['story', 'backToWinnable', 'canIWin', 'restart', 'takeBack'];

export interface ReviewTools extends ReviewDeps {
  readonly session: Session;
  readonly losses: Losses;
  /** The player has agreed to see a game's verdicts. */
  readonly onVerdicts: (game: Game) => Promise<void>;
}

/** Looking through a game, with or without verdicts. Nothing here changes the game, but for Play from Here. */
export class ReviewActivity implements Activity {
  readonly name = 'review';
  readonly actions: Handlers = {
    play: (play) => this.play(play),
    undo: () => this.step(-1),
    redo: () => this.step(1),
    stop: () => this.stop(),
    backToGame: () => this.end(),
  };
  private readonly session: Session;
  private view: Viewpoint;
  /** The command's search. It runs before the player has agreed to see its verdicts, and even if they never do. */
  private work?: ReviewWork;
  private stage: 'looking' | 'warning' | 'verdicts' = 'looking';
  /** The points of the reviewed line, by number. */
  private line: readonly TreePoint[] = [];
  private best?: BestMoment;
  /** Until the player goes somewhere, the review goes by itself to the losing turn, or to a win's best moment. */
  private isLeading = false;
  private hasShownLoss = false;

  constructor(
    private readonly tools: ReviewTools,
    game: Game,
  ) {
    this.session = tools.session;
    this.view = { game, point: moveTreeOf(game).atCursor(game.cursor) };
  }

  get position(): Position {
    return positionAt(this.view);
  }

  scene(): Scene {
    const { view, findings, buttons } = this;
    return findings
      ? reviewScene(view, findings, buttons)
      : lookingScene(view, this.stage === 'warning', buttons, this.session.today);
  }

  blocks(action: Action): boolean {
    return !this.showsGame && !ABOUT_THE_GAME.includes(action);
  }

  endsWith({ game }: Change): boolean {
    const { start } = moveTreeOf(game);
    const lines = [movesTo(this.view.point), this.work?.played.moves ?? []];
    return game.id !== this.view.game.id || lines.some((moves) => !followed(start, moves));
  }

  onGameChange({ game }: Change): void {
    const { start } = moveTreeOf(game);
    this.view = { ...this.view, game, point: followed(start, movesTo(this.view.point))! };
    this.line = pointsTo(followed(start, this.work?.played.moves ?? [])!);
    this.session.presenter.redraw();
  }

  leave(): void {
    this.work?.judge(undefined);
  }

  /** Shows what the searches have found, and starts the one that the position on show needs. */
  onAttentionChange(): void {
    const { work, findings } = this;
    if (!work || !findings || this.session.stack.top !== this) return;
    const { review, played } = work;
    if (review?.reason && review.better && !this.hasShownLoss) {
      this.hasShownLoss = true;
      this.tools.onShown(this.view.game, played.moves, review);
    }
    const lead = review?.losingMove ? work.startOfTurn(review.losingMove) : this.best?.from;
    if (this.isLeading && lead !== undefined) this.goTo(this.line[lead]);
    else work.judge(this.needsSearch(findings) ? this.position : undefined);
  }

  /** Gives what the command line prints for the game, or nothing if the review is stopped or fails. */
  async review({ warns }: { warns: boolean }): Promise<object | undefined> {
    const { game, point } = this.view;
    const work = new ReviewWork(this.session, playedIn(game), () => this.workChanged(work));
    this.work = work;
    this.line = pointsTo(point);
    this.stage = 'warning';
    const running = work.run(warns);
    if (warns) this.show(this.view);
    else await this.showVerdicts();
    const timed = await running;
    return timed && summaryOf(timed.review, timed.ms, work.played);
  }

  /** `id` is that of an entry in the list on show. */
  lookAt(id: number): void {
    const { game, point, tries } = this.view;
    const { points } = moveTreeOf(game);
    if (id >= (tries?.positions ?? points).length) throw new Refused(reviewRefusals.noSuchMove());
    if (tries) this.goTo(point, tries.at(id));
    else this.goTo(points[id]);
  }

  lookAtTurn(move: number): void {
    const { work } = this.requireFindings();
    if (!work.turnMoves.includes(move)) throw new Refused(reviewRefusals.noSuchMove());
    this.goTo(this.line[work.startOfTurn(move)]);
  }

  /** Past the last turn that mattered it goes round to the first, and the other way about. */
  goToKeyTurn(direction: 1 | -1): void {
    const { work } = this.requireFindings();
    const starts = work.keyMoves.map((move) => work.startOfTurn(move));
    if (direction < 0) starts.reverse();
    const next = starts.find((start) => (start - this.view.point.number) * direction > 0) ?? starts.at(0);
    if (next === undefined) throw new Refused(reviewRefusals.noKeyTurn());
    this.goTo(this.line[next]);
  }

  /** A step back from the start of the tries leaves them. At either end of the game nothing happens. */
  step(direction: 1 | -1): void {
    const { point, tries } = this.view;
    const next = direction > 0 ? point.children.at(0) : point.parent;
    if (tries)
      this.goTo(point, tries.cursor + direction < 0 ? undefined : tries.at(tries.cursor + direction));
    else if (next) this.goTo(next);
  }

  goToEnd(direction: 1 | -1): void {
    const { game, point, tries } = this.view;
    if (tries) this.goTo(point, tries.at(direction * Infinity));
    else this.goTo(direction > 0 ? endOfLine(point) : moveTreeOf(game).start);
  }

  goToOtherLine(direction: 1 | -1): void {
    const other = this.view.tries ? undefined : otherLine(this.view.point, direction);
    if (other) this.goTo(other);
  }

  end(): void {
    this.session.stack.close(this);
  }

  dispose(): void {
    this.work?.stop();
  }

  /** Whether the position on show is the game's own. */
  private get showsGame(): boolean {
    const { game, point, tries } = this.view;
    return !tries && point === moveTreeOf(game).atCursor(game.cursor);
  }

  private get findings(): ReviewFindings | undefined {
    const { work, line, view, position } = this;
    if (!work || this.stage !== 'verdicts') return undefined;
    const { analysis } = this.session;
    const number = numberInLine(view, line);
    const isPastLoss =
      line[view.point.number] === view.point && view.point.number >= (work.review?.firstLost ?? Infinity);
    const passed = view.tries?.positions.slice(0, view.tries.cursor + 1) ?? [position];
    // The cache gets a review's turns only when it ends.
    const turn = work.review?.turns.find(({ move }) => move - 1 === number);
    return {
      work,
      line,
      isLost: isPastLoss || passed.some((each) => analysis.verdicts.about(each).verdict === 'lost'),
      choices: turn?.choices ?? analysis.knownChoices(position),
      best: number === this.best?.from ? this.best : undefined,
    };
  }

  private get buttons(): ReviewButtons {
    const { session, view } = this;
    const button = (id: keyof typeof reviewLabels, press: () => unknown): Button => ({
      id,
      label: reviewLabels[id](),
      press,
    });
    const asking = (id: keyof typeof reviewLabels, work: (question: Question) => Promise<void>): Button => ({
      ...button(id, () => session.questions.ask(work)),
      slow: true,
    });
    return {
      back: view.tries ? button('backToReview', () => this.goTo(view.point)) : session.button('backToGame'),
      showVerdicts: button('showVerdicts', () => this.showVerdicts()),
      playFromHere: button('playFromHere', () => this.playFromHere()),
      searchLonger: button('searchLonger', () => this.searchLonger()),
      whyItLost: asking('whyItLost', (question) => this.tellLoss(question)),
      showTrap: asking('showTrap', (question) => this.tellTrap(question)),
      tryAgain: { ...asking('tryAgain', (question) => this.tryAgain(question)), id: 'backToWinnable' },
      showBest: {
        ...session.button('showMe'),
        press: () => this.tell(reviewWords.bestTitle(), this.best!.story),
      },
      stop: session.button('stop'),
      review: session.button('review'),
    };
  }

  private requireFindings(): ReviewFindings {
    const { findings } = this;
    if (!findings) throw new Refused(reviewRefusals.notInReview());
    return findings;
  }

  /** The review of the line judges its own turns, and the losing turn shows no choices. */
  private needsSearch({ work, isLost, best }: ReviewFindings): boolean {
    if (isLost || best || onlyKingsLeft(this.position)) return false;
    const number = numberInLine(this.view, this.line);
    if (number === undefined) return true;
    const { review, progress, turnMoves } = work;
    if (review?.losingMove && number >= work.startOfTurn(review.losingMove)) return false;
    const judged = progress === 'running' ? turnMoves : review?.turns.map(({ move }) => move);
    return !judged?.includes(number + 1);
  }

  private workChanged({ progress, review, played }: ReviewWork): void {
    const { game } = this.view;
    if (progress === 'ended' && review) {
      this.tools.onProved(game, played.moves, review);
      // A line that Show Me helped to play has no moment that is surely the player's.
      if (isFinished(game) && !game.shown) this.best = bestMoment(played, review, linesOf(game));
    }
    this.onAttentionChange();
    if (this.session.activity === this) this.session.presenter.redraw();
  }

  private showVerdicts(): Promise<void> {
    this.session.analysis.revealReview(this.work!.played);
    this.stage = 'verdicts';
    this.isLeading = true;
    this.show(this.view);
    return this.tools.onVerdicts(this.view.game);
  }

  private searchLonger(): void {
    const { work } = this.requireFindings();
    this.isLeading = !work.review?.losingMove && !this.best;
    this.session.inBackground(work.runLonger());
    this.session.presenter.redraw();
  }

  private stop(): void {
    const { questions } = this.session;
    if (questions.isAsking) questions.abort();
    else if (this.work?.progress === 'running') this.work.stop();
  }

  /** In the game's own position a move is played. Anywhere else it is only a try. */
  private async play(play: Play): Promise<void> {
    if (this.showsGame) {
      this.end();
      await this.session.dispatch('play', play);
      return;
    }
    if (this.stage !== 'verdicts') throw new Refused(reviewRefusals.onlyLooking());
    checkStep(this.position, play.moves, play.card);
    const { point, tries } = this.view;
    const next = tries ? undefined : followed(point, play.moves);
    const tried = play.moves.reduce((line, move) => line.with([move]), tries ?? Line.from(this.position));
    this.goTo(next ?? point, next ? undefined : tried);
  }

  private async playFromHere(): Promise<void> {
    const { game, point } = this.view;
    const steps = stepsOf(nodesTo(point));
    await this.session.games.update('jump', (newest) => {
      if (newest.id !== game.id) throw new Refused(refusals.tableHasChanged());
      return withLine(newest, steps, steps.length);
    });
    this.end();
  }

  /** Where the line that ends on this point was lost, and the game as it stood at that end. */
  private async lossBefore(end: TreePoint, question: Question): Promise<Occasion | undefined> {
    const steps = stepsOf(nodesTo(end));
    const game = withLine(this.view.game, steps, steps.length);
    const turn = await this.session.analysis.losingTurn(playedIn(game), question);
    return turn.found === 'lost' ? { game, turn, back: this.wayBack } : undefined;
  }

  private async tellLoss(question: Question, end = this.line[this.line.length - 1]): Promise<void> {
    const loss = await this.lossBefore(end, question);
    if (!loss) throw new Refused(reviewRefusals.noLoss());
    this.tools.losses.tell(loss);
  }

  private async tryAgain(question: Question): Promise<void> {
    const loss =
      this.work?.review?.losingMove && (await this.lossBefore(this.line[this.line.length - 1], question));
    if (loss) await this.tools.losses.tryAgain(loss);
    else await this.session.dispatch('backToWinnable');
  }

  /** Tells why the line or the tries on show lose, or else why a choice does. The player's own comes first, then a plain play. */
  private async tellTrap(question: Question): Promise<void> {
    const { isLost, choices, best } = this.requireFindings();
    const { point } = this.view;
    const tries = isLost ? this.view.tries : undefined;
    if (isLost && (!tries || this.session.analysis.verdicts.about(tries.start).verdict === 'lost'))
      return this.tellLoss(question, point);
    const traps = choices?.filter(({ verdict }) => verdict === 'lost').map(({ moves }) => moves) ?? [];
    const trap = best?.trap ?? traps.find((moves) => !this.view.tries && followed(point, moves)) ?? traps[0];
    const steps: Step[] = tries ? splitAfterPlays(tries.movesMade) : [trap];
    let position = tries?.start ?? this.position;
    question.position = this.position;
    for (const step of steps) {
      const judgement = await this.session.analysis.judge(position, step, question);
      if (judgement.verdict === 'lost') {
        this.tell(reviewWords.trapTitle(), judgement.story);
        return;
      }
      position = applyStep(position, step);
    }
    question.answer({ text: outlookWords(isLost ? 'lost' : 'unknown'), tone: 'plain' });
  }

  private get wayBack(): Button {
    const press = (): void => this.session.stack.returnTo(this);
    return { id: 'backToReview', label: reviewLabels.backToReview(), press };
  }

  private tell(title: string, story: Story): void {
    const buttons = [{ ...this.wayBack, filled: true }];
    const { subject, past = [] } = this.scene();
    const start = past.findLastIndex((position) => samePosition(position, story.start));
    this.tools.tellStory({
      subject,
      title,
      story,
      buttons,
      past: [...past.slice(0, Math.max(0, start)), story.start],
    });
  }

  /** Goes where the player has asked. */
  private goTo(point: TreePoint, tries?: Line): void {
    this.isLeading = false;
    if (this.stage === 'warning') this.stage = 'looking';
    this.show({ game: this.view.game, point, tries });
  }

  private show(view: Viewpoint): void {
    const transition = transitionBetween(this.view, view);
    this.view = view;
    // With no verdicts, there is nothing to see in the game's own position but the game.
    const isOver = this.stage === 'looking' && this.showsGame;
    const { stack, main } = this.session;
    const under = stack.has(main) ? stack.all.filter(({ playsGame }) => playsGame) : [main];
    stack.open(isOver ? under : [...under, this], transition);
  }
}

/** A step of one move is animated, either way. Every change says which move the position follows. */
function transitionBetween(from: Viewpoint, to: Viewpoint): Transition {
  const arrived = lastMoveAt(to);
  const left = lastMoveAt(from);
  const isFork = !to.tries && (to.point.parent?.children.length ?? 0) > 1;
  const number = to.point.number + (to.tries?.cursor ?? 0);
  const place = arrived
    ? lookingWords.after(number, moveWords(arrived.before, arrived.step[0]))
    : lookingWords.start();
  const announcement = joinSentences(place, isFork ? lookingWords.fork() : undefined);
  if (arrived?.before === positionAt(from))
    return { kind: 'forwards', hops: hopsOf(arrived.before, arrived.step), announcement };
  if (left?.before === positionAt(to))
    return { kind: 'backwards', hops: hopsUndoing(left.before, left.step), announcement };
  return jumpTransition(announcement);
}
