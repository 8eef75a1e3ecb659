import type { Advisor } from '../analysis/advisor';
import { snapshotOf, type Scene } from '../view/snapshot';
import { storyOf, type Story } from '../view/story';
import { positionKey } from '../engine/position';
import { SeriesSearch } from '../engine/series';
import { positionOf, type Game } from '../game/game';
import type { Change } from '../game/table';
import type { Notice, Settings, Snapshot } from '../protocol/to-board';

/** A fraction of a millisecond's work, and more than nearly any position needs. */
const ARRANGEMENTS_A_SLICE = 3000;

/** What is on show: the game, the story of its last change, and any reply. It tells its listeners of each change. */
export class Stage {
  private state?: { game: Game; story: Story; search: SeriesSearch; reply?: Notice };
  private revision = 0;
  private flags = { showing: false, saving: true };
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly advisor: Advisor,
    readonly settings: () => Settings,
  ) {}

  /** Nothing until the first game has been loaded. */
  get scene(): Scene | undefined {
    if (!this.state) return undefined;
    const { game, story, search, reply } = this.state;
    return {
      game,
      story,
      reply,
      series: search.found,
      revision: this.revision,
      outlook: this.advisor.knownOutlook(game),
      settings: this.settings(),
      ...this.flags,
    };
  }

  snapshot(): Snapshot | undefined {
    const scene = this.scene;
    return scene && snapshotOf(scene);
  }

  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  present(change: Change): void {
    const { cause, game, before } = change;
    // Another window's hint or slip leaves the cards as they are, and should not cancel a search here.
    const unmoved =
      cause === 'sync' &&
      before?.id === game.id &&
      positionKey(positionOf(before)) === positionKey(positionOf(game));
    if (this.state && (cause === 'note' || unmoved)) {
      this.state.game = game;
    } else {
      this.revision++;
      this.advisor.moveTo(game, before?.id !== game.id);
      this.state = {
        game,
        story: storyOf(change, this.settings()),
        search: new SeriesSearch(positionOf(game)),
      };
      this.findSeries(this.state.search);
    }
    this.redraw();
  }

  /** It stands until the position changes or another takes its place. */
  reply(notice: Notice | undefined): void {
    if (this.state) this.state.reply = notice;
    this.redraw();
  }

  flag(flags: Partial<Stage['flags']>): void {
    this.flags = { ...this.flags, ...flags };
    this.redraw();
  }

  redraw(): void {
    for (const listener of this.listeners) listener();
  }

  private findSeries(search: SeriesSearch): void {
    if (search.advance(ARRANGEMENTS_A_SLICE).done) return;
    setTimeout(() => {
      if (this.state?.search !== search) return;
      const found = search.found.length;
      this.findSeries(search);
      if (search.found.length > found) this.redraw();
    });
  }
}
