import type { Beam } from './beam';
import type { PackedPosition, SearchStep } from './problem';
import { Proof } from './proof';
import type { Verdict } from './protocol';
import { beamOptions, nextWidth, proofShare } from './schedule';
import type { Tables } from './tables';
import type { Win } from './wins';

/**
 * The search for one position's verdict. Ever wider beams look for a win, taking turns with an exhaustive search,
 * which alone can prove a loss. It can be run again with more time, and goes on from where it was.
 */
export class Search {
  verdict: Verdict = 'unknown';
  /** Set once the verdict is "winnable". */
  win?: Win;
  /** The longest line that a beam has found. */
  longest: SearchStep[] = [];
  private proof?: Proof;
  /** The widest beam that has failed. */
  private widest = 0;
  /** What a beam and the exhaustive search's turn after it last took, for each unit of its width. */
  private msPerWidth = 0;

  constructor(
    private readonly tables: Tables,
    private readonly beam: Beam,
    readonly start: PackedPosition,
  ) {}

  /** Runs at least one beam, whatever the deadline. */
  run(deadline: number): Verdict {
    const { clock } = this.tables.context;
    // A search that has filled the tables by itself would only do so again.
    if (this.proof?.state !== 'outOfMemory') this.tables.makeRoom();
    while (this.verdict === 'unknown') {
      this.runRound(deadline);
      if (clock.now() >= deadline) break;
    }
    return this.verdict;
  }

  /** Gives the exhaustive search a turn of its own, which is the quickest way where a loss is likely. */
  prove(deadline: number): Verdict {
    if (this.verdict !== 'unknown') return this.verdict;
    if (!this.proof || this.proof.isStale) this.proof = new Proof(this.tables, this.start);
    if (this.proof.run(deadline) === 'lost') this.verdict = 'lost';
    this.accept(this.proof.win);
    return this.verdict;
  }

  /** Takes a win from this position, if there is one, however it was found. */
  accept(win: Win | undefined): void {
    if (!win) return;
    this.win = win;
    this.verdict = 'winnable';
  }

  private runRound(deadline: number): void {
    const { clock } = this.tables.context;
    const began = clock.now();
    const width = this.widest ? nextWidth(this.widest, this.msPerWidth, deadline - began) : 1;
    this.accept(this.beam.run(this.start, beamOptions(width, this.widest, deadline)));
    if (this.win) return;
    const steps = this.beam.steps();
    if (steps.length > this.longest.length) this.longest = steps;

    const beamMs = clock.now() - began;
    const share =
      this.proof?.state === 'outOfMemory' && !this.proof.isStale ? 0 : proofShare(width, this.longest.length);
    if (share) this.prove(Math.min(deadline, clock.now() + beamMs * share));
    this.widest = Math.max(this.widest, width);
    this.msPerWidth = (beamMs * (1 + share)) / width;
  }
}
