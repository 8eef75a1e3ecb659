import type { RatingPoint } from '../../protocol/result-sheets';
import type { PuzzleStanding } from '../../progress/summary';
import { allListings, isPuzzleNumber } from './puzzle-catalogue';
import { FIRST_RATING, type PuzzleId, type StoredTry, type PuzzleOutcome } from './puzzle-journals';
import { ratingAfter, ratingAfterBreak } from './rating';

/** `at` is in milliseconds since 1970. */
type TimedTry = StoredTry & { readonly at: number };

interface LastTry {
  /** The last outcome other than a skip. */
  readonly outcome: PuzzleOutcome;
  /** How many tries of other puzzles have come since. */
  readonly triesSince: number;
}

/** All that follows from a player's tries. It is worked out afresh each time, so merged backups come out right. */
export class PuzzleProgress {
  /** The rating after each rated try. */
  readonly history: RatingPoint[] = [];
  /** Whether the last try was of a shipped puzzle that the player had not met. */
  lastWasFresh = false;
  private current: PuzzleStanding['rating'];
  private tries = 0;
  private readonly latest = new Map<PuzzleId, { outcome: PuzzleOutcome; tries: number }>();
  private readonly tried = new Set<number>();
  private readonly solved = new Set<number>();
  /** What only the synced summary knows. */
  private elsewhere?: PuzzleStanding;

  constructor(tries: readonly TimedTry[] = []) {
    for (const each of tries) this.add(each);
  }

  get rating(): number {
    return Math.round((this.elsewhere?.rating ?? this.current ?? FIRST_RATING).value);
  }

  /** What these tries add to the synced summary. */
  get standing(): PuzzleStanding {
    return { tried: this.tried, solved: this.solved, rating: this.current };
  }

  /** Takes up what was played on another machine, or before an uninstall. */
  learn({ tried, solved, rating }: PuzzleStanding): void {
    const isAhead = rating !== undefined && rating.tries > (this.current?.tries ?? 0);
    this.elsewhere = {
      tried: new Set([...tried].filter((puzzle) => !this.tried.has(puzzle))),
      solved: new Set([...solved].filter((puzzle) => !this.solved.has(puzzle))),
      rating: isAhead ? rating : undefined,
    };
  }

  lastTryOf(puzzle: PuzzleId): LastTry | undefined {
    const latest = this.latest.get(puzzle);
    const outcome = this.outcomeElsewhere(puzzle) ?? latest?.outcome;
    return outcome && { outcome, triesSince: latest ? this.tries - latest.tries : Number.MAX_SAFE_INTEGER };
  }

  /** Only a first try of a shipped puzzle can move the rating. A skip is no try. */
  wouldRate(puzzle: PuzzleId): puzzle is number {
    return isPuzzleNumber(puzzle) && !this.tried.has(puzzle) && !this.elsewhere?.tried.has(puzzle);
  }

  /** A new try as it is stored, with what the journal needs of the summary to give the same rating without it. */
  entryFor(puzzle: PuzzleId, outcome: PuzzleOutcome): StoredTry {
    if (this.wouldRate(puzzle)) return { puzzle, outcome, from: this.elsewhere?.rating };
    return { puzzle, outcome, isRepeat: this.outcomeElsewhere(puzzle) ? true : undefined };
  }

  add({ puzzle, outcome, at, isRepeat, from }: TimedTry): void {
    if (from && from.tries > (this.current?.tries ?? 0)) this.current = from;
    const isUnaided = outcome === 'solved' || outcome === 'failed';
    if (isUnaided && !isRepeat && this.wouldRate(puzzle)) this.rate(puzzle, outcome === 'solved', at);
    if (isPuzzleNumber(puzzle) && outcome !== 'skipped') this.tried.add(puzzle);
    if (isPuzzleNumber(puzzle) && outcome === 'solved') this.solved.add(puzzle);
    const before = this.latest.get(puzzle);
    this.lastWasFresh = !before && !isRepeat && isPuzzleNumber(puzzle);
    this.tries++;
    const kept = outcome === 'skipped' && before ? before.outcome : outcome;
    this.latest.set(puzzle, { outcome: kept, tries: this.tries });
  }

  private rate(puzzle: number, isSolved: boolean, at: number): void {
    const { current } = this;
    const before = current ? ratingAfterBreak(current, at - current.at) : FIRST_RATING;
    const after = ratingAfter(before, allListings()[puzzle - 1].rating, isSolved);
    this.current = { ...after, tries: (current?.tries ?? 0) + 1, at };
    this.history.push({ at, rating: Math.round(after.value) });
  }

  private outcomeElsewhere(puzzle: PuzzleId): PuzzleOutcome | undefined {
    if (typeof puzzle === 'string') return undefined;
    if (this.elsewhere?.solved.has(puzzle)) return 'solved';
    return this.elsewhere?.tried.has(puzzle) ? 'failed' : undefined;
  }
}
