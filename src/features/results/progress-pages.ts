import { dailyGradesBackFrom } from '../../game/deals';
import { calendarOf, playedOn, runOf } from '../../progress/calendar';
import { batchesOf, mistakesIn, thinned } from '../../progress/charts';
import type { Progress } from '../../progress/progress';
import { countedIn, isOfKind, type Tally } from '../../progress/tallies';
import { MISTAKE_THEMES } from '../../proofs/themes';
import type { PlayerProgress } from '../../protocol/actions';
import type { TodayView } from '../../protocol/home-view';
import type { RatingPoint } from '../../protocol/result-sheets';
import type { Session } from '../../session/session';

/** What the pages need of the levels and the puzzles, beyond what has been achieved in them. */
export interface PageSources {
  readonly levels: () => Promise<{ readonly count: number }>;
  /** The daily levels that have moves in them, each with the date of the first. */
  readonly levelsBegun: () => Promise<ReadonlyMap<string, string | undefined>>;
  readonly puzzles: () => Promise<PlayerProgress['puzzles']>;
  readonly ratings: () => Promise<readonly RatingPoint[]>;
}

/** Home has been drawn by then. */
const CATCH_UP_AFTER_MS = 1000;

/** What is told of the player's progress: the statistics, the calendar, Today, and the `progress` command. */
export class ProgressPages {
  private catchingUp?: ReturnType<typeof setTimeout>;
  private readonly waitingForBoard: (() => void)[] = [];

  constructor(
    private readonly session: Session,
    private readonly progress: Progress,
    private readonly sources: PageSources,
  ) {}

  async today(): Promise<TodayView> {
    const summary = await this.progress.glance();
    const levelsBegun = await this.sources.levelsBegun();
    const { today } = this.session;
    if (this.progress.isBehind) this.catchingUp ??= setTimeout(() => this.catchUp(), CATCH_UP_AFTER_MS);
    const { level, isLevelBegun, game } = playedOn(summary, today, today, levelsBegun);
    return {
      date: today,
      level: isLevelBegun ? 'begun' : level && (level.star ? 'star' : 'solved'),
      game: game?.standing,
      run: runOf(summary, today),
    };
  }

  async hasPlayed(): Promise<boolean> {
    const { levels, levelDays, puzzles, totals } = await this.progress.glance();
    return [levels, levelDays, puzzles.tried, totals.games].some(({ size }) => size > 0);
  }

  async levelsAndPuzzles(): Promise<PlayerProgress> {
    const { levels } = await this.progress.read();
    const solved = [...levels].map(([number, { transfers }]) => ({ number, transfers }));
    return {
      levels: solved.sort((one, other) => one.number - other.number),
      puzzles: await this.sources.puzzles(),
    };
  }

  async showStatistics(): Promise<readonly Tally[]> {
    const { session, sources } = this;
    await session.games.sync();
    const achieved = await this.progress.read();
    const [{ count }, puzzles, ratings] = await Promise.all([
      sources.levels(),
      sources.puzzles(),
      sources.ratings(),
    ]);
    const { levels, tallies, totals } = achieved;
    const { run, bestRun } = calendarOf(achieved, session.today);
    await session.editor.showBoard({
      name: 'statistics',
      levels: { solved: levels.size, stars: [...levels.values()].filter(({ star }) => star).length, count },
      run,
      bestRun,
      rating: puzzles.tried > 0 ? puzzles.rating : undefined,
      trouble: this.progress.trouble,
      tallies,
      batches: batchesOf(countedIn(totals).filter(({ kind }) => isOfKind(kind, 'all'))),
      ratings: thinned(ratings),
      mistakes: mistakesIn(achieved, MISTAKE_THEMES),
    });
    return tallies;
  }

  async showCalendar(): Promise<void> {
    const { session } = this;
    if (!session.attention.visible) await session.editor.showBoard();
    if (this.isBoardLoading) await new Promise<void>((resolve) => this.waitingForBoard.push(resolve));
    await session.games.sync();
    const calendar = calendarOf(await this.progress.read(), session.today, await this.sources.levelsBegun());
    await session.editor.showBoard({
      name: 'calendar',
      ...calendar,
      grades: dailyGradesBackFrom(calendar.today),
    });
  }

  onAttentionChange(): void {
    if (this.isBoardLoading) return;
    for (const resolve of this.waitingForBoard.splice(0)) resolve();
  }

  dispose(): void {
    clearTimeout(this.catchingUp);
  }

  private catchUp(): void {
    this.session.inBackground(this.progress.read().then(() => this.session.lookAgain()));
  }

  /** A board that has only just been opened has yet to give the player's time zone. */
  private get isBoardLoading(): boolean {
    return this.session.attention.visible && this.session.timeZone === undefined;
  }
}
