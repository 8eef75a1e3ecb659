import type { Outcome, Progress, PuzzleId } from '../../puzzles/progress';
import type { PuzzleSaves, UnderWay } from './puzzle-saves';

/** How one try at a puzzle counts. The first thing to happen in it decides, and is recorded once. */
export class Score {
  /** Whether the player had tried this puzzle before this try. */
  readonly isRepeat: boolean;
  outcome?: Outcome;
  playerRating: number;
  /** What this try has done to the player's rating. */
  ratingChange?: number;
  private recording?: Promise<void>;

  constructor(
    private readonly saves: PuzzleSaves,
    readonly puzzleId: PuzzleId,
    progress: Progress,
    saved: Partial<UnderWay>,
  ) {
    this.isRepeat = saved.isRepeat ?? !progress.wouldRate(puzzleId);
    this.outcome = saved.outcome;
    this.playerRating = progress.rating;
  }

  /** Ends once the try is in the journal, whether with this outcome or an earlier one. */
  async settle(outcome: Outcome): Promise<void> {
    if (!this.outcome) {
      this.outcome = outcome;
      this.recording = this.record(outcome);
    }
    await this.recording;
  }

  private async record(outcome: Outcome): Promise<void> {
    // Read afresh, since another window may have added tries.
    const before = await this.saves.progress();
    await this.saves.addTry(this.puzzleId, outcome);
    const after = await this.saves.progress();
    this.playerRating = after.rating;
    if (after.history.length > before.history.length) this.ratingChange = after.rating - before.rating;
  }
}
