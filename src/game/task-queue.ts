/** Runs tasks one at a time, in the order given. A task that fails holds up no other. */
export class TaskQueue {
  private last: Promise<unknown> = Promise.resolve();

  /** The task must not wait for a later one of the same queue. */
  run<T>(task: () => T | Promise<T>): Promise<T> {
    const result = this.last.then(task);
    this.last = result.catch(() => undefined);
    return result;
  }
}
