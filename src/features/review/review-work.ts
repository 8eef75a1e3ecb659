import { wasAborted, wasUnanswered, GLANCE_MS, SolverFailed } from '../../analysis/job-queue';
import type { TimedReview } from '../../analysis/reviews';
import { samePosition } from '../../engine/facts';
import type { Position } from '../../engine/position';
import { turnStart } from '../../engine/turns';
import type { Review } from '../../proofs/proved';
import { endsInTurn, stretchesOf, type PlayedGame } from '../../proofs/stretches';
import { mattered } from '../../proofs/tally';
import { delay } from '../../session/questions';
import type { Session } from '../../session/session';

/** A position that is passed more quickly than this, with an arrow key held down, starts no search. */
const SETTLE_MS = 120;
/** Reports can come far faster than a board draws, so all but the losing move wait this long for the next. */
const REDRAW_MS = 200;
const CHOICES_MS = 2 * GLANCE_MS;

interface PositionSearch {
  readonly position: Position;
  readonly controller: AbortController;
  hasFailed?: boolean;
}

/** Asks the analysis for one line's review, and for the choices of other positions as they come on show. */
export class ReviewWork {
  progress: 'running' | 'ended' | 'stopped' | 'failed' = 'running';
  /** The latest report. */
  review?: Review;
  /** The numbers of the line's moves that are turns. */
  readonly turnMoves: readonly number[];
  private readonly lineSearch = new AbortController();
  private positionSearch?: PositionSearch;
  private choicesMs = CHOICES_MS;

  constructor(
    private readonly session: Session,
    readonly played: PlayedGame,
    private readonly onChange: () => void,
  ) {
    this.turnMoves = stretchesOf(played)
      .filter(endsInTurn)
      .map(({ to }) => to + 1);
    this.review = session.analysis.knownReview(played);
  }

  /** The numbers of the moves that mattered, in order. An early king is no turn, but is among them if it lost. */
  get keyMoves(): number[] {
    const moves = new Set(this.review?.turns.filter(mattered).map(({ move }) => move));
    if (this.review?.losingMove) moves.add(this.review.losingMove);
    return [...moves].sort((one, other) => one - other);
  }

  get hasPositionFailed(): boolean {
    return this.positionSearch?.hasFailed ?? false;
  }

  /** How many moves come before a turn's transfers. */
  startOfTurn(move: number): number {
    return turnStart(this.played.moves, move);
  }

  /** Gives nothing if it is stopped or fails. It goes on when the player leaves, since a command waits for its result. */
  async run(isWithheld = false): Promise<TimedReview | undefined> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const showLatest = (): void => {
      timer = undefined;
      this.onChange();
    };
    const onProgress = (review: Review): void => {
      const hasFoundLoss = review.losingMove !== null && !this.review?.losingMove;
      this.review = review;
      if (hasFoundLoss) this.onChange();
      else timer ??= setTimeout(showLatest, REDRAW_MS);
    };
    try {
      const timed = await this.session.analysis.review(this.played, {
        signal: this.lineSearch.signal,
        onProgress,
        isWithheld,
      });
      this.review = timed.review;
      this.progress = 'ended';
      return timed;
    } catch (error) {
      if (!wasUnanswered(error)) throw error;
      this.progress = wasAborted(error) ? 'stopped' : 'failed';
      return undefined;
    } finally {
      clearTimeout(timer);
      this.onChange();
    }
  }

  /** Gives what is not known yet more time. */
  runLonger(): Promise<TimedReview | undefined> {
    this.session.analysis.reopenReview(this.played);
    this.choicesMs += CHOICES_MS;
    this.progress = 'running';
    this.judge(undefined);
    return this.run();
  }

  stop(): void {
    this.lineSearch.abort();
    this.judge(undefined);
  }

  /** Has a position's choices judged, in place of any other position's that were still being judged. */
  judge(position: Position | undefined): void {
    const last = this.positionSearch;
    if (position && last && samePosition(position, last.position)) return;
    last?.controller.abort();
    this.positionSearch = undefined;
    // This search interrupts the line's, whose first report says where the game was lost and must come first.
    const maySearch = this.progress === 'ended' || (this.progress === 'running' && this.review !== undefined);
    if (!position || !maySearch) return;
    this.positionSearch = { position, controller: new AbortController() };
    this.session.inBackground(this.search(this.positionSearch));
  }

  private async search(search: PositionSearch): Promise<void> {
    const { analysis } = this.session;
    const { position, controller } = search;
    const { signal } = controller;
    await delay(SETTLE_MS, signal);
    try {
      const verdict = await analysis.verdictOf(position, { signal }, this.choicesMs);
      if (verdict !== 'lost') await analysis.choicesAt(position, { signal }, this.choicesMs);
    } catch (error) {
      if (!(error instanceof SolverFailed)) throw error;
      search.hasFailed = true;
    }
    this.onChange();
  }
}
