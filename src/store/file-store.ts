import * as v from 'valibot';
import { dailyNumber } from '../game/deals';
import type { Game } from '../game/game';
import type { GameQuery, GameStore, Journal, NewerGame, Restored, StoreEvent } from '../game/game-store';
import type { History, Result } from '../game/results';
import { TaskQueue } from '../game/task-queue';
import { readBackup, writeBackup } from './backup-format';
import { Backups } from './backups';
import { Catalogue } from './catalogue';
import { CheckedFiles } from './checked-files';
import { CurrentGame } from './current-game';
import type { Files, Report } from './files';
import { GameFolder } from './game-folder';
import { JournalFolder } from './journal-folder';
import { journalNameSchema } from './journal-format';
import { Order } from './order';
import { ResultFolder } from './result-folder';
import { Tidier } from './tidier';

const RETRY_MS = 3000;
/** One move in another window writes several files, which should make one event here. */
const GATHER_CHANGES_MS = 50;

/** A redo can win too, along a line whose shown moves have since been made by the player. */
const wasPlayedOn = (before: Game, after: Game): boolean =>
  after.stepsPlayed > before.stepsPlayed || (after.win !== undefined && before.win === undefined);

/** One window's view of the saves. Its work runs in turn, and what fails is tried again until it works. */
export class FileStore implements GameStore {
  private readonly checked: CheckedFiles;
  private readonly tidier: Tidier;
  private readonly current: CurrentGame;
  private readonly catalogue: Catalogue;
  private readonly results: ResultFolder;
  private readonly journals: JournalFolder;
  private readonly backups: Backups;
  private readonly listeners = new Set<(event: StoreEvent) => void>();
  private readonly stopWatching?: () => void;
  private readonly queue = new TaskQueue();
  /** Set while games/ cannot be listed. Writing blind could put this window's game over another's later one. */
  private lookFailure?: { error: unknown };
  /** Set while something is waiting that could not be written. */
  private saveFailure?: { error: unknown };
  private retryTimer?: ReturnType<typeof setTimeout>;
  private changeTimer?: ReturnType<typeof setTimeout>;
  private disposed = false;

  constructor(
    files: Files,
    private readonly report: Report,
  ) {
    const order = new Order();
    const checked = new CheckedFiles(files, report);
    const folder = new GameFolder(files, checked, order);
    const journals = new JournalFolder(files, checked, order, report);
    const results = new ResultFolder(files, journals, order);
    const current = new CurrentGame(folder, order, () => results.markStale());
    const catalogue = new Catalogue(folder, current);
    this.checked = checked;
    this.journals = journals;
    this.results = results;
    this.current = current;
    this.catalogue = catalogue;
    this.tidier = new Tidier(files, checked, folder, report);
    this.backups = new Backups({ checked, order, folder, current, catalogue, results, journals });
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
    return this.inTurn(() => this.catalogue.recent());
  }

  older(count: number, skip = 0): Promise<Game[]> {
    return this.inTurn(() => this.catalogue.older(count, skip));
  }

  async hasOlder(): Promise<boolean> {
    return (await this.older(1)).length > 0;
  }

  find(query: GameQuery): Promise<Game | undefined> {
    const format1Ids = async (): Promise<Set<string>> => {
      if ('id' in query) return new Set([query.id]);
      const results = await this.results.ofNumber('date' in query ? dailyNumber(query.date) : query.number);
      return new Set(results.filter(({ format }) => format === 1).map(({ game }) => game));
    };
    return this.inTurn(() => this.catalogue.find(query, format1Ids));
  }

  all(): Promise<Game[]> {
    return this.inTurn(async () => (await this.catalogue.all()).found.map(({ game }) => game));
  }

  history(): Promise<History> {
    return this.inTurn(async () => {
      await this.results.load().catch(() => undefined);
      return this.results.history();
    });
  }

  resultsOf(number: number): Promise<Result[]> {
    return this.inTurn(() => this.results.ofNumber(number));
  }

  resetStatistics(): Promise<void> {
    return this.inTurn(async () => {
      await this.look();
      await this.results.load().catch(() => undefined);
      this.results.reset();
      // Other windows learn that something has changed from a new save.
      this.current.saveAgain();
      await this.flush();
      this.announceNews();
    });
  }

  journal<T>(name: string, schema: v.GenericSchema<unknown, T>): Journal<T> {
    v.assert(journalNameSchema, name);
    const load = (): Promise<void> => this.journals.load([name]).catch(() => undefined);
    return {
      entries: () =>
        this.inTurn(async () => {
          await load();
          return this.journals.known(name).flatMap((entry) => {
            const parsed = v.safeParse(schema, entry.value);
            return parsed.success ? { ...entry, value: parsed.output } : [];
          });
        }),
      add: (value, key) =>
        this.inTurn(async () => {
          // Both are read so that the new entry's order is above every entry's and every reset's.
          await this.results.loadOnce();
          await load();
          this.journals.add(name, value, key);
          await this.flush();
        }),
    };
  }

  listen(listener: (event: StoreEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  backUp(): Promise<Uint8Array> {
    return this.inTurn(async () => {
      await this.look();
      await this.flush();
      this.announceNews();
      return writeBackup(await this.backups.gather());
    });
  }

  restore(bytes: Uint8Array): Promise<Restored> {
    return this.inTurn(async () => {
      const backup = readBackup(bytes);
      await this.look();
      try {
        const restored = await this.backups.merge(backup);
        await this.flush({ keepAll: true });
        if (this.saveFailure) throw this.saveFailure.error;
        return restored;
      } finally {
        this.emit({ kind: 'changed' });
      }
    });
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
