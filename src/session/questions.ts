import { Cancelled, SolverFailed, throwIfCancelled } from '../analysis/job-queue';
import { samePosition } from '../engine/facts';
import type { Position } from '../engine/position';
import type { Notice } from '../protocol/to-board';
import { solverFailedWords } from '../text/hints';
import { offers } from '../text/offers';
import type { Presenter } from './presenter';
import { SearchNotice } from './search-notice';

/** Something that the player has asked. It is also the request to hand to the analysis. */
export class Question {
  /** Once this is set, any other position coming on show aborts the question. */
  position?: Position;
  private readonly controller = new AbortController();
  private readonly searching: SearchNotice;

  constructor(private readonly presenter: Presenter) {
    this.searching = new SearchNotice(presenter, offers('stop'));
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** Throws `Cancelled` if the question has been aborted, so that no answer is shown for another position. */
  answer(notice: Notice): void {
    throwIfCancelled(this.signal);
    this.presenter.reply(notice);
    this.endProgress();
  }

  endProgress(): void {
    this.searching.end();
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
      if (error instanceof Cancelled) return undefined;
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
