import { MINUTE_MS } from '../../game/dates';
import type { Session } from '../../session/session';

/** Tells the session when the date turns. A timer stands still during sleep, so it looks on each minute that a board is visible. */
export class DayWatch {
  private date?: string;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly session: Session) {}

  follow(): void {
    const { session, date } = this;
    this.stop();
    if (!session.attention.visible) return;
    this.timer = setTimeout(() => this.follow(), MINUTE_MS - (Date.now() % MINUTE_MS));
    this.date = session.today;
    if (date && date !== this.date) session.lookAgain();
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
