import { applyStep, kingsHome } from '../engine/moves';
import { isTransfer, type Move, type Step } from '../engine/notation';
import { onlyKingsLeft, type Position } from '../engine/position';
import { timelineOf, type Game } from '../game/game';
import type { JudgedChoice, Review, Story } from '../proofs/proved';
import { choicesOf, guessWithoutSolver, isJudged } from '../proofs/choices';
import { answerToIdea, ideaOf } from '../proofs/idea';
import { storyOfDeadEnd, storyOfLoss } from '../proofs/story';
import { losingTurnOf, type PlayedGame, type PlayedTurn } from '../proofs/stretches';
import type { Verdict } from '../solver/verdict';
import {
  wasUnanswered,
  GLANCE_MS,
  JobQueue,
  SEARCH_MS,
  SolverFailed,
  type Request,
  type StartThread,
} from './job-queue';
import { Reviews, type ReviewRequest, type TimedReview } from './reviews';
import { VerdictCache, type Refutation } from './verdict-cache';

export { GLANCE_MS };

/** The answer to Can I Still Win?. "lost" is for a lost position whose deal's own verdict is not known. */
export type Outlook = 'yes' | 'noLonger' | 'never' | 'lost' | 'unknown';

const OUTLOOK_BY_FIRST_VERDICT = { winnable: 'noLonger', lost: 'never', unknown: 'lost' } as const;

export interface Advice {
  readonly verdict: Verdict;
  /** Any transfers, then a play or the deal. It is a guess unless the verdict is "winnable", and may be empty. */
  readonly step: readonly Move[];
}

export type Judgement =
  { readonly verdict: 'winnable' | 'unknown' } | { readonly verdict: 'lost'; readonly story: Story };

export type LosingTurn =
  /** The game is proved winnable after `lastWinnable` moves. */
  | { readonly found: 'winnable' | 'never' | 'unknown'; readonly lastWinnable?: number }
  /** `move` is the losing move's number, from 1. */
  | ({ readonly found: 'lost'; readonly move: number; readonly story: Story } & PlayedTurn);

/**
 * Answers questions about positions from one cache, and queues the rest for the solver. Each promise rejects with
 * an `AbortError` once its request's signal is aborted, and with `SolverFailed` if the solver could not run.
 */
export class Analysis {
  readonly verdicts: VerdictCache;
  private readonly queue: JobQueue;
  private readonly reviews: Reviews;

  constructor(
    startThread: StartThread,
    private readonly onFault: (error: unknown) => void,
    private readonly onSearched: () => void,
  ) {
    this.verdicts = new VerdictCache(onFault);
    this.queue = new JobQueue(startThread, onFault);
    this.reviews = new Reviews(this.queue, this.verdicts);
  }

  /** It searches only if no search as long has been tried. */
  async verdictOf(position: Position, request: Request, budgetMs = SEARCH_MS): Promise<Verdict> {
    const known = this.verdicts.about(position);
    if (known.verdict === 'unknown' && known.budgetMs < budgetMs)
      await this.solve(position, request, budgetMs);
    request.signal.throwIfAborted();
    return this.verdicts.about(position).verdict;
  }

  /** The verdict at a cursor of a game, which also settles the positions before or after it. */
  async verdictAt(game: Game, cursor: number, request: Request, budgetMs = SEARCH_MS): Promise<Verdict> {
    const position = timelineOf(game)[cursor];
    const wasUnknown = this.verdicts.about(position).verdict === 'unknown';
    const verdict = await this.verdictOf(position, request, budgetMs);
    if (wasUnknown) this.verdicts.spread(game, cursor);
    return verdict;
  }

  /** What is known already, with no search. Nothing if it has not been asked. */
  knownOutlook(game: Game): Outlook | undefined {
    const timeline = timelineOf(game);
    const known = this.verdicts.about(timeline[game.cursor]);
    if (known.verdict === 'winnable') return 'yes';
    if (known.verdict === 'unknown') return known.budgetMs > 0 ? 'unknown' : undefined;
    return OUTLOOK_BY_FIRST_VERDICT[this.verdicts.about(timeline[0]).verdict];
  }

  async outlook(game: Game, request: Request): Promise<Outlook> {
    const began = performance.now();
    const verdict = await this.verdictAt(game, game.cursor, request);
    if (verdict === 'lost') {
      const timeLeft = Math.max(GLANCE_MS, SEARCH_MS - (performance.now() - began));
      // The position's own verdict stands even if the deal's cannot be had.
      await this.verdictAt(game, 0, request, timeLeft).catch(ignoreSolverFailure);
    }
    return this.knownOutlook(game) ?? 'unknown';
  }

  /** The next step of a winning line, or a guess. It rejects only if it is cancelled, or has not even a guess. */
  async advise(position: Position, request: Request): Promise<Advice> {
    request.signal.throwIfAborted();
    const known = this.knownStep(position);
    if (known) return { verdict: 'winnable', step: known };
    try {
      await this.findWay(position, request);
    } catch (error) {
      ignoreSolverFailure(error);
      // No time is booked, so the next question tries the solver again.
      this.verdicts.learnGuess(position, guessWithoutSolver(position), 0);
      if (this.verdicts.nextStep(position).length === 0) throw error;
    }
    return { verdict: this.verdicts.about(position).verdict, step: this.verdicts.nextStep(position) };
  }

  /** To the end, kings included. It begins with the step that a hint or a story has given. */
  async winningLine(position: Position, request: Request): Promise<Move[] | undefined> {
    const first = this.knownStep(position) ?? [];
    const after = applyStep(position, first);
    if (onlyKingsLeft(after)) return [...first, ...kingsHome(after)];
    await this.findWay(after, request);
    const rest = this.verdicts.wayFrom(after)?.line;
    return rest && [...first, ...rest];
  }

  /** Each choice of a turn, with its verdict. If none of them wins and another way does, that way is added. */
  async choicesAt(
    position: Position,
    request: Request,
    budgetMs = SEARCH_MS,
  ): Promise<readonly JudgedChoice[]> {
    request.signal.throwIfAborted();
    if (this.verdicts.about(position).verdict === 'lost') return allLost(position);
    const known = this.verdicts.choicesAt(position);
    if (!known || (known.budgetMs < budgetMs && !isJudged(known.choices))) {
      const choices = await this.queue.run('judgeChoices', { position, budgetMs }, request);
      this.verdicts.learnChoices(position, choices, budgetMs);
      this.onSearched();
    }
    return this.knownChoices(position)!;
  }

  /**
   * As `choicesAt`, but only until the verdicts prove the turn's idea. `onProgress` hears them as they come. The advice
   * here then answers that idea.
   */
  async choicesForIdea(
    position: Position,
    { signal }: Request,
    onProgress?: (choices: readonly JudgedChoice[]) => void,
  ): Promise<readonly JudgedChoice[]> {
    signal.throwIfAborted();
    if (this.verdicts.about(position).verdict === 'lost') return allLost(position);
    const known = this.verdicts.choicesAt(position);
    const isEnough = known && (known.budgetMs >= SEARCH_MS || ideaOf(known.choices) !== undefined);
    const choices = isEnough ? known.choices : await this.judgeUntilIdea(position, signal, onProgress);
    const answer = answerToIdea(position, choices, this.knownStep(position));
    if (answer) this.verdicts.learnWin(position, answer);
    return choices;
  }

  knownChoices(position: Position): readonly JudgedChoice[] | undefined {
    return this.verdicts.choicesAt(position)?.choices;
  }

  /** Judges a try: any transfers, then a play or the deal. Transfers alone are never called lost. */
  async judge(position: Position, step: Step, request: Request): Promise<Judgement> {
    request.signal.throwIfAborted();
    const after = applyStep(position, step);
    if (onlyKingsLeft(after) || this.verdicts.about(after).verdict === 'winnable')
      return { verdict: 'winnable' };
    if (step.every(isTransfer)) {
      const isWinnable = (await this.verdictOf(position, request)) === 'winnable';
      return { verdict: isWinnable ? 'winnable' : 'unknown' };
    }
    if (!this.verdicts.refutationOf(position, step)) await this.explain(position, step, request);
    const refutation = this.verdicts.refutationOf(position, step);
    if (refutation) return { verdict: 'lost', story: this.storyOf(position, step, refutation) };
    return { verdict: this.verdicts.about(after).verdict === 'winnable' ? 'winnable' : 'unknown' };
  }

  /** Where a game was lost. If it was, the rest of its review follows in the background, until the signal is aborted. */
  async losingTurn(played: PlayedGame, request: Request): Promise<LosingTurn> {
    const review = await this.reviews.asFarAsTheLoss(played, request);
    const { losingMove, lastWinnable, firstLost, reason, better } = review;
    this.onSearched();
    if (firstLost === 0) return { found: 'never' };
    if (losingMove === null || !reason) {
      const found = lastWinnable === played.moves.length ? 'winnable' : 'unknown';
      return { found, lastWinnable: lastWinnable ?? undefined };
    }
    this.review(played, { signal: request.signal }).catch((error: unknown) => {
      if (!wasUnanswered(error)) this.onFault(error);
    });
    const { line, ...turn } = losingTurnOf(played, losingMove, better);
    const refutation = this.verdicts.refutationOf(turn.position, turn.step) ?? { reason, better: line };
    return {
      found: 'lost',
      move: losingMove,
      ...turn,
      story: this.storyOf(turn.position, turn.step, refutation),
    };
  }

  /** It runs in the background. All who ask about one line share one review. */
  review(played: PlayedGame, request: ReviewRequest): Promise<TimedReview> {
    return this.reviews.of(played, request);
  }

  /** What has been found about a line so far, with no search. */
  knownReview(played: PlayedGame): Review | undefined {
    return this.reviews.known(played);
  }

  /** Lets the cache learn a review that was withheld. */
  revealReview(played: PlayedGame): void {
    this.reviews.reveal(played);
  }

  /** Lets the next request go on from where an ended review ran out of time. */
  reopenReview(played: PlayedGame): void {
    this.reviews.reopen(played);
  }

  /** While the board is on show, a small worker is kept ready for the player who has asked before. */
  setBoardVisible(isVisible: boolean): void {
    this.queue.setStandingBy(isVisible);
  }

  dispose(): void {
    this.queue.dispose();
  }

  private async judgeUntilIdea(
    position: Position,
    signal: Request['signal'],
    onProgress?: (choices: readonly JudgedChoice[]) => void,
  ): Promise<readonly JudgedChoice[]> {
    const input = { position, budgetMs: SEARCH_MS, untilIdea: true };
    const choices = await this.queue.run('judgeChoices', input, { signal, onProgress });
    this.verdicts.learnChoices(position, choices, ideaOf(choices) === undefined ? SEARCH_MS : 0);
    this.onSearched();
    return choices;
  }

  /** A winning step that needs no search. */
  private knownStep(position: Position): Step | undefined {
    if (onlyKingsLeft(position)) return kingsHome(position).slice(0, 1);
    const known = this.verdicts.about(position);
    if (known.verdict !== 'winnable') return undefined;
    const step = known.rough ? [] : this.verdicts.nextStep(position);
    if (step.length > 0) return step;
    // The choices are listed shortest first.
    const choice = this.knownChoices(position)?.find(({ verdict }) => verdict === 'winnable')?.moves;
    // The next hint must go on with the same series.
    if (choice) this.verdicts.learnWin(position, choice);
    return choice;
  }

  /** Searches for a way to the win that a person can follow, unless one is known or there is none. */
  private async findWay(position: Position, request: Request): Promise<void> {
    const way = this.verdicts.wayFrom(position);
    if (this.verdicts.about(position).verdict !== 'winnable') await this.verdictOf(position, request);
    else if (!way) await this.solve(position, request, SEARCH_MS);
    else if (way.rough) {
      await this.solve(position, request, GLANCE_MS).catch(ignoreSolverFailure);
      this.verdicts.acceptRoughWay(position);
    }
    request.signal.throwIfAborted();
  }

  private async explain(position: Position, step: Step, request: Request): Promise<void> {
    const after = applyStep(position, step);
    const known = this.verdicts.about(after);
    if (known.verdict === 'unknown' && known.budgetMs >= SEARCH_MS) return;
    const input = { position, moves: step, budgetMs: SEARCH_MS };
    const { line, reason, better } = await this.queue.run('explain', input, request);
    if (line) this.verdicts.learnWin(after, line);
    else if (reason) this.verdicts.learnRefutation(position, step, { reason, better });
    else this.verdicts.learnGuess(after, guessWithoutSolver(after), SEARCH_MS);
    this.onSearched();
  }

  /** A step gets the blame only if the game could be won before it. */
  private storyOf(position: Position, step: Step, { reason, better }: Refutation): Story {
    // Show Me must follow the line that the story tells of.
    if (better) this.verdicts.learnWin(position, better);
    if (this.verdicts.about(position).verdict !== 'winnable') return storyOfDeadEnd(position, step, reason);
    return storyOfLoss(position, step, reason, better ?? this.verdicts.wayFrom(position)?.line);
  }

  private async solve(position: Position, request: Request, budgetMs: number): Promise<void> {
    const { verdict, moves } = await this.queue.run('solve', { position, budgetMs }, request);
    if (verdict === 'winnable') this.verdicts.learnWin(position, moves);
    else if (verdict === 'lost') this.verdicts.learnLoss(position);
    else this.verdicts.learnGuess(position, moves.length ? moves : guessWithoutSolver(position), budgetMs);
    this.onSearched();
  }
}

const allLost = (position: Position): JudgedChoice[] =>
  choicesOf(position).map((moves) => ({ moves, verdict: 'lost' }));

function ignoreSolverFailure(error: unknown): void {
  if (!(error instanceof SolverFailed)) throw error;
}
