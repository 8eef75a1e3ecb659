import type { Move } from '../src/engine/notation';
import type { ToBoard } from '../src/protocol/to-board';
import type { Action } from '../src/protocol/actions';
import type { ToHost } from '../src/protocol/to-host';

/** The line to the extension host. It holds input back until the last intent has been answered, so none is lost or misread. */
export class Bridge {
  private readonly api = acquireVsCodeApi();
  private tickets = 0;
  private readonly unanswered = new Set<number>();
  private readonly followUps: (() => void)[] = [];
  private readonly held: (() => void)[] = [];

  constructor(onMessage: (message: Exclude<ToBoard, { type: 'done' }>) => void) {
    window.addEventListener('message', ({ data }: MessageEvent<ToBoard>) => {
      if (data.type !== 'done') return onMessage(data);
      this.unanswered.delete(data.ticket);
      for (const followUp of this.followUps.splice(0)) followUp();
      while (!this.busy && this.held.length) this.held.shift()!();
    });
  }

  get busy(): boolean {
    return this.unanswered.size > 0;
  }

  post(message: ToHost): void {
    this.api.postMessage(message);
  }

  play(moves: readonly Move[], card?: number): void {
    this.act('play', { moves, card });
  }

  act(action: Action, argument?: unknown): void {
    const ticket = ++this.tickets;
    this.unanswered.add(ticket);
    this.post({ type: 'intent', ticket, action, argument });
  }

  /** Runs at the host's next answer, or at once if none is awaited. It holds no input back. */
  onAnswer(followUp: () => void): void {
    if (this.busy) this.followUps.push(followUp);
    else followUp();
  }

  /** For input whose meaning depends on the position, such as a click. */
  whenAnswered(input: () => void): void {
    if (this.busy) this.held.push(input);
    else input();
  }

  /** For input that only has to keep its place in line. It goes at once if it can, so that no key bound in VS Code overtakes it. */
  inOrder(input: () => void): void {
    if (this.held.length) this.held.push(input);
    else input();
  }
}
