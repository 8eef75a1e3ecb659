import { cardCode } from '../engine/cards';
import type { Review } from '../proofs/proved';
import type { PlayedGame } from '../proofs/stretches';
import type { Jobs } from '../worker/jobs';
import { SEARCH_MS, type JobQueue, type Request } from './job-queue';
import type { VerdictCache } from './verdict-cache';

/** How many lines' reviews are remembered. */
const KEPT = 8;

export interface ReviewRequest {
  readonly signal: AbortSignal;
  /** Hears the whole review so far, each time that it grows. */
  readonly onProgress?: (review: Review) => void;
  /** The player has not agreed to see it, so the cache, which the board reads, learns nothing until it is revealed. */
  readonly isWithheld?: boolean;
}

export interface TimedReview {
  readonly review: Review;
  readonly ms: number;
}

interface ReviewEntry {
  /** Kept when the work is stopped, so that it can go on from there. */
  latest?: Review;
  work?: { readonly result: Promise<TimedReview>; readonly controller: AbortController };
  ended: boolean;
  isWithheld?: boolean;
  readonly requests: Set<ReviewRequest>;
}

/** Reviews lines in the background. All who ask about one line share one review, which runs while any of them waits. */
export class Reviews {
  private readonly entries = new Map<string, ReviewEntry>();

  constructor(
    private readonly queue: JobQueue,
    private readonly verdicts: VerdictCache,
  ) {}

  /** Rejects with an `AbortError` once the request's signal is aborted, and with `SolverFailed` if it could not run. */
  async of(line: PlayedGame, request: ReviewRequest): Promise<TimedReview> {
    request.signal.throwIfAborted();
    const entry = this.entryFor(line);
    if (!request.isWithheld) this.reveal(line);
    else if (!entry.latest && !entry.work) entry.isWithheld = true;
    entry.requests.add(request);
    if (entry.latest) request.onProgress?.(entry.latest);
    const work = (entry.work ??= this.begin(line, entry));
    try {
      return await untilAborted(work.result, request.signal);
    } finally {
      entry.requests.delete(request);
      if (entry.requests.size === 0 && !entry.ended && entry.work === work) {
        work.controller.abort();
        entry.work = undefined;
      }
    }
  }

  /** As much of a review as says where the game was lost, and why. */
  async asFarAsTheLoss(line: PlayedGame, request: Request): Promise<Review> {
    request.signal.throwIfAborted();
    const entry = this.entryFor(line);
    this.reveal(line);
    const { latest } = entry;
    const isSettled = latest?.better || latest?.firstLost === 0 || latest?.lastWinnable === line.moves.length;
    return latest && (isSettled || entry.ended) ? latest : this.search(line, entry, request, false);
  }

  /** What has been found about a line so far, with no search. */
  known(line: PlayedGame): Review | undefined {
    return this.entries.get(keyOf(line))?.latest;
  }

  /** Lets the next request go on from where an ended review ran out of time. */
  reopen(line: PlayedGame): void {
    const entry = this.entries.get(keyOf(line));
    if (!entry?.ended) return;
    entry.ended = false;
    entry.work = undefined;
  }

  reveal(line: PlayedGame): void {
    const entry = this.entries.get(keyOf(line));
    if (!entry?.isWithheld) return;
    entry.isWithheld = false;
    this.learn(line, entry, entry.ended ? SEARCH_MS : 0);
  }

  private learn(line: PlayedGame, { latest, isWithheld }: ReviewEntry, budgetMs: number): void {
    if (latest && !isWithheld) this.verdicts.learnReview(line, latest, budgetMs);
  }

  private entryFor(line: PlayedGame): ReviewEntry {
    const key = keyOf(line);
    const entry = this.entries.get(key) ?? { ended: false, requests: new Set() };
    // A map keeps its order of insertion, so the first key is the one least lately asked for.
    this.entries.delete(key);
    this.entries.set(key, entry);
    if (this.entries.size > KEPT) this.entries.delete([...this.entries.keys()][0]);
    return entry;
  }

  private begin(line: PlayedGame, entry: ReviewEntry): NonNullable<ReviewEntry['work']> {
    const controller = new AbortController();
    return { controller, result: this.run(line, entry, controller.signal) };
  }

  private async run(line: PlayedGame, entry: ReviewEntry, signal: AbortSignal): Promise<TimedReview> {
    const began = performance.now();
    const review = await this.search(line, entry, { signal, background: true }, true);
    entry.ended = true;
    return { review, ms: performance.now() - began };
  }

  private async search(
    line: PlayedGame,
    entry: ReviewEntry,
    request: Request,
    turns: boolean,
  ): Promise<Review> {
    const { layout, given, moves } = line;
    const onProgress = (review: Review): void => {
      const hasNewStory = review.better && !entry.latest?.better;
      entry.latest = review;
      if (hasNewStory) this.learn(line, entry, 0);
      for (const each of entry.requests) each.onProgress?.(review);
    };
    const input = (): Jobs['review']['input'] => {
      // The cache may have learnt more of this line since the last report, or have been emptied.
      this.learn(line, entry, 0);
      const bounds = entry.isWithheld && entry.latest ? {} : this.verdicts.boundsOf(line);
      const known = { ...entry.latest, ...bounds };
      return { layout, given, moves, budgetMs: SEARCH_MS, known, turns };
    };
    let budgetMs = 0;
    try {
      entry.latest = await this.queue.run('review', input, { ...request, onProgress });
      if (turns) budgetMs = SEARCH_MS;
      return entry.latest;
    } finally {
      // What was proved stays proved, even if the work was stopped.
      this.learn(line, entry, budgetMs);
    }
  }
}

const keyOf = ({ layout, given = [], moves }: PlayedGame): string =>
  `${layout.flat().map(cardCode).join('')} ${given.join('')} ${moves.join('')}`;

function untilAborted<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(signal.reason as Error);
    signal.addEventListener('abort', cancel, { once: true });
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', cancel));
  });
}
