import * as v from 'valibot';
import { isLateBetween, dateAt } from '../game/dates';
import type { Game } from '../game/game';
import type { GameStore, Journal, JournalEntry } from '../game/game-store';
import type { Result, Standing } from '../game/results';
import { TaskQueue } from '../game/task-queue';
import { Refused, unlessRefused } from '../text/refused';
import { LATEST_KEPT } from './fold';
import { revivingFlips } from './join';
import { afterReset, byPlace, counts, isCleared, keyOf, placeOf, type ListedGame } from './ledger';
import { claimsOn } from './pool';
import {
  findingSchema,
  folderOf,
  isSameFinding,
  savedGamesOf,
  shortNumberOf,
  withoutPhantoms,
  type Finding,
  type SavedGames,
} from './saved-games';
import { levelsOf, solveSchema, type StoredSolve } from './saved-levels';
import {
  EMPTY_SUMMARY,
  compareSolves,
  joinTotals,
  unionOf,
  type LevelBest,
  type PuzzleStanding,
  type Summary,
} from './summary';
import { readSummary, writeInFull, type SummaryTrouble } from './summary-format';
import { SummaryKeeper, type SyncedValue } from './summary-keeper';
import { reckon, type Tally, type Totals } from './tallies';

/** Days and games. */
const MOST_TO_WAIT_FOR = 500;

export interface Solve extends LevelBest {
  /** A level's number, or a daily level's date. */
  readonly level: number | string;
  /** The player's date at the first move. Today, if it is missing. */
  readonly begunOn?: string;
}

export type SolvedLevels = Pick<Summary, 'levels' | 'levelDays'>;

/** What the saves say of the games, joined with all else that is known of them. */
interface Games {
  readonly totals: Totals;
  readonly tallies: readonly Tally[];
  readonly saved: SavedGames;
  readonly results: readonly Result[];
  readonly findings: readonly JournalEntry<Finding>[];
}

export type Achieved = Summary & Games;

export interface ShortGames {
  /** The numbers of those that have been begun, on any machine. */
  readonly seen: ReadonlySet<number>;
  /** The last twelve, oldest first. A reset leaves them. */
  readonly latest: readonly { readonly number: number; readonly standing: Standing }[];
}

/**
 * The one model of what a player has achieved: the saves and the synced summary, merged. Whatever is read here goes
 * into the summary too. No read rejects for a failing disk, since the summary has nearly all of it.
 */
export class Progress {
  /** Gives what the puzzles' journal adds to this standing, if anything. A rating needs the catalogue of puzzles. */
  puzzleNews?: (known: PuzzleStanding) => Promise<PuzzleStanding | undefined>;

  private readonly keeper: SummaryKeeper;
  private readonly solves: Journal<StoredSolve>;
  private readonly findings: Journal<Finding>;
  /** What no result says: resets, and all that backups have brought. */
  private readonly kept: Journal<unknown>;
  private readonly queue = new TaskQueue();
  /** The journals' entries that have been merged. */
  private readonly merged = new WeakSet<object>();
  private keptTotals = EMPTY_SUMMARY.totals;
  /** The games as last worked out, with what the summary then kept of them. */
  private last?: Games & { readonly abridged: Totals };

  constructor(
    /** The time zone is read at each use, since a board gives it later. */
    private readonly window: { readonly store: GameStore; readonly timeZone?: string },
    synced: SyncedValue,
    onFault: (error: unknown) => void,
  ) {
    const { store } = window;
    this.keeper = new SummaryKeeper(synced, onFault);
    this.solves = store.journal('levels', solveSchema);
    this.findings = store.journal('findings', findingSchema);
    this.kept = store.journal('summary', v.unknown());
    store.carryInBackups({
      pack: () => this.puzzles().then(() => this.queue.run(() => this.pack())),
      unpack: (packed, results) => this.queue.run(() => this.unpack(packed, results)),
    });
  }

  /** Why progress is not reaching the synced summary. */
  get trouble(): SummaryTrouble | undefined {
    return this.keeper.trouble;
  }

  async read(): Promise<Achieved> {
    await this.puzzles();
    return this.queue.run(() => this.readAll());
  }

  /** Whether the saves are still to be read, and hold so many years that a first drawing should not wait for that. */
  get isBehind(): boolean {
    const { levelDays, totals } = this.keeper.look();
    return !this.last && levelDays.size + totals.games.size > MOST_TO_WAIT_FOR;
  }

  /** As `read`, but the summary alone while that is behind. It has all that any window has ever read of the saves. */
  async glance(): Promise<Summary> {
    return this.isBehind ? this.keeper.look() : this.read();
  }

  /** As `glance`, but it never reads the games' results. */
  async levels(): Promise<SolvedLevels> {
    return this.isBehind ? this.keeper.look() : this.queue.run(() => this.readJournalsIfAble());
  }

  /** `more` is what the puzzles' journal says, if the caller has just worked that out. */
  async puzzles(more?: PuzzleStanding): Promise<PuzzleStanding> {
    const { puzzles } = await this.queue.run(() => this.readJournalsIfAble());
    const news = more ?? (await this.puzzleNews?.(puzzles).catch(unlessRefused));
    return news ? this.keeper.merge({ puzzles: news }).puzzles : puzzles;
  }

  async shorts(): Promise<ShortGames> {
    const { shortsSeen, totals } = await this.glance();
    const all = [...totals.games.values()].filter(({ kind }) => kind === 'short');
    const latest = all.sort(byPlace).slice(-LATEST_KEPT);
    const standingOf = ({ fate }: ListedGame): Standing => (fate === 'unwinnable' ? 'unfinished' : fate);
    return {
      seen: shortsSeen,
      latest: latest.map((game) => ({ number: shortNumberOf(game), standing: standingOf(game) })),
    };
  }

  /** Keeps a solve if it is better than the best, or the first in time. Gives the levels as they then stand. */
  addSolve({ level, transfers, star, tries, begunOn }: Solve): Promise<SolvedLevels> {
    const today = dateAt(Date.now(), this.window.timeZone);
    const late = typeof level === 'string' && isLateBetween(level, begunOn ?? today, today);
    return this.queue.run(async () => {
      const { levels, levelDays } = await this.readJournalsIfAble();
      const best = typeof level === 'string' ? levelDays.get(level) : levels.get(level);
      const isBetter = !best || compareSolves({ transfers, star }, best) > 0;
      const isFirstInTime = !late && levelDays.get(String(level))?.late;
      // Each result has a key of its own, so a worse one from another window can never replace it.
      const solve = { level, transfers, star, late, tries: isBetter ? tries : undefined };
      if (isBetter || isFirstInTime) await this.solves.add(solve, `${level} ${transfers} ${star} ${late}`);
      // The summary gets it even if the journal cannot be read back.
      return this.keeper.merge(isBetter || isFirstInTime ? levelsOf([solve]) : undefined);
    });
  }

  /** Notes what has been proved about a game, unless that is known. */
  addFinding(finding: Extract<Finding, { fact: 'unwinnable' | 'mistake' }>): Promise<void> {
    return this.queue.run(async () => {
      const known = await this.findings.entries().catch(unlessRefused);
      if (known?.some(({ value }) => isSameFinding(value, finding))) return;
      await this.findings.add(finding);
      if (finding.fact === 'unwinnable') await this.readAll();
    });
  }

  /** Hears of each move in a game that was not won before it. One that a reset has cleared then counts again. */
  notePlayed({ id, win }: Game): Promise<void> {
    return this.queue.run(async () => {
      const { last } = this;
      const isAsBefore = !win && last?.saved.keys.has(id) && this.keeper.look().totals === last.abridged;
      const { totals, saved } = last && isAsBefore ? last : await this.readAll();
      const game = totals.games.get(saved.keys.get(id) ?? '');
      if (!game || !isCleared(game) || (game.fate !== 'unfinished' && !win)) return;
      const again = { ...game, flips: revivingFlips(game.flips, 0), again: this.window.store.orderAfter(0) };
      const whole = (await this.readAll({ surely: true })).totals;
      await this.keep({ ...whole, games: new Map(whole.games).set(keyOf(game), again) });
    });
  }

  /** Clears the counts of games, the streaks and the mistakes, on every machine. Rejects if the saves cannot be read. */
  reset(): Promise<void> {
    return this.queue.run(async () => {
      const { totals } = await this.readAll({ surely: true });
      await this.keep({ ...totals, ...afterReset(totals) });
    });
  }

  /** Settings Sync tells of no change, so the player's coming back is the time to write the union back. */
  writeBack(): void {
    if (this.keeper.isInUse) this.keeper.merge();
  }

  private async readJournalsIfAble(): Promise<Summary> {
    return (await this.readJournals().catch(unlessRefused)) ?? this.keeper.merge();
  }

  private async readJournals(): Promise<Summary> {
    const [kept, solves] = await Promise.all([this.kept.entry('whole'), this.solves.entries()]);
    if (kept && !this.merged.has(kept)) {
      this.merged.add(kept);
      const summary = readSummary(kept.value);
      if (typeof summary !== 'string') this.takeUp(summary);
    }
    const news = solves.filter((entry) => !this.merged.has(entry));
    for (const entry of news) this.merged.add(entry);
    return this.keeper.merge(news.length > 0 ? levelsOf(news.map(({ value }) => value)) : undefined);
  }

  private takeUp(summary: Summary): void {
    this.keptTotals = joinTotals(this.keptTotals, summary.totals);
    this.keeper.merge(summary);
  }

  /** Part of a folder would pass for another folder, so unless the saves can all be read, none is. */
  private async readAll({ surely = false } = {}): Promise<Achieved> {
    try {
      // A restore writes its summary before its results, so they are read the other way round.
      const { results, records, failure } = await this.window.store.history({ afresh: surely });
      if (failure) throw failure;
      const findings = [...records, ...(await this.findings.entries())];
      return this.joinedWith(await this.readJournals(), results, findings);
    } catch (error) {
      if (surely || !(error instanceof Refused)) throw error;
      return this.joinedWith(this.keeper.look(), [], []);
    }
  }

  private joinedWith(summary: Summary, results: Games['results'], findings: Games['findings']): Achieved {
    const { last, window } = this;
    if (
      last?.abridged === summary.totals &&
      last.results === results &&
      last.findings.length === findings.length
    )
      return { ...last, ...summary, totals: last.totals };
    const known = joinTotals(summary.totals, this.keptTotals);
    const saved = savedGamesOf(results, findings, { known, timeZone: window.timeZone });
    const own = { ...saved.totals, lanes: claimsOn(known.lanes, saved.totals.games.values()) };
    const joined = joinTotals(withoutPhantoms(known, saved), own);
    const { tallies, streaks } = reckon(joined);
    const totals = { ...joined, streaks };
    // Games that are begun from now on come after all that are known, whatever the other machines' clocks said.
    window.store.orderAfter(
      [...totals.games.values()].reduce((most, game) => Math.max(most, placeOf(game)), 0),
    );
    const merged = this.keeper.merge({ shortsSeen: saved.shortsSeen }, totals);
    this.last = { totals, tallies, saved, results, findings, abridged: merged.totals };
    return { ...merged, ...this.last };
  }

  /** Puts the summary first, since it is written even when the disk is full. The store tries again by itself. */
  private async keep(totals: Totals, more: Partial<Summary> = {}): Promise<void> {
    const summary = { ...unionOf(this.keeper.look(), more), totals };
    this.takeUp(summary);
    await this.kept.add(writeInFull(summary), 'whole');
  }

  private async pack(): Promise<unknown> {
    const achieved = await this.readAll({ surely: true });
    const { folder } = achieved.saved;
    const through = achieved.results.at(-1)?.order ?? 0;
    const isNoted = achieved.findings.some(
      ({ value }) => value.fact === 'backedUp' && value.through === through,
    );
    if (folder && !isNoted) await this.findings.add({ fact: 'backedUp', folder, through });
    return writeInFull(achieved);
  }

  private async unpack(packed: unknown, results: readonly Result[]): Promise<boolean> {
    const ours = await this.readAll({ surely: true });
    const theirs = packed === undefined ? this.summaryOfResults(results, ours) : readSummary(packed);
    if (typeof theirs === 'string') return false;
    const { totals, ...more } = unionOf(ours, theirs, { isRestore: true });
    const textOf = (summary: Summary): string =>
      JSON.stringify(
        writeInFull({ ...summary, totals: { ...summary.totals, streaks: reckon(summary.totals).streaks } }),
      );
    const isNews = textOf({ ...more, totals }) !== textOf(ours);
    // It is kept in any case, since it alone says where the backup's results were begun.
    await this.keep(totals, more);
    // A game that was played on after a reset left its mistakes behind, and they come back too.
    for (const { value, order } of ours.findings) {
      const key = value.fact === 'mistake' ? ours.saved.keys.get(value.game) : undefined;
      const then = theirs.totals?.games.get(key ?? '');
      if (counts(then) && then.again < order && order < totals.games.get(key!)!.again)
        await this.findings.add(value, key);
    }
    return isNews;
  }

  /** An older backup has only results. If they are those of a folder that is known, they take their place in it. */
  private summaryOfResults(results: readonly Result[], { totals: known }: Summary): Partial<Summary> {
    const folder = folderOf(results);
    const isKnown = [...known.lanes.keys()].some((lane) => lane.endsWith(` ${folder}`));
    const placed = isKnown ? results : results.map((result) => ({ ...result, restored: true }));
    return { totals: savedGamesOf(placed, [], { known, timeZone: this.window.timeZone }).totals };
  }
}
