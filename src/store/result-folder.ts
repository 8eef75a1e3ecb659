import * as v from 'valibot';
import { isUntouched, type Game } from '../game/game';
import type { History } from '../game/game-store';
import { isWin, type Outcome } from '../game/results';
import { SAVE_FORMAT } from './envelope';
import { listSurely, type Files } from './storage';
import type { JournalFolder } from './journal-folder';
import type { Entry } from './journal-format';
import { RESETS, REVIVED, format1Records, format1ResetIn, format1Resets, markCleared } from './older-formats';
import { byOrder, outcomesOf, parseResultName, resultName, type NamedResult } from './result-name';
import type { Order } from './save-file';

const FOLDER = 'results';

/** The journal of the results that came from backups: a list of names for each restore. */
export const RESTORED = 'restored';

const namesSchema = v.array(v.string());

/**
 * Results are empty files whose names say everything. A name cannot be written in part, and all of them come from
 * one listing. None is ever deleted.
 */
export class ResultFolder {
  /** The names that only a newer version can read. */
  readonly newerNames = new Set<string>();
  private readonly unwritten = new Set<string>();
  private readonly byName = new Map<string, NamedResult>();
  private readonly byGame = new Map<string, NamedResult[]>();
  private readonly absorbedEntries = new Set<string>();
  private format1ResetAt = 0;
  /** Nothing when it has to be made afresh. */
  private made?: History;
  private everLoaded = false;
  /** Whether another window may have added results since they were read. */
  private stale = true;

  constructor(
    private readonly files: Files,
    private readonly journals: JournalFolder,
    private readonly order: Order,
  ) {}

  get names(): string[] {
    return [...this.byName.keys()];
  }

  /** The resets that earlier releases made. */
  get resets(): Entry[] {
    return [...format1Resets(this.byName.values(), this.format1ResetAt), ...this.journals.known(RESETS)];
  }

  markStale(): void {
    this.stale = true;
  }

  /** Lists the folder if it may have changed. Rejects if something could not be read, but keeps the rest. */
  async load(): Promise<void> {
    if (this.stale) for (const name of await listSurely(this.files, FOLDER)) this.addLocal(name);
    this.everLoaded = true;
    this.stale = false;
    await this.loadJournals();
  }

  /** Adds what a game has earned and not yet been given. `moved` says whether the player has just moved in it. */
  async record(game: Game, moved: boolean): Promise<void> {
    const due = (): Outcome[] => outcomesOf(game).filter((outcome) => this.isDue(outcome));
    // Only play is worth reading all the results for. Until they are read, a "dealt" that repeats does no harm.
    if (moved || this.everLoaded) {
      if (due().length > 0) await this.load().catch(() => undefined);
      this.add(due());
    } else if (isUntouched(game)) this.add(due());
  }

  /**
   * Adds the results that these saved games lack, because a window could write a save but not its result.
   * Rejects if it cannot tell which they are. Says whether it added any.
   */
  async makeUp(games: readonly Game[]): Promise<boolean> {
    const lacking = (): Outcome[] =>
      games
        .flatMap(outcomesOf)
        .filter((each) => each.event !== 'dealt' && each.at > this.format1ResetAt && this.isDue(each));
    if (lacking().length === 0) return false;
    this.markStale();
    await this.load();
    const outcomes = lacking();
    this.add(outcomes);
    return outcomes.length > 0;
  }

  /** Merges the results of a backup. */
  restore(names: readonly string[]): void {
    const news = [...new Set(names)].filter((name) => !this.byName.has(name));
    if (news.length > 0) this.journals.add(RESTORED, news);
    this.absorbJournals();
  }

  async flush(): Promise<void> {
    for (const name of [...this.unwritten]) {
      await this.files.write(`${FOLDER}/${name}`, new Uint8Array());
      this.unwritten.delete(name);
    }
  }

  /** What has been read, with what is waiting to be written. */
  history(): History {
    if (this.made) return this.made;
    const results = [...this.byName.values()].sort(byOrder);
    markCleared(results, this.resets, this.journals.known(REVIVED));
    return (this.made = { results, records: format1Records(results) });
  }

  /** One full game number's results. Listing the names takes a fraction of the time that parsing them all does. */
  async ofNumber(number: number): Promise<NamedResult[]> {
    const names = this.stale ? await listSurely(this.files, FOLDER) : [];
    for (const name of names) if (name.includes(`-${number}-`)) this.addLocal(name);
    await this.loadJournals();
    return [...this.byName.values()]
      .filter((each) => each.number === number && each.kind !== 'short')
      .sort(byOrder);
  }

  private add(outcomes: Outcome[]): void {
    for (const outcome of outcomes) {
      const name = resultName(outcome, this.order.next());
      this.addLocal(name);
      this.unwritten.add(name);
    }
  }

  private isDue({ game, event }: Outcome): boolean {
    const known = this.byGame.get(game) ?? [];
    return !known.some((result) => result.event === event || (event !== 'dealt' && isWin(result)));
  }

  private async loadJournals(): Promise<void> {
    try {
      await this.journals.load([RESETS, RESTORED, REVIVED]);
    } finally {
      this.absorbJournals();
    }
  }

  private absorbJournals(): void {
    for (const journal of [RESETS, RESTORED, REVIVED]) {
      for (const { id, value } of this.journals.known(journal)) {
        if (this.absorbedEntries.has(id)) continue;
        this.absorbedEntries.add(id);
        this.made = undefined;
        for (const name of journal === RESTORED && v.is(namesSchema, value) ? value : [])
          this.addResult(name, true);
      }
    }
  }

  private addLocal(name: string): void {
    if (this.addResult(name, false)) return;
    if (Number(/^v(\d+)-/.exec(name)?.[1]) > SAVE_FORMAT) this.newerNames.add(name);
    if (format1ResetIn(name) <= this.format1ResetAt) return;
    this.format1ResetAt = format1ResetIn(name);
    this.order.observe(this.format1ResetAt);
    this.made = undefined;
  }

  /** Says whether the name is that of a result. */
  private addResult(name: string, restored: boolean): boolean {
    const known = this.byName.get(name);
    if (known && (restored || !known.restored)) return true;
    const result = known ?? parseResultName(name);
    if (!result) return false;
    result.restored = restored;
    this.made = undefined;
    if (known) return true;
    this.byName.set(name, result);
    // `push` would set room aside for sixteen more.
    this.byGame.set(result.game, this.byGame.get(result.game)?.concat(result) ?? [result]);
    this.order.observe(result.order);
    return true;
  }
}
