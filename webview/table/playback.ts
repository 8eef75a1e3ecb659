import { isPile } from '../../src/engine/notation';
import type { Hop, Settings } from '../../src/protocol/table-view';
import type { Snapshot } from '../../src/protocol/to-board';
import { afterHop, arrangementOf, type Arrangement } from './arrangement';
import { celebrate } from './celebration';

const TRAVEL_MS: Record<Settings['animationSpeed'], number> = { off: 0, fast: 130, normal: 240, slow: 420 };

/** In travelling times: the wait before the next hop, the least wait, and the longest that a run of hops takes. */
const PAUSE = { usual: 1.15, brisk: 0.4, least: 0.35, longestRun: 9 };

/** A nearby host answers within this time, and a drawing made meanwhile would only hold its answer up. */
const QUICK_ANSWER_MS = 30;

export function travelMs({ animationSpeed }: Settings): number {
  const isReduced =
    document.body.classList.contains('vscode-reduce-motion') ||
    matchMedia('(prefers-reduced-motion: reduce)').matches;
  return isReduced ? 0 : TRAVEL_MS[animationSpeed];
}

/** Brings the cards from one snapshot to the next, a hop at a time, and celebrates a win once they have landed. */
export class Playback {
  arrangement: Arrangement = new Map();
  flying: readonly number[] = [];
  private snapshot?: Snapshot;
  /** Set while cards are on their way, or a win is celebrated. */
  private stopMoving?: () => void;

  constructor(private readonly onChange: () => void) {}

  /** Whether a result has to wait for the cards. */
  get holdsResult(): boolean {
    const { status, panels } = this.snapshot ?? {};
    return this.stopMoving !== undefined && (status === 'won' || panels?.result !== undefined);
  }

  /** Hops that are still being shown are cut short, so that the cards never fall behind the game. */
  follow(snapshot: Snapshot): void {
    const before = this.snapshot;
    const isSameTable = snapshot.subject === before?.subject;
    this.snapshot = snapshot;
    if (isSameTable && snapshot.revision === before.revision) return;
    this.rest();
    const ms = travelMs(snapshot.settings);
    if (!isSameTable || snapshot.revision !== before.revision + 1 || !ms || snapshot.hops.length === 0)
      return;
    this.arrangement = arrangementOf(before);
    this.showHops(snapshot.hops, 0, ms);
  }

  /**
   * A legal move need not wait for a slow round trip. Gives the way to take it back if the host has not made it.
   * A card that was dropped cannot wait at all, since it would start back for its place.
   */
  expect(hop: Hop, isDropped: boolean): () => void {
    const { revision } = this.snapshot!;
    const isUnanswered = (): boolean => this.snapshot!.revision === revision;
    const setOff = (): void => {
      if (!isUnanswered()) return;
      this.rest();
      this.show(hop);
      this.onChange();
    };
    let timer: number | undefined;
    if (isDropped) setOff();
    else timer = setTimeout(setOff, QUICK_ANSWER_MS);
    return () => {
      clearTimeout(timer);
      if (isUnanswered()) this.skip();
    };
  }

  skip(): void {
    this.rest();
    this.onChange();
  }

  private rest(): void {
    this.stopMoving?.();
    this.stopMoving = undefined;
    this.arrangement = arrangementOf(this.snapshot!);
    this.flying = [];
  }

  private show(hop: Hop): void {
    this.arrangement = afterHop(this.arrangement, hop);
    const others = this.flying.filter((card) => card !== hop.card);
    this.flying = hop.under ? others : [...others, hop.card];
  }

  /** In a long run several cards set off together. A deal's cards follow each other briskly. */
  private showHops(hops: readonly Hop[], first: number, ms: number): void {
    const share = PAUSE.longestRun / hops.length;
    const next = Math.min(hops.length, first + Math.ceil(PAUSE.least / share));
    for (const hop of hops.slice(first, next)) this.show(hop);
    const wanted = isPile(hops[first].to) ? PAUSE.brisk : PAUSE.usual;
    const isLast = next === hops.length;
    const pause = isLast ? 1 : Math.min(wanted, share * (next - first));
    const timer = setTimeout(() => {
      if (isLast) this.land();
      else this.showHops(hops, next, ms);
      this.onChange();
    }, pause * ms);
    this.stopMoving = () => clearTimeout(timer);
  }

  private land(): void {
    const size = this.snapshot!.panels.result?.celebration ?? 'none';
    this.rest();
    if (size !== 'none') this.stopMoving = celebrate(size, () => this.skip());
  }
}

/** How long each move of a preview is on show, in travelling times, and how often the whole is shown. */
const PREVIEW_PAUSE = 4;
const PREVIEW_ROUNDS = 2;

/** Goes through a preview's moves by itself, and then rests, so that an untouched board does no work. */
export class PreviewClock {
  index = 0;
  /** Whether the player has taken the stepping over. */
  isStepped = false;
  private name = '';
  private count = 0;
  private timer?: number;

  constructor(private readonly onChange: () => void) {}

  /** Starts again if the preview has another name. */
  follow(name: string, count: number, restsAt: number, ms: number): void {
    if (name === this.name) return;
    clearTimeout(this.timer);
    this.name = name;
    this.count = count;
    this.isStepped = false;
    const runs = ms > 0 && count > 1;
    this.index = runs ? 0 : restsAt;
    const advance = (shown: number): void => {
      this.timer = setTimeout(() => {
        const isOver = shown === count * PREVIEW_ROUNDS;
        this.index = isOver ? restsAt : shown % count;
        if (!isOver) advance(shown + 1);
        this.onChange();
      }, ms * PREVIEW_PAUSE);
    };
    if (runs) advance(1);
  }

  step(by: 1 | -1): void {
    if (this.count < 2) return;
    clearTimeout(this.timer);
    this.isStepped = true;
    this.index = (this.index + by + this.count) % this.count;
    this.onChange();
  }
}
