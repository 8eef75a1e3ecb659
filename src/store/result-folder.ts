import * as v from 'valibot';
import { isUntouched, type Game } from '../game/game';
import { outcomesOf, type History, type Outcome, type Result } from '../game/results';
import type { Files } from './files';
import type { JournalFolder } from './journal-folder';
import type { Entry } from './journal-format';
import type { Order } from './order';
import { ResultList } from './result-list';
import { parseFormat1Reset, parseResultName, resultName, type NamedResult } from './result-name';

const FOLDER = 'results';

/** The journal of resets. Each names the games that it cleared, so it never hides another machine's games. */
export const RESETS = 'resets';
/** The journal of the results that came from backups: a list of names for each restore. */
export const RESTORED = 'restored';

const resetSchema = v.object({ games: v.array(v.string()), before: v.number() });
const namesSchema = v.array(v.string());

const isPlayed = ({ event }: Outcome): boolean => event === 'played';
const isWin = ({ event }: Outcome): boolean => event === 'won' || event === 'helped';

/**
 * Results are empty files whose names say everything. A name cannot be written in part, and all the statistics
 * come from one listing. Two windows may both write a result; the history counts the first.
 */
export class ResultFolder {
  /** The names that came from a backup and are not in the folder. */
  private readonly restoredOnly = new Set<string>();
  private readonly unwritten = new Set<string>();
  private readonly byName = new Map<string, NamedResult>();
  private readonly byGame = new Map<string, NamedResult[]>();
  private readonly absorbedEntries = new Set<string>();
  /** For each game that a reset has cleared, the order below which its results are cleared. */
  private readonly clearedBelow = new Map<string, number>();
  private resetOrder = 0;
  private format1ResetAt = 0;
  /** The order of a reset that is waiting to be written. */
  private unwrittenReset?: number;
  /** Nothing when it has to be made afresh. */
  private list?: ResultList;
  private everLoaded = false;
  /** Whether another window may have added results, or a reset, since they were read. */
  private resultsStale = true;
  private resetsStale = true;

  constructor(
    private readonly files: Files,
    private readonly journals: JournalFolder,
    private readonly order: Order,
  ) {}

  get names(): string[] {
    return [...this.byName.keys()];
  }

  markStale(): void {
    this.resultsStale = true;
    this.resetsStale = true;
  }

  /** Rejects if something could not be read, but keeps the rest. */
  async load(): Promise<void> {
    for (const name of await this.files.list(FOLDER)) this.addLocal(name);
    this.everLoaded = true;
    this.resultsStale = false;
    await this.loadJournals();
  }

  /** A folder that cannot be listed is reported by whatever next tries to save. */
  async loadOnce(): Promise<void> {
    if (!this.everLoaded) await this.load().catch(() => undefined);
  }

  /** Adds what a game has earned and not yet been given. `moved` says whether the player has just moved in it. */
  async record(game: Game, moved: boolean): Promise<void> {
    // Only play is worth reading all the results for. Until they are read, a "dealt" that repeats does no harm.
    if (!moved && !this.everLoaded) {
      const dealt = outcomesOf(game).filter((each) => each.event === 'dealt' && this.isDue(each, moved));
      if (isUntouched(game)) this.add(dealt);
      return;
    }
    const outcomes = outcomesOf(game);
    if (outcomes.length === 0) return;
    if (moved && this.resetsStale) await this.loadJournals().catch(() => undefined);
    const anyDue = outcomes.some((outcome) => this.isDue(outcome, moved));
    if (!this.everLoaded || (anyDue && this.resultsStale)) await this.load().catch(() => undefined);
    this.add(outcomes.filter((outcome) => this.isDue(outcome, moved)));
  }

  /** A reset deletes no result, since results also keep deals from repeating. */
  reset(): void {
    this.unwrittenReset = this.order.next();
    this.list = undefined;
  }

  /** Adds the results of a backup, and says how many were new. */
  restore(names: readonly string[]): number {
    const news = [...new Set(names)].filter((name) => !this.byName.has(name));
    if (news.length > 0) this.journals.add(RESTORED, news);
    this.absorbJournals();
    return news.length;
  }

  /** Format 1's reset hid results by their time. This is the same reset in the form that can travel. */
  format1Resets(): Entry[] {
    const at = this.format1ResetAt;
    const cleared = [...this.byName.values()].filter((result) => this.isClearedByFormat1(result));
    const games = [...new Set(cleared.map(({ game }) => game))];
    return games.length > 0 ? [{ id: `v1reset${at}`, order: at, at, value: { games, before: at + 1 } }] : [];
  }

  /** A reset is left for the journals to write. */
  async flush(): Promise<void> {
    for (const name of [...this.unwritten]) {
      await this.files.write(`${FOLDER}/${name}`, new Uint8Array());
      this.unwritten.delete(name);
    }
    const before = this.unwrittenReset;
    if (before === undefined) return;
    await this.load();
    this.unwrittenReset = undefined;
    const counted = [...this.byName.values()].filter((result) => !this.isCleared(result));
    this.journals.add(RESETS, { games: [...new Set(counted.map(({ game }) => game))], before });
    this.absorbJournals();
  }

  /** What has been read, with what is waiting to be written. */
  history(): History {
    this.list ??= new ResultList([...this.byName.values()], (result) => this.isCleared(result));
    const resetOrder = Math.max(this.resetOrder, this.format1ResetAt, this.unwrittenReset ?? 0);
    return { results: [...this.list.results], resetOrder };
  }

  /** The history of one game number, as far as it can be read. */
  async ofNumber(number: number): Promise<Result[]> {
    if (this.resultsStale) await this.loadNumber(number).catch(() => undefined);
    const named = [...this.byName.values()].filter((result) => result.number === number);
    return new ResultList(named, (result) => this.isCleared(result)).results;
  }

  /** Listing the names takes a fraction of the time that parsing them all does. */
  private async loadNumber(number: number): Promise<void> {
    const part = `-${number}-`;
    for (const name of await this.files.list(FOLDER)) {
      if (name.includes(part) || parseFormat1Reset(name)) this.addLocal(name);
    }
    await this.loadJournals();
  }

  private add(outcomes: Outcome[]): void {
    for (const outcome of outcomes) {
      const playedAgain = outcome.event === 'played' && this.knownOf(outcome).some(isPlayed);
      const name = resultName(playedAgain ? { ...outcome, at: Date.now() } : outcome, this.order.next());
      this.addLocal(name);
      this.unwritten.add(name);
    }
  }

  private isDue(outcome: Outcome, moved: boolean): boolean {
    const known = this.knownOf(outcome);
    if (outcome.event === 'dealt') return !known.some(({ event }) => event === 'dealt');
    if (known.some(isWin)) return false;
    if (outcome.event !== 'played') return true;
    const played = known.filter(isPlayed);
    if (moved) return played.every((result) => this.isCleared(result));
    // With no move, this only makes up for a result that an earlier run failed to write.
    return played.length === 0;
  }

  private knownOf({ game }: Outcome): NamedResult[] {
    return this.byGame.get(game) ?? [];
  }

  private isCleared(result: NamedResult): boolean {
    const below = Math.max(this.clearedBelow.get(result.game) ?? 0, this.unwrittenReset ?? 0);
    return result.order < below || this.isClearedByFormat1(result);
  }

  private isClearedByFormat1({ format, at, name }: NamedResult): boolean {
    return format === 1 && at <= this.format1ResetAt && !this.restoredOnly.has(name);
  }

  private async loadJournals(): Promise<void> {
    try {
      await this.journals.load([RESETS, RESTORED]);
      this.resetsStale = false;
    } finally {
      this.absorbJournals();
    }
  }

  private absorbJournals(): void {
    for (const reset of this.newValues(RESETS, resetSchema)) {
      this.resetOrder = Math.max(this.resetOrder, reset.before);
      for (const game of reset.games) {
        this.clearedBelow.set(game, Math.max(this.clearedBelow.get(game) ?? 0, reset.before));
      }
      this.list = undefined;
    }
    for (const name of this.newValues(RESTORED, namesSchema).flat()) {
      if (!this.byName.has(name)) this.restoredOnly.add(name);
      this.addResult(name);
    }
  }

  private newValues<T>(journal: string, schema: v.GenericSchema<T>): T[] {
    const entries = this.journals.known(journal).filter(({ id }) => !this.absorbedEntries.has(id));
    for (const { id } of entries) this.absorbedEntries.add(id);
    return entries.map(({ value }) => value).filter((value) => v.is(schema, value));
  }

  private addLocal(name: string): void {
    if (this.restoredOnly.delete(name)) this.list = undefined;
    if (this.addResult(name)) return;
    const resetAt = parseFormat1Reset(name) ?? 0;
    if (resetAt <= this.format1ResetAt) return;
    this.format1ResetAt = resetAt;
    this.order.observe(resetAt);
    this.list = undefined;
  }

  /** Says whether the name is that of a result. */
  private addResult(name: string): boolean {
    if (this.byName.has(name)) return true;
    const result = parseResultName(name);
    if (!result) return false;
    this.byName.set(name, result);
    const ofGame = this.byGame.get(result.game);
    if (ofGame) ofGame.push(result);
    else this.byGame.set(result.game, [result]);
    this.order.observe(result.order);
    if (this.list?.canAppend(result)) this.list.append(result);
    else this.list = undefined;
    return true;
  }
}
