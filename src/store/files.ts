/** All that the store asks of a disk. Paths are relative to the saves' folder, with forward slashes. */
export interface Files {
  /** The names in a folder; none if it is missing. A listing that fails may also come back empty. */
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
  /** Tells of files that other windows write, where that is possible. Returns a function that ends it. */
  watch?(listener: (path: string) => void): () => void;
}

/** What the player should be told about. */
export type Trouble =
  | { kind: 'damaged' | 'newer'; file: string; holds: 'game' | 'progress' }
  /** A file could not be read just now. It is left alone and tried again. */
  | { kind: 'unreadable'; error: unknown }
  /** Sound saves that had been set aside as damaged are back. */
  | { kind: 'recovered'; games: number }
  | { kind: 'notSaving'; error: unknown }
  | { kind: 'savingAgain' }
  /** Only worth a line in the log. */
  | { kind: 'untidy'; error: unknown };

export type Report = (trouble: Trouble) => void;

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Few enough calls at once not to run out of file handles. */
const CALLS_AT_ONCE = 16;

/** Does some work on the disk for each item. If any fails, it rejects once nothing is left running. */
export async function inBatches<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (let start = 0; start < items.length; start += CALLS_AT_ONCE) {
    const batch = items.slice(start, start + CALLS_AT_ONCE).map(work);
    await Promise.allSettled(batch);
    results.push(...(await Promise.all(batch)));
  }
  return results;
}

/** Why a listed file could not be read: it has gone since, or cannot be read just now. */
export type WhyMissed = 'missing' | 'notNow';

const MOST_LISTINGS = 4;

/** Lists and reads again while files vanish between the two, because another window has replaced or moved them. */
export async function untilSteady<T extends { readonly missed: readonly { readonly why: WhyMissed }[] }>(
  read: () => Promise<T>,
): Promise<T> {
  let reading = await read();
  for (let listings = 1; listings < MOST_LISTINGS; listings++) {
    if (!reading.missed.some(({ why }) => why === 'missing')) break;
    reading = await read();
  }
  return reading;
}
