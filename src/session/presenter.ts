import { factsOf } from '../engine/facts';
import type { Position } from '../engine/position';
import type { Settings } from '../protocol/table-view';
import type { Shown } from '../protocol/to-board';
import { withoutChips } from '../text/chips';
import type { Notice } from '../view/scene';
import { snapshotOf, type ViewState } from '../view/snapshot';
import { jumpTransition, type Transition } from '../view/transition';
import type { Activity } from './activity';
import type { Stack } from './stack';

/** Turns the activity on show, how its position came about and any reply into snapshots. It tells its listeners of each change. */
export class Presenter {
  revision = 0;
  currentReply?: Notice;

  saving = true;
  private transition = jumpTransition('');
  private replies = 0;
  /** A refusal of something that was asked for on a page. It goes with that page. */
  private pageReply?: { readonly over: Activity; readonly notice: Notice };
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly stack: () => Stack,
    private readonly settings: () => Settings,
    private readonly onMoved: (position: Position) => void,
  ) {}

  /** Nothing until the activity has a position. */
  get state(): ViewState | undefined {
    const { onTable: activity, top } = this.stack();
    const hasGone = this.pageReply?.over !== top && this.pageReply?.notice === this.currentReply;
    const scene = activity.scene();
    if (!scene) return undefined;
    return {
      ...scene,
      activity: activity.name,

      revision: this.revision,
      transition: this.transition,
      reply: hasGone ? undefined : this.currentReply,
      replies: this.replies,
      saving: this.saving,
      settings: { ...this.settings(), ...scene.settings },
    };
  }

  snapshot(): Shown | undefined {
    const { top, all } = this.stack();
    const depth = all.length - 1;
    const refusal = this.pageReply?.over === top ? withoutChips(this.pageReply.notice.text) : undefined;
    if (top.page) return { home: top.page, refusal, depth, settings: this.settings() };
    const { state } = this;
    return state && { ...snapshotOf(state), depth };
  }

  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The position on the table has changed. */
  moved(transition: Transition): void {
    this.revision++;
    this.transition = transition;
    this.currentReply = undefined;
    const { position } = this.stack().onTable;
    if (position) {
      this.onMoved(position);
      this.seekSeries(position, this.revision);
    }
    this.redraw();
  }

  /** A reply stands until the position changes or another takes its place. */
  reply(notice: Notice): void {
    const { top } = this.stack();
    if (top.page && notice.refusal) this.pageReply = { over: top, notice };
    this.currentReply = notice;
    this.replies++;
    this.redraw();
  }

  /** Replaces or removes a reply, if it is still the one on show. */
  amend(reply: Notice, amended: Notice | undefined): void {
    if (this.currentReply !== reply) return;
    this.currentReply = amended;
    this.redraw();
  }

  /** For when the activity has something new to show in the same position. */
  redraw(): void {
    for (const listener of this.listeners) listener();
  }

  /** In slices, so that a position with very many arrangements holds up no move. */
  private seekSeries(position: Position, revision: number): void {
    const facts = factsOf(position);
    if (!facts.seekSeries()) return;
    setTimeout(() => {
      if (this.revision !== revision) return;
      const found = facts.series.length;
      this.seekSeries(position, revision);
      if (facts.series.length > found) this.redraw();
    });
  }
}
