import * as v from 'valibot';
import { isUntouched, type Game } from '../game/game';
import { outcomesOf, type History, type Outcome, type Result } from '../game/results';
import { SAVE_FORMAT } from './envelope';
import { listSurely, type Files } from './storage';
import type { JournalFolder } from './journal-folder';
import type { Entry } from './journal-format';
import { ResultList, parseFormat1Reset, parseResultName, resultName, type NamedResult } from './result-name';
import type { Order } from './save-file';

const FOLDER = 'results';

/** The journal of resets. Each names the games that it cleared, so it never hides another machine's games. */
export const RESETS = 'resets';
/** The journal of the results that came from backups: a list of names for each restore. */
export const RESTORED = 'restored';
/** The journal of the games that a restore brought back from a reset. */
export const REVIVED = 'revived';

const resetSchema = v.object({ games: v.array(v.string()), before: v.number() });
const revivalSchema = v.object({ reset: v.string(), games: v.array(v.string()) });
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
  /** For each game that resets have cleared, their ids and the order below which each clears. */
  private readonly resetsOf = new Map<string, { id: string; before: number }[]>();
  /** For each reset, the games that it no longer clears. */
  private readonly revived = new Map<string, Set<string>>();
  private resetOrder = 0;
  private format1ResetAt = 0;
  /** The names that only a newer version can read. */
  readonly newerNames = new Set<string>();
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

  private get format1ResetId(): string {
    return `v1reset${this.format1ResetAt}`;
  }

  markStale(): void {
    this.resultsStale = true;
    this.resetsStale = true;
  }

  /** Rejects if something could not be read, but keeps the rest. */
  async load(): Promise<void> {
    for (const name of await listSurely(this.files, FOLDER)) this.addLocal(name);
    this.everLoaded = true;
    this.resultsStale = false;
    await this.loadJournals();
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

  /**
   * Adds the results that these saved games lack, because a window could write a save but not its result.
   * Rejects if it cannot tell which they are. Says whether it added any.
   */
  async makeUp(games: readonly Game[]): Promise<boolean> {
    const lacking = (): Outcome[] =>
      games
        .flatMap(outcomesOf)
        .filter((each) => each.event !== 'dealt' && each.at > this.format1ResetAt && this.isDue(each, false));
    if (lacking().length > 0) await this.load();
    const outcomes = lacking();
    this.add(outcomes);
    return outcomes.length > 0;
  }

  /** Clears what has been loaded. It deletes no result, since results also keep deals from repeating. */
  reset(): void {
    const counted = [...this.byName.values()].filter((result) => !this.isCleared(result));
    const games = [...new Set(counted.map(({ game }) => game))];
    this.journals.add(RESETS, { games, before: this.order.next() });
    this.absorbJournals();
  }

  /**
   * Merges the results, resets and revivals of a backup. What the backup counts comes back from any reset that it
   * does not know of. Says how many results are new, or have been cleared or brought back.
   */
  restore(names: readonly string[], resets: readonly Entry[], revivals: readonly Entry[]): number {
    const wasCleared = new Map([...this.byName.values()].map((result) => [result, this.isCleared(result)]));
    const news = [...new Set(names)].filter((name) => !this.byName.has(name));
    if (news.length > 0) this.journals.add(RESTORED, news);
    this.journals.merge(RESETS, resets);
    this.journals.merge(REVIVED, revivals);
    this.absorbJournals();
    this.revive(names, new Set(resets.map(({ id }) => id)));
    const changed = [...wasCleared].filter(([result, cleared]) => cleared !== this.isCleared(result));
    return news.length + changed.length;
  }

  private revive(names: readonly string[], resetsInBackup: Set<string>): void {
    const gamesByReset = new Map<string, Set<string>>();
    for (const name of names) {
      const result = this.byName.get(name)!;
      const resets = this.resetsClearing(result);
      if (result.event === 'dealt' || resets.some((id) => resetsInBackup.has(id))) continue;
      for (const id of resets)
        gamesByReset.set(id, (gamesByReset.get(id) ?? new Set<string>()).add(result.game));
    }
    for (const [reset, games] of gamesByReset) this.journals.add(REVIVED, { reset, games: [...games] });
    this.absorbJournals();
  }

  /** Format 1's reset hid results by their time. This is the same reset in the form that can travel. */
  format1Resets(): Entry[] {
    const at = this.format1ResetAt;
    const cleared = [...this.byName.values()].filter((result) => this.isClearedByFormat1(result));
    const games = [...new Set(cleared.map(({ game }) => game))];
    return games.length > 0
      ? [{ id: this.format1ResetId, order: at, at, value: { games, before: at + 1 } }]
      : [];
  }

  async flush(): Promise<void> {
    for (const name of [...this.unwritten]) {
      await this.files.write(`${FOLDER}/${name}`, new Uint8Array());
      this.unwritten.delete(name);
    }
  }

  /** What has been read, with what is waiting to be written. */
  history(): History {
    this.list ??= new ResultList([...this.byName.values()], (result) => this.isCleared(result));
    const resetOrder = Math.max(this.resetOrder, this.format1ResetAt);
    const restores = [RESTORED, REVIVED].map((name) => this.journals.known(name).at(-1)?.order ?? 0);
    return { results: [...this.list.results], resetOrder, restoreOrder: Math.max(...restores) };
  }

  /** What has been read of the history of one game number. */
  ofNumber(number: number): Result[] {
    const named = [...this.byName.values()].filter((each) => each.number === number && each.kind !== 'short');
    return new ResultList(named, (result) => this.isCleared(result)).results;
  }

  /** Listing the names takes a fraction of the time that parsing them all does. */
  async loadNumber(number: number): Promise<void> {
    if (!this.resultsStale) return;
    const part = `-${number}-`;
    for (const name of await listSurely(this.files, FOLDER)) {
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
    return this.resetsClearing(result).length > 0;
  }

  /** The ids of the resets that keep a result out of the statistics. */
  private resetsClearing(result: NamedResult): string[] {
    const later = this.resetsOf.get(result.game)?.filter(({ before }) => result.order < before) ?? [];
    const ids = later.map(({ id }) => id);
    if (this.isClearedByFormat1(result)) ids.push(this.format1ResetId);
    return ids.filter((id) => !this.revived.get(id)?.has(result.game));
  }

  private isClearedByFormat1({ format, at, name }: NamedResult): boolean {
    return format === 1 && at <= this.format1ResetAt && !this.restoredOnly.has(name);
  }

  private async loadJournals(): Promise<void> {
    try {
      await this.journals.load([RESETS, RESTORED, REVIVED]);
      this.resetsStale = false;
    } finally {
      this.absorbJournals();
    }
  }

  private absorbJournals(): void {
    for (const { id, value } of this.newEntries(RESETS, resetSchema)) {
      const reset = { id, before: value.before };
      this.resetOrder = Math.max(this.resetOrder, reset.before);
      for (const game of value.games) this.resetsOf.set(game, [...(this.resetsOf.get(game) ?? []), reset]);
      this.list = undefined;
    }
    for (const { value } of this.newEntries(REVIVED, revivalSchema)) {
      this.revived.set(value.reset, new Set([...(this.revived.get(value.reset) ?? []), ...value.games]));
      this.list = undefined;
    }
    for (const name of this.newEntries(RESTORED, namesSchema).flatMap(({ value }) => value)) {
      if (!this.byName.has(name)) this.restoredOnly.add(name);
      this.addResult(name);
    }
  }

  private newEntries<T>(journal: string, schema: v.GenericSchema<T>): { id: string; value: T }[] {
    const entries = this.journals.known(journal).filter(({ id }) => !this.absorbedEntries.has(id));
    for (const { id } of entries) this.absorbedEntries.add(id);
    return entries.flatMap(({ id, value }) => (v.is(schema, value) ? { id, value } : []));
  }

  private addLocal(name: string): void {
    if (this.restoredOnly.delete(name)) this.list = undefined;
    if (this.addResult(name)) return;
    if (Number(/^v(\d+)-/.exec(name)?.[1]) > SAVE_FORMAT) this.newerNames.add(name);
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
    // `push` would set room aside for sixteen more.
    this.byGame.set(result.game, this.knownOf(result).concat(result));
    this.order.observe(result.order);
    if (this.list?.canAppend(result)) this.list.append(result);
    else this.list = undefined;
    return true;
  }
}
