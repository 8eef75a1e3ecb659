import type { GenericSchema } from 'valibot';
import type { Game } from './game';
import type { History, Result } from './results';

export interface NewerGame {
  /** It holds every line that any window has saved of it. */
  readonly game: Game;
  /** Whether it has gained a side line that was played in another window, which the player should be told. */
  readonly lineFromElsewhere: boolean;
}

export type GameQuery = { readonly id: string } | { readonly date: string } | { readonly number: number };

export type StoreEvent =
  /** The saves were changed by another window or a restore, or can be read again: call `newer`. */
  | { readonly kind: 'changed' }
  /** Saving has failed, or has resumed. The store tries again by itself. */
  | { readonly kind: 'saving'; readonly saving: boolean };

export interface JournalEntry<T> {
  /** The same in every window and backup. */
  readonly id: string;
  /** It only rises, whatever the clock does, and can be compared with a result's or a reset's. */
  readonly order: number;
  /** In milliseconds since 1970, for showing only. */
  readonly at: number;
  readonly key?: string;
  readonly value: T;
}

/** A named collection of small JSON values. Windows and backups merge it by union, so nothing counts twice. */
export interface Journal<T> {
  /** In rising order. Values that do not fit the schema are left out, but stay on the disk. */
  entries(): Promise<JournalEntry<T>[]>;
  /** An entry with a key replaces the earlier ones with that key; one with none is kept for good. */
  add(value: T, key?: string): Promise<void>;
}

/** What a restore added. */
export interface Restored {
  /** Games that were new here, or that gained moves. */
  readonly games: number;
  readonly results: number;
  readonly journalEntries: number;
}

/** Where games, results and progress are kept. Only `backUp` and `restore` reject: the store copes with a failing disk. */
export interface GameStore {
  /** The game that should now be on the table, if that is not the one last saved or returned here. */
  newer(): Promise<NewerGame | undefined>;
  /** Saves a game as the one on the table. */
  save(game: Game): Promise<void>;
  /** The last twenty games, latest first. */
  recent(): Promise<Game[]>;
  /** Up to `count` of the unfinished games that have left the recent ones, latest first, after the first `skip`. */
  older(count: number, skip?: number): Promise<Game[]>;
  hasOlder(): Promise<boolean>;
  /** The latest kept game with this id or daily date, or the latest with this number that is under way. */
  find(query: GameQuery): Promise<Game | undefined>;
  /** Every kept game, latest first. It reads them all. */
  all(): Promise<Game[]>;
  history(): Promise<History>;
  /** The part of the history that is about one game number. It is far quicker to read than the whole. */
  resultsOf(number: number): Promise<Result[]>;
  resetStatistics(): Promise<void>;
  /** The name is made of lower-case letters. */
  journal<T>(name: string, schema: GenericSchema<unknown, T>): Journal<T>;
  /** Returns a function that ends the listening. */
  listen(listener: (event: StoreEvent) => void): () => void;
  /** The contents of a backup file. */
  backUp(): Promise<Uint8Array>;
  /** Merges a backup into what is here. A file that is refused changes nothing. */
  restore(backup: Uint8Array): Promise<Restored>;
}
