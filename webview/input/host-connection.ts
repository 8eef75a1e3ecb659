import type { Action } from '../../src/protocol/actions';
import type { ToBoard } from '../../src/protocol/to-board';
import type { ToHost } from '../../src/protocol/to-host';
import type { WorkMessage } from '../../src/protocol/work-messages';

export type News = Exclude<ToBoard, { type: 'done' }>;

/** The cards as they were left. */
export interface Picture {
  readonly page: string;
  readonly width: number;
  readonly height: number;
  readonly position: string;
  readonly markup: string;
}

/** What VS Code keeps for a board while it is hidden or closed. */
interface Remembered {
  readonly explainedTransferMark?: boolean;
  readonly picture?: Picture;
}

/** The line to the extension host. It holds input back until the last intent has been answered, so none is misread. */
export class HostConnection {
  /** That of the snapshot on show, so that the host can refuse a move that was meant for another game. */
  subject?: string;
  onWorkMessage?: (message: WorkMessage) => void;
  private readonly api = acquireVsCodeApi<Remembered>();
  private lastTicket = 0;
  private readonly unanswered = new Set<number>();
  private readonly followUps: (() => void)[] = [];
  private readonly heldInput: (() => void)[] = [];

  constructor(onNews: (news: News) => void) {
    window.addEventListener('message', ({ data }: MessageEvent<ToBoard | WorkMessage>) => {
      if (data.type === 'done') this.answered(data.ticket);
      else if (data.type === 'work' || data.type === 'passedKey' || data.type === 'allKeysPassed')
        this.onWorkMessage?.(data);
      else onNews(data);
    });
  }

  get busy(): boolean {
    return this.unanswered.size > 0;
  }

  get remembered(): Remembered {
    return this.api.getState() ?? {};
  }

  remember(change: Remembered): void {
    this.api.setState({ ...this.remembered, ...change });
  }

  post(message: ToHost): void {
    this.api.postMessage(message);
  }

  send(action: Action, argument?: unknown): void {
    this.lastTicket++;
    this.unanswered.add(this.lastTicket);
    this.post({ type: 'intent', ticket: this.lastTicket, action, argument, subject: this.subject });
  }

  /** Runs at the host's next answer, or at once if none is awaited. It holds no input back. */
  onAnswer(followUp: () => void): void {
    if (this.busy) this.followUps.push(followUp);
    else followUp();
  }

  /** For input whose meaning depends on the position, such as a click. */
  whenAnswered(input: () => void): void {
    if (this.busy) this.heldInput.push(input);
    else input();
  }

  /** For input that only has to keep its place in line. It goes at once if it can, so that no key bound in VS Code overtakes it. */
  inOrder(input: () => void): void {
    if (this.heldInput.length) this.heldInput.push(input);
    else input();
  }

  private answered(ticket: number): void {
    this.unanswered.delete(ticket);
    for (const followUp of this.followUps.splice(0)) followUp();
    while (!this.busy && this.heldInput.length) {
      const input = this.heldInput.shift()!;
      input();
    }
  }
}
