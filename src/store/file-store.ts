import * as v from 'valibot';
import { newId, type Game } from '../game/game';
import type {
  GameQuery,
  GameStore,
  Journal,
  JournalEntry,
  NewerGame,
  Restored,
  StoreEvent,
} from '../game/game-store';
import type { History } from '../game/results';
import type { Files, Trouble } from './files';
import { Store } from './store';

const RETRY_MS = 3000;

/** The GameStore over save format 1, which has no place for journals or backups. */
export class FileStore implements GameStore {
  private readonly store: Store;
  private readonly listeners = new Set<(event: StoreEvent) => void>();
  private readonly journals = new Map<string, JournalEntry<unknown>[]>();
  private order = 0;
  private retrying?: ReturnType<typeof setTimeout>;

  constructor(files: Files, report: (trouble: Trouble) => void) {
    this.store = new Store(files, (trouble) => {
      report(trouble);
      if (trouble.kind !== 'notSaving' && trouble.kind !== 'savingAgain') return;
      const saving = trouble.kind === 'savingAgain';
      this.dispose();
      if (!saving) this.retrying = setInterval(() => this.emit({ kind: 'changed' }), RETRY_MS);
      this.emit({ kind: 'saving', saving });
    });
  }

  async newer(): Promise<NewerGame | undefined> {
    const game = await this.store.newer();
    await this.store.retry();
    return game && { game, lineFromElsewhere: false };
  }

  save(game: Game): Promise<void> {
    return this.store.save(game);
  }

  recent(): Promise<Game[]> {
    return this.store.recent();
  }

  async older(count: number, skip = 0): Promise<Game[]> {
    return (await this.store.older()).slice(skip, skip + count);
  }

  async hasOlder(): Promise<boolean> {
    return (await this.older(1)).length > 0;
  }

  async find(query: GameQuery): Promise<Game | undefined> {
    return (await this.all()).find((game) => {
      if ('id' in query) return game.id === query.id;
      if ('date' in query) return game.date === query.date;
      return game.number === query.number && game.steps.length > 0 && !game.win;
    });
  }

  async all(): Promise<Game[]> {
    return [...(await this.store.recent()), ...(await this.store.older())];
  }

  history(): Promise<History> {
    return this.store.history();
  }

  resetStatistics(): Promise<void> {
    return this.store.resetStatistics();
  }

  journal<T>(name: string, schema: v.GenericSchema<unknown, T>): Journal<T> {
    const kept = (): JournalEntry<unknown>[] => this.journals.get(name) ?? [];
    return {
      entries: () =>
        Promise.resolve(kept().map((entry) => ({ ...entry, value: v.parse(schema, entry.value) }))),
      add: (value, key) => {
        this.order = Math.max(this.order + 1, Date.now());
        const others = kept().filter((entry) => key === undefined || entry.key !== key);
        this.journals.set(name, [...others, { id: newId(), order: this.order, at: Date.now(), key, value }]);
        return Promise.resolve();
      },
    };
  }

  listen(listener: (event: StoreEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  backUp(): Promise<Uint8Array> {
    return Promise.reject(new Error('Save format 1 has no backups.'));
  }

  restore(): Promise<Restored> {
    return Promise.reject(new Error('Save format 1 has no backups.'));
  }

  dispose(): void {
    clearInterval(this.retrying);
  }

  private emit(event: StoreEvent): void {
    for (const listener of this.listeners) listener(event);
  }
}
