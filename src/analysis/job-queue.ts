import type { Job, JobName, Jobs, Report } from '../worker/jobs';

/** A worker as Node and the browser can both provide it. */
export interface Thread {
  send(job: Job): void;
  /** Asks the worker to give up its job. It needs shared memory, which a browser may not allow. */
  cutShort?(): void;
  stop(): void;
}

export type StartThread = (
  onReport: (report: Report) => void,
  onCrash: (error: unknown) => void,
) => Promise<Thread>;

/** Who wants some analysis, and for how long. */
export interface Request {
  readonly signal: AbortSignal;
  /** Background work gives way to whatever the player asks, and then starts again. */
  readonly background?: boolean;
}

export interface JobRequest<Name extends JobName> extends Request {
  readonly onProgress?: (progress: Jobs[Name]['progress']) => void;
}

/** A function is called each time the job starts, so that a job which had to give way can resume. */
export type JobInput<Name extends JobName> = Jobs[Name]['input'] | (() => Jobs[Name]['input']);

/** The worker crashed, could not start or never answered. */
export class SolverFailed extends Error {}

export const wasAborted = (error: unknown): boolean => error instanceof Error && error.name === 'AbortError';

/** Whether a search gave no answer for a reason that is no fault of the caller's. */
export const wasUnanswered = (error: unknown): boolean => wasAborted(error) || error instanceof SolverFailed;

export const SEARCH_MS = 10_000;
/** For a side question, such as a better way than a rough one. */
export const GLANCE_MS = 1500;

/** An idle worker is let go, and its memory with it. With a review's ten seconds, that is within a minute. */
export const IDLE_MS = 40_000;
const WARM_UP_MS = 500;
/** Past its budget by this much, a worker is taken for dead. */
const OVERRUN_MS = 10_000;
/** A job that is cut short has this long to end. Waiting longer would cost more than a new worker does. */
const WIND_DOWN_MS = 250;

interface Task {
  readonly background: boolean;
  job(): Job;
  onReport(report: Report): void;
  onFailure(error: SolverFailed): void;
}

/**
 * Runs jobs one at a time in one worker, which starts when it is first needed: the player's first, each kind in
 * the order asked. Only the end of a worker gives its memory back, but a new one's first search is several times
 * slower. So while the board is on show, an idle worker is replaced by one that has made a small search.
 */
export class JobQueue {
  private readonly waiting: Task[] = [];
  private running?: Task;
  /** Whether the worker has yet to end a job that nobody waits for. */
  private isWindingDown = false;
  private thread?: Promise<Thread>;
  /** The same thread, once it has started. */
  private started?: Thread;
  /** Whether the worker has had a job other than its warm-up. */
  private hasWorked = false;
  private standsBy = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly startThread: StartThread,
    private readonly onFailure?: (error: SolverFailed) => void,
  ) {}

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    { signal, background = false, onProgress }: JobRequest<Name>,
  ): Promise<Jobs[Name]['result']> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const cancel = (): void => {
        this.withdraw(task);
        reject(signal.reason as Error);
      };
      const task: Task = {
        background,
        job: () => ({ name, input: typeof input === 'function' ? input() : input }),
        onReport: (report) => {
          if ('progress' in report) onProgress?.(report.progress);
          if (!('result' in report)) return;
          signal.removeEventListener('abort', cancel);
          resolve(report.result);
        },
        onFailure: (error) => {
          signal.removeEventListener('abort', cancel);
          this.onFailure?.(error);
          reject(error);
        },
      };
      signal.addEventListener('abort', cancel, { once: true });
      this.add(task);
    });
  }

  setStandingBy(standsBy: boolean): void {
    this.standsBy = standsBy;
    if (!standsBy && !this.hasWorked && !this.running && !this.isWindingDown) this.endThread();
  }

  dispose(): void {
    this.waiting.length = 0;
    this.endThread();
  }

  private add(task: Task): void {
    if (this.running?.background && !task.background) {
      this.waiting.unshift(this.running);
      this.interrupt();
    }
    this.waiting.push(task);
    this.startNext();
  }

  private withdraw(task: Task): void {
    if (this.running === task) this.interrupt();
    const index = this.waiting.indexOf(task);
    if (index >= 0) this.waiting.splice(index, 1);
    this.startNextSoon();
  }

  /** After the promises that have just settled, since a question often goes on with another job. */
  private startNextSoon(): void {
    if (this.waiting.length > 0) setTimeout(() => this.startNext());
  }

  private startNext(): void {
    if (this.running || this.isWindingDown || this.waiting.length === 0) return;
    const task = this.waiting.find(({ background }) => !background) ?? this.waiting[0];
    this.waiting.splice(this.waiting.indexOf(task), 1);
    this.running = task;
    const job = task.job();
    this.hasWorked ||= job.name !== 'warmUp';
    this.setTimer(job.input.budgetMs + OVERRUN_MS, () => this.crash(new Error('The solver did not answer.')));
    if (this.started) this.started.send(job);
    else this.thread = this.newThread(job);
  }

  private newThread(firstJob: Job): Promise<Thread> {
    // A worker that has been replaced may still speak, about another job.
    const onCrash = (error: unknown): void => {
      if (this.thread === thread) this.crash(error);
    };
    const onReport = (report: Report): void => {
      if (this.thread === thread) this.receive(report);
    };
    const onStarted = (started: Thread): void => {
      if (this.thread !== thread) return;
      this.started = started;
      started.send(firstJob);
    };
    const thread = this.startThread(onReport, onCrash);
    thread.then(onStarted).catch(onCrash);
    return thread;
  }

  private receive(report: Report): void {
    const task = this.running;
    if (!('progress' in report)) {
      this.running = undefined;
      this.isWindingDown = false;
      if (this.hasWorked) this.setTimer(IDLE_MS, () => this.replaceThread());
      else if (this.standsBy) clearTimeout(this.timer);
      else this.endThread();
      this.startNextSoon();
    }
    task?.onReport(report);
  }

  private replaceThread(): void {
    this.endThread();
    if (!this.standsBy) return;
    const request = { signal: new AbortController().signal, background: true };
    // A failure has been logged, and the next question starts another worker.
    this.run('warmUp', { budgetMs: WARM_UP_MS }, request).catch(() => undefined);
  }

  /** The worker reads no message while it searches, so one that cannot be cut short is ended. */
  private interrupt(): void {
    if (!this.started?.cutShort) {
      this.endThread();
      return;
    }
    this.started.cutShort();
    this.running = undefined;
    this.isWindingDown = true;
    this.setTimer(WIND_DOWN_MS, () => {
      this.endThread();
      this.startNext();
    });
  }

  private crash(cause: unknown): void {
    const task = this.running;
    this.endThread();
    task?.onFailure(new SolverFailed(cause instanceof Error ? cause.message : String(cause), { cause }));
    this.startNextSoon();
  }

  private endThread(): void {
    clearTimeout(this.timer);
    this.thread?.then(
      (thread) => thread.stop(),
      () => undefined,
    );
    this.thread = undefined;
    this.started = undefined;
    this.hasWorked = false;
    this.running = undefined;
    this.isWindingDown = false;
  }

  private setTimer(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
