import * as v from 'valibot';
import { dailyNumber } from '../game/deals';
import type { Game } from '../game/game';
import type {
  BackupCarrier,
  BackupListener,
  GameQuery,
  GameStore,
  History,
  Journal,
  JournalEntry,
  NewerGame,
  Restored,
  StoreEvent,
} from '../game/game-store';
import type { Result } from '../game/results';
import { TaskQueue } from '../game/task-queue';
import { Refused } from '../text/refused';
import type { Backups } from './backups';
import { CheckedFiles } from './checked-files';
import { CurrentGame } from './current-game';
import type { Files } from './storage';
import { GameFinder } from './game-finder';
import { GameFolder } from './game-folder';
import { JournalFolder } from './journal-folder';
import { journalNameSchema, type Entry } from './journal-format';
import { ResultFolder } from './result-folder';
import { Order } from './save-file';
import { notReadWords, type ReportTrouble } from './store-words';
import { Tidier } from './tidier';

const RETRY_MS = 3000;
/** One move in another window writes several files, which should make one event here. */
const GATHER_CHANGES_MS = 50;

/** A thousand years. An order that is further ahead than this would leave too little room above it. */
const FURTHEST_AHEAD_MS = 3.2e13;

/** A redo can win too, along a line whose shown moves have since been made by the player. */
const wasPlayedOn = (before: Game, after: Game): boolean =>
  after.stepsPlayed > before.stepsPlayed || (after.win !== undefined && before.win === undefined);

/** For a `catch`: the player is told the cause in these words. */
const refuse =
  (words: (error: unknown) => string) =>
  (error: unknown): never => {
    throw new Refused(words(error));
  };

/** One window's view of the saves. Its work runs in turn, and what fails is tried again until it works. */
export class FileStore implements GameStore {
  private readonly checked: CheckedFiles;
  private readonly tidier: Tidier;
  private readonly current: CurrentGame;
  private readonly finder: GameFinder;
  private readonly results: ResultFolder;
  private readonly journals: JournalFolder;
  private readonly order = new Order();
  private readonly folder: GameFolder;
  private readonly listeners = new Set<(event: StoreEvent) => void>();
  private readonly stopWatching?: () => void;
  private readonly queue = new TaskQueue();
  /** Set while games/ cannot be listed. Writing blind could put this window's game over another's later one. */
  private lookFailure?: { error: unknown };
  /** Set while something is waiting that could not be written. */
  private saveFailure?: { error: unknown };
  private retryTimer?: ReturnType<typeof setTimeout>;
  private changeTimer?: ReturnType<typeof setTimeout>;
  private carrier?: BackupCarrier;
  private disposed = false;

  constructor(
    private readonly files: Files,
    private readonly report: ReportTrouble,
  ) {
    const { order } = this;
    const checked = new CheckedFiles(files, report);
    const folder = new GameFolder(files, checked, order);
    const journals = new JournalFolder(files, checked, order, report);
    const results = new ResultFolder(files, journals, order);
    const current = new CurrentGame(folder, order, () => results.markStale());
    const finder = new GameFinder(checked, folder, current);
    this.checked = checked;
    this.folder = folder;
    this.journals = journals;
    this.results = results;
    this.current = current;
    this.finder = finder;
    this.tidier = new Tidier(files, checked, folder, report, async (game) => {
      if (await results.makeUp([game])) await results.flush();
    });
    this.stopWatching = files.watch?.(() => this.onOutsideChange());
  }

  newer(): Promise<NewerGame | undefined> {
    return this.inTurn(async () => {
      await this.look();
      await this.flush();
      const { news } = this.current;
      this.current.news = undefined;
      return news;
    });
  }

  save(game: Game): Promise<void> {
    return this.inTurn(async () => {
      const before = this.current.game;
      const moved = before?.id === game.id && wasPlayedOn(before, game);
      this.current.set(game);
      await this.results.record(game, moved);
      await this.flush();
    });
  }

  recent(): Promise<Game[]> {
    return this.inTurn(() => this.finder.recent());
  }

  older(count: number, skip = 0): Promise<Game[]> {
    return this.inTurn(() => this.finder.older(count, skip));
  }

  find(query: GameQuery): Promise<Game | undefined> {
    const format1Ids = async (): Promise<Set<string>> => {
      if ('id' in query) return new Set([query.id]);
      if ('short' in query) return new Set();
      const number = 'date' in query ? dailyNumber(query.date) : query.number;
      const results = await this.results.ofNumber(number);
      return new Set(results.filter(({ name }) => name.startsWith('v1-')).map(({ game }) => game));
    };
    return this.inTurn(() => this.finder.find(query, format1Ids)).catch(refuse(notReadWords));
  }

  unfinishedFullGame(): Promise<Game | undefined> {
    return this.inTurn(() => this.finder.unfinishedFull());
  }

  all(): Promise<Game[]> {
    return this.inTurn(() => this.finder.all()).catch(refuse(notReadWords));
  }

  history({ afresh } = { afresh: false }): Promise<History> {
    return this.inTurn(async () => {
      try {
        if (afresh) this.results.markStale();
        await this.look();
        await this.loadResults();
        return this.results.history();
      } catch (error) {
        return { ...this.results.history(), failure: new Refused(notReadWords(error)) };
      }
    });
  }

  resultsOf(number: number): Promise<Result[]> {
    return this.inTurn(() => this.results.ofNumber(number).catch(() => []));
  }

  orderAfter(order: number): number {
    this.order.observe(Math.min(order, Date.now() + FURTHEST_AHEAD_MS));
    return this.order.next();
  }

  journal<T>(name: string, schema: v.GenericSchema<unknown, T>): Journal<T> {
    v.assert(journalNameSchema, name);
    const { journals } = this;
    const checked = new WeakMap<Entry, JournalEntry<T> | undefined>();
    const check = (entry: Entry): JournalEntry<T> | undefined => {
      if (!checked.has(entry)) {
        const parsed = v.safeParse(schema, entry.value);
        checked.set(entry, parsed.success ? { ...entry, value: parsed.output } : undefined);
      }
      return checked.get(entry);
    };
    const read = <R>(pick: () => R): Promise<R> =>
      this.inTurn(() => journals.load([name]).then(pick, refuse(notReadWords)));
    return {
      entries: (isWanted = () => true) =>
        read(() =>
          journals.known(name).flatMap((entry) => (isWanted(entry.key ?? '') ? (check(entry) ?? []) : [])),
        ),
      entry: (key) =>
        read(() => {
          const entry = key === undefined ? journals.known(name).at(-1) : journals.withKey(name, key);
          return entry && check(entry);
        }),
      add: (value, key) =>
        this.inTurn(async () => {
          // It is read so that the new entry's order is above every other's.
          await journals.load([name]).catch(() => undefined);
          journals.add(name, value, key);
          await this.flush();
        }),
    };
  }

  listen(listener: (event: StoreEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  carryInBackups(carrier: BackupCarrier): void {
    this.carrier = carrier;
  }

  async backUp(listener: BackupListener = {}): Promise<Uint8Array> {
    await this.inTurn(async () => {
      await this.look();
      await this.flush();
      this.announceNews();
    });
    return (await this.backups()).make(listener);
  }

  async restore(bytes: Uint8Array, listener: BackupListener = {}): Promise<Restored> {
    try {
      return await (await this.backups()).restore(bytes, listener);
    } finally {
      this.emit({ kind: 'changed' });
    }
  }

  dispose(): void {
    this.disposed = true;
    clearTimeout(this.retryTimer);
    clearTimeout(this.changeTimer);
    this.stopWatching?.();
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    return this.queue.run(() => task().finally(() => this.scheduleRetry()));
  }

  private async backups(): Promise<Backups> {
    const { Backups } = await import('./backups');
    const { files, order, folder, current, finder, results, journals, carrier } = this;
    return new Backups({
      files,
      order,
      folder,
      current,
      finder,
      results,
      journals,
      carrier,
      inTurn: (task) => this.inTurn(task),
      loadResults: () => this.loadResults(),
      change: (work) => this.change(work),
    });
  }

  /** Reads the results, and adds any that a recent game lacks. Rejects if they could not all be read. */
  private async loadResults(): Promise<void> {
    await this.results.load();
    if (await this.results.makeUp((await this.finder.recent()).reverse())) await this.flush();
  }

  /** Makes a restore's change, and rejects unless it could be saved. */
  private async change(work: () => void | Promise<void>): Promise<void> {
    await this.look();
    await work();
    // Saving the game again keeps it the latest, and tells other windows that something has changed.
    this.current.saveAgain();
    await this.flush({ keepAll: true });
    this.announceNews();
    if (this.saveFailure) throw this.saveFailure.error;
  }

  private async look(): Promise<void> {
    await this.tidier.recover().catch((error: unknown) => this.report({ kind: 'untidy', error }));
    try {
      await this.current.look();
      this.lookFailure = undefined;
    } catch (error) {
      this.lookFailure = { error };
    }
  }

  /** Writes all that is waiting, then tidies. */
  private async flush(tidying?: { keepAll: boolean }): Promise<void> {
    let failure = this.lookFailure;
    const noteFailure = (error: unknown): undefined => {
      failure ??= { error };
    };
    // Results go first: if the editor dies in between, a game that is won again still counts once.
    await this.results.flush().catch(noteFailure);
    await this.journals.flush().catch(noteFailure);
    const wroteGame = !this.lookFailure && (await this.current.flush().catch(noteFailure));
    this.setSaveFailure(failure);
    if (wroteGame) await this.tidier.tidy(tidying);
  }

  private setSaveFailure(failure: { error: unknown } | undefined): void {
    const changed = Boolean(failure) !== Boolean(this.saveFailure);
    this.saveFailure = failure;
    if (!changed) return;
    this.report(failure ? { kind: 'notSaving', error: failure.error } : { kind: 'savingAgain' });
    this.emit({ kind: 'saving', saving: !failure });
  }

  private scheduleRetry(): void {
    if (this.disposed || this.retryTimer || !(this.saveFailure || this.checked.anyUnreadable)) return;
    this.retryTimer = setTimeout(() => {
      this.retryTimer = undefined;
      void this.inTurn(() => this.retry());
    }, RETRY_MS);
  }

  private async retry(): Promise<void> {
    const readableAgain = await this.checked.retryUnreadable();
    await this.look();
    await this.flush();
    if (readableAgain || this.current.news) this.emit({ kind: 'changed' });
  }

  private announceNews(): void {
    if (this.current.news) this.emit({ kind: 'changed' });
  }

  private onOutsideChange(): void {
    this.changeTimer ??= setTimeout(() => {
      this.changeTimer = undefined;
      this.emit({ kind: 'changed' });
    }, GATHER_CHANGES_MS);
  }

  private emit(event: StoreEvent): void {
    for (const listener of this.listeners) listener(event);
  }
}
