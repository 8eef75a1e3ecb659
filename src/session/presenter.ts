import { factsOf } from '../engine/facts';
import type { Position } from '../engine/position';
import type { Settings } from '../protocol/table';
import type { Notice, Snapshot } from '../protocol/to-board';
import { snapshotOf } from '../view/snapshot';
import { jumpTransition, type Transition } from '../view/transition';
import type { ViewState } from '../view/view-state';
import type { Mode } from './mode';

/** Holds what is on show: the mode, how its position came about, and any reply. It tells its listeners of each change. */
export class Presenter {
  revision = 0;
  private transition = jumpTransition('');
  currentReply?: Notice;
  private replies = 0;
  private flags = { showing: false, saving: true };
  private readonly listeners = new Set<() => void>();

  constructor(
    public mode: Mode,
    private readonly settings: () => Settings,
    private readonly onMoved: (position: Position) => void,
  ) {}

  /** Nothing until the mode has a position. */
  get state(): ViewState | undefined {
    const view = this.mode.view();
    if (!view) return undefined;
    return {
      ...view,
      ...this.flags,
      mode: this.mode.name,
      revision: this.revision,
      transition: this.transition,
      reply: this.currentReply,
      replies: this.replies,
      settings: { ...this.settings(), ...view.settings },
    };
  }

  snapshot(): Snapshot | undefined {
    const state = this.state;
    return state && snapshotOf(state);
  }

  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The mode calls this once its position has changed. */
  moved(transition: Transition): void {
    this.revision++;
    this.transition = transition;
    this.currentReply = undefined;
    const { position } = this.mode;
    if (position) {
      this.onMoved(position);
      this.seekSeries(position, this.revision);
    }
    this.redraw();
  }

  /** A reply stands until the position changes or another takes its place. */
  reply(notice: Notice): void {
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

  flag(flags: Partial<Presenter['flags']>): void {
    this.flags = { ...this.flags, ...flags };
    this.redraw();
  }

  /** For when the mode has something new to show in the same position. */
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
