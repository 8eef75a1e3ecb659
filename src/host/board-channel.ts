import { SUITS } from '../engine/cards';
import type { ToBoard } from '../protocol/to-board';
import { parseToHost, type ToHost } from '../protocol/to-host';
import type { ActionEntry } from '../session/activity';
import type { Session } from '../session/session';
import { quoted } from '../text/language';

const COURTS = [...'JQK'].flatMap((rank) => SUITS.map((suit) => rank + suit));

export interface Screen {
  post(message: ToBoard): void;
}

export type Manner = Pick<ActionEntry<'show'>, 'slow' | 'movesFocus'>;

/** What the editor adds to the channel. */
interface Hooks<Board> {
  /** Gives the text of a file in the extension's folder. */
  read(this: void, path: string): Promise<string>;
  /** Hears each valid message before the session does. */
  onMessage?(board: Board, message: ToHost): void;
  /** Wraps each intent. */
  around?(manner: Manner, run: () => Promise<unknown>): Promise<unknown>;
}

/** Carries snapshots to the boards, and their intents to the session. It has no editor in it. */
export class BoardChannel<Board extends Screen> {
  readonly dispose: () => void;
  /** The boards whose page has loaded. */
  private readonly ready = new WeakSet<Board>();
  private readonly withCourts = new WeakSet<Board>();
  private isDrawingDue = false;
  private drawnRevision = 0;
  private wasAsking = false;
  /** For each intent that a board is waiting on, oldest first, the way to answer it. */
  private readonly tickets = new Set<() => void>();

  constructor(
    private readonly session: Session,
    private readonly boards: () => readonly Board[],
    private readonly hooks: Hooks<Board>,
  ) {
    this.dispose = session.presenter.listen(() => this.drawSoon());
  }

  /** Whether any intent is still unanswered. */
  get isBusy(): boolean {
    return this.tickets.size > 0;
  }

  async receive(board: Board, raw: unknown): Promise<void> {
    const message = parseToHost(raw);
    if (!message) throw new Error('The board sent a message that is not valid.');
    if (message.type === 'fault') throw new Error(`In the board: ${message.message}`);
    this.hooks.onMessage?.(board, message);
    if (message.type === 'intent') return this.dispatch(board, message);
    if (message.type === 'goToWork' || (message.type === 'focus' && !message.focused)) return;
    const { session } = this;
    const { timeZone = session.timeZone } = message;
    const isNewZone = timeZone !== session.timeZone;
    session.timeZone = timeZone;
    if (message.type === 'ready') {
      // A command that opened the board goes first, so that Home does not flash by.
      await session.start();
      this.ready.add(board);
      this.withCourts.delete(board);
      this.draw();
    }
    await session.refresh();
    // Home may have been made by the server's date while the board was still loading.
    if (isNewZone) session.lookAgain();
  }

  /** A board need not wait for the answer to a question. */
  onAttentionChange(): void {
    const { isAsking } = this.session.questions;
    if (isAsking && !this.wasAsking) this.answerOldestTicket();
    this.wasAsking = isAsking;
  }

  private draw(): void {
    const boards = this.boards().filter((board) => this.ready.has(board));
    const snapshot = boards.length > 0 ? this.session.presenter.snapshot() : undefined;
    if (!snapshot) return;
    for (const board of boards) {
      board.post({ type: 'snapshot', snapshot });
      if (snapshot.settings.cardFaces === 'classic' && !this.withCourts.has(board))
        this.session.inBackground(this.sendCourts(board));
    }
  }

  private async sendCourts(board: Board): Promise<void> {
    this.withCourts.add(board);
    const read = async (code: string): Promise<[string, string]> => [
      code,
      await this.hooks.read(`media/courts/${code}.svg`),
    ];
    board.post({ type: 'courts', pictures: Object.fromEntries(await Promise.all(COURTS.map(read))) });
  }

  /** One change may ask for several drawings. The board's input goes on once the position is drawn, while it is saved. */
  private drawSoon(): void {
    if (this.isDrawingDue) return;
    this.isDrawingDue = true;
    const drawn = Promise.resolve().then(() => {
      this.isDrawingDue = false;
      this.draw();
      const { revision } = this.session.presenter;
      if (revision !== this.drawnRevision) this.answerOldestTicket();
      this.drawnRevision = revision;
    });
    this.session.inBackground(drawn);
  }

  private answerOldestTicket(): void {
    [...this.tickets].at(0)?.();
  }

  private async dispatch(board: Board, intent: Extract<ToHost, { type: 'intent' }>): Promise<void> {
    const { session, hooks } = this;
    const { action, argument, subject, ticket } = intent;
    const answer = (): void => {
      if (this.tickets.delete(answer)) board.post({ type: 'done', ticket });
    };
    this.tickets.add(answer);
    try {
      if (!session.isAction(action))
        throw new Error(`The board asked for an unknown action, ${quoted(action)}.`);
      const { slow, movesFocus } = session.entryOf(action);
      const isSlow = action === 'press' ? session.buttonOnShow(argument)?.slow : slow;
      if (isSlow) answer();
      const request = (): Promise<unknown> =>
        session.showingRefusal(session.request(action, argument, subject));
      await (hooks.around ? hooks.around({ slow: isSlow, movesFocus }, request) : request());
    } finally {
      answer();
    }
  }
}
