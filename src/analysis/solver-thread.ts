import type { Answer, Question } from '../solver/protocol';

/** A worker as Node and the browser can both provide it. */
export interface Thread {
  ask(question: Question): void;
  stop(): void;
}

export type StartThread = (
  onAnswer: (answer: Answer) => void,
  onCrash: (error: unknown) => void,
) => Promise<Thread>;

export interface Solver {
  /** Gives nothing if it is cancelled, by `cancel` or by the next question. Rejects if the solver crashes. */
  solve(question: Question): Promise<Answer | undefined>;
  cancel(): void;
}

/** An idle worker is let go, and its memory with it. */
const IDLE_MS = 60_000;
/** Past its budget by this much, a worker is taken for dead. */
const OVERRUN_MS = 10_000;

/** The solver in a worker, started when first needed. It never yields while it searches, so to cancel is to end it. */
export class SolverThread implements Solver {
  private thread?: Promise<Thread>;
  private waiting?: { resolve: (answer?: Answer) => void; reject: (error: unknown) => void };
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly startThread: StartThread) {}

  solve(question: Question): Promise<Answer | undefined> {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
      const thread = (this.thread ??= this.start());
      this.after(question.budgetMs + OVERRUN_MS, () => this.crash(new Error('The solver did not answer.')));
      thread.then(
        (started) => this.thread === thread && started.ask(question),
        (error: unknown) => this.thread === thread && this.crash(error),
      );
    });
  }

  cancel(): void {
    if (this.waiting) this.dispose();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.thread?.then(
      (thread) => thread.stop(),
      () => undefined,
    );
    this.waiting?.resolve();
    this.thread = this.waiting = undefined;
  }

  private start(): Promise<Thread> {
    // A worker that has been replaced may still speak, about another position.
    const thread: Promise<Thread> = this.startThread(
      (answer) => this.thread === thread && this.answer(answer),
      (error) => this.thread === thread && this.crash(error),
    );
    return thread;
  }

  private answer(answer: Answer): void {
    this.waiting?.resolve(answer);
    this.waiting = undefined;
    this.after(IDLE_MS, () => this.dispose());
  }

  private crash(error: unknown): void {
    this.waiting?.reject(error);
    this.dispose();
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
