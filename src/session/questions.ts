import { wasAborted, SolverFailed } from '../analysis/job-queue';
import { samePosition } from '../engine/facts';
import type { Position } from '../engine/position';
import type { Notice } from '../view/scene';
import type { Presenter } from './presenter';
import { searchingWords, sessionLabels, solverFailedWords } from './session-words';

/** For a quicker search than this, "Searching…" would only flicker. */
const SEARCHING_AFTER_MS = 200;

/** Rejects with an `AbortError` as soon as the signal is aborted. */
export function delay(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const cancel = (): void => {
      clearTimeout(timer);
      reject(signal.reason as Error);
    };
    const timer = setTimeout(() => {
      signal.removeEventListener('abort', cancel);
      resolve();
    }, ms);
    signal.addEventListener('abort', cancel, { once: true });
  });
}

/** Says "Searching…" once a search has taken a moment. The result ends that; a reply that has taken its place stays. */
export function showSearching(presenter: Presenter, stop?: () => void): () => void {
  const links = stop && [{ id: 'stop', label: sessionLabels.stop(), press: stop }];
  const notice: Notice = { text: searchingWords(), tone: 'busy', links };
  const timer = setTimeout(() => presenter.reply(notice), SEARCHING_AFTER_MS);
  return () => {
    clearTimeout(timer);
    presenter.amend(notice, undefined);
  };
}

/** Something that the player has asked. It is also the request to hand to the analysis. */
export class Question {
  /** Once this is set, any other position coming on show aborts the question. */
  position?: Position;
  readonly endProgress: () => void;
  private readonly controller = new AbortController();
  /** A field and not a getter, so that a copy of the request has it too. */
  readonly signal = this.controller.signal;

  constructor(private readonly presenter: Presenter) {
    this.endProgress = showSearching(presenter, () => this.abort());
  }

  /** Throws an `AbortError` if the question has been aborted, so that no answer is shown for another position. */
  answer(notice: Notice): void {
    this.signal.throwIfAborted();
    this.presenter.reply(notice);
    this.endProgress();
  }

  abort(): void {
    this.controller.abort();
    this.endProgress();
  }
}

/**
 * The player has one question at a time. Stop, a move, a hidden board or the next question aborts it, whether it is
 * waiting its turn, searching, or still at work after its answer.
 */
export class Questions {
  private latest?: Question;
  private unanswered?: Question;

  constructor(
    private readonly presenter: Presenter,
    private readonly onChange: () => void,
  ) {}

  get isAsking(): boolean {
    return this.unanswered !== undefined;
  }

  /** Gives nothing if the question is aborted, and `ifSolverFails` once the player has been told of that. */
  async ask<T>(work: (question: Question) => Promise<T>, ifSolverFails?: T): Promise<T | undefined> {
    this.abort();
    const question = new Question(this.presenter);
    this.latest = question;
    this.unanswered = question;
    this.onChange();
    try {
      return await work(question);
    } catch (error) {
      if (wasAborted(error)) return undefined;
      if (!(error instanceof SolverFailed)) throw error;
      this.presenter.reply({ text: solverFailedWords(), tone: 'bad' });
      return ifSolverFails;
    } finally {
      question.endProgress();
      if (this.unanswered === question) this.unanswered = undefined;
      this.onChange();
    }
  }

  abort(): void {
    const question = this.latest;
    this.latest = undefined;
    question?.abort();
  }

  abortUnlessAbout(position: Position): void {
    const about = this.latest?.position;
    if (about && !samePosition(about, position)) this.abort();
  }
}
