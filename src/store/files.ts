/** All that the store asks of a disk. Paths are relative to the saves' folder, with forward slashes. */
export interface Files {
  /** The names in a folder; none if it is missing. */
  list(folder: string): Promise<string[]>;
  /** Nothing if the file is missing. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** Makes the folders that it needs. It need not be atomic. */
  write(path: string, bytes: Uint8Array): Promise<void>;
  /** Makes the folders that it needs, and never overwrites. */
  rename(from: string, to: string): Promise<void>;
  remove(path: string): Promise<void>;
  /** In milliseconds since 1970. */
  modifiedAt(path: string): Promise<number>;
}

/** What the player should be told about. */
export type Trouble =
  | { kind: 'damaged' | 'newer'; file: string }
  | { kind: 'notSaving'; error: unknown }
  | { kind: 'savingAgain' }
  /** Only worth a line in the log. */
  | { kind: 'untidy'; error: unknown };
