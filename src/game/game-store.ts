import type { GenericSchema } from 'valibot';
import type { Game, Kind } from './game';
import type { Result } from './results';

export interface NewerGame {
  /** It holds every line that any window has saved of it. */
  readonly game: Game;
  /** Whether it has gained a side line that was played in another window, which the player should be told. */
  readonly lineFromElsewhere: boolean;
}

export type GameQuery =
  | { readonly id: string }
  | { readonly date: string }
  /** A full game's number, and a short game's. */
  | { readonly number: number }
  | { readonly short: number };

export type StoreEvent =
  /** The saves were changed by another window or a restore, or can be read again: call `newer`. */
  | { readonly kind: 'changed' }
  /** Saving has failed, or has resumed. The store tries again by itself. */
  | { readonly kind: 'saving'; readonly saving: boolean };

export interface JournalEntry<T> {
  /** The same in every window and backup. */
  readonly id: string;
  /** It only rises, whatever the clock does, and can be compared with a result's. */
  readonly order: number;
  /** In milliseconds since 1970, for showing only. */
  readonly at: number;
  readonly key?: string;
  readonly value: T;
}

/**
 * A named collection of small JSON values. Windows and backups merge it by union, so nothing counts twice.
 * A read rejects with Refused if the journal cannot be read just now, so nothing means that there is none.
 * In a restore, a value whose `steps` are empty gives way to one with moves, whichever is the later.
 */
export interface Journal<T> {
  /** In rising order, all or those with some keys. Values that do not fit the schema are left out, but stay on the disk. */
  entries(isWanted?: (key: string) => boolean): Promise<JournalEntry<T>[]>;
  /** The entry with this key, or with no key given the latest of all. Only that one is checked. */
  entry(key?: string): Promise<JournalEntry<T> | undefined>;
  /** An entry with a key replaces the earlier ones with that key; one with none is kept for good. */
  add(value: T, key?: string): Promise<void>;
}

/** A best streak that was shown once the game was won. */
export interface StreakRecord {
  readonly fact: 'record';
  readonly game: string;
  readonly kind: Exclude<Kind, 'imported'> | 'all';
  readonly bestStreak: number;
  readonly bestUnaidedStreak: number;
}

export interface History {
  /** In rising order, and the same list until it changes. Two windows may both have noted one outcome. */
  readonly results: readonly Result[];
  /** The streaks that the results alone do not show. */
  readonly records: readonly JournalEntry<StreakRecord>[];
  /** Set if some could not be read just now. */
  readonly failure?: Error;
}

/** How progress gets into a backup and out of it, since the saves hold only a part of it. */
export interface BackupCarrier {
  pack(): Promise<unknown>;
  /** Gets what was packed, if anything was, and the backup's results as its own folder had them. Says whether any was news. */
  unpack(packed: unknown, results: readonly Result[]): Promise<boolean>;
}

/** What a restore added. */
export interface Restored {
  /** Games that were new here, or that gained moves. */
  readonly games: number;
  /** Whether the statistics or any other progress changed. */
  readonly progress: boolean;
}

/** A file that a backup had to leave out. Its path is relative to the saves' folder. */
export interface Lack {
  readonly file: string;
  readonly why: 'damaged' | 'newer';
}

export interface BackupListener {
  /** Gets the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  readonly onLack?: (lack: Lack) => void;
}

/** Where games, results and progress are kept. It copes with a failing disk, and rejects only where that is said. */
export interface GameStore {
  /** The game that should now be on the table, if that is not the one last saved or returned here. */
  newer(): Promise<NewerGame | undefined>;
  /** Saves a game as the one on the table. */
  save(game: Game): Promise<void>;
  /** The last twenty games that were played, and the untouched deals among the last twenty games. Latest first. */
  recent(): Promise<Game[]>;
  /** Up to `count` of the unfinished games that have left the recent ones, latest first, after the first `skip`. */
  older(count: number, skip?: number): Promise<Game[]>;
  /**
   * The kept game with this id, or the player's own with this daily date, or with this number and under way.
   * Rejects with Refused if the saves cannot be read, so nothing means that there is none.
   */
  find(query: GameQuery): Promise<Game | undefined>;
  /** The latest full game that is begun and not won, however many short games came after it. */
  unfinishedFullGame(): Promise<Game | undefined>;
  /** Every kept game, latest first. It reads them all, and rejects with Refused if it cannot. */
  all(): Promise<Game[]>;
  /** Unless it is asked afresh, it lists the results again only if another window has saved since. */
  history(options?: { afresh: boolean }): Promise<History>;
  /** The part of the history that is about one full game's number. It is far quicker to read than the whole. */
  resultsOf(number: number): Promise<Result[]>;
  /** A new order. It and all that follow are above this one. */
  orderAfter(order: number): number;
  /** The name is made of lower-case letters. */
  journal<T>(name: string, schema: GenericSchema<unknown, T>): Journal<T>;
  /** Returns a function that ends the listening. */
  listen(listener: (event: StoreEvent) => void): () => void;
  carryInBackups(carrier: BackupCarrier): void;
  /** The contents of a backup file. Rejects if anything cannot be read just now. Play can go on meanwhile. */
  backUp(listener?: BackupListener): Promise<Uint8Array>;
  /** Merges a backup into what is here. Rejects if it cannot, and a file that is refused changes nothing. */
  restore(backup: Uint8Array, listener?: BackupListener): Promise<Restored>;
}
