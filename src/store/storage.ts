import { newId } from '../game/game';
import { unlistedWords } from './store-words';

/** All that the store asks of a disk. Paths are relative to the saves' folder, with forward slashes. */
export interface Files {
  /** Set if a listing that fails always rejects. One through `workspace.fs` may come back empty instead. */
  readonly listsTruly?: boolean;
  /** The names in a folder; none if it is missing. */
  list(folder: string): Promise<string[]>;
  /** Nothing if the file is missing. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** Makes the folders that it needs. The file appears whole, or not at all. */
  write(path: string, bytes: Uint8Array): Promise<void>;
  /** Makes the folders that it needs, and never overwrites. */
  rename(from: string, to: string): Promise<void>;
  remove(path: string): Promise<void>;
  /** Tells of files that other windows write, where that is possible. Returns a function that ends it. */
  watch?(listener: (path: string) => void): () => void;
}

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The part of a file's name that keeps two windows from writing the same file. */
export const newTag = (): string => newId().slice(0, 6);

/** Makes the writes of a disk whole, by writing each file under another name first. An empty file needs no such care. */
export const withWholeWrites = (files: Files): Files => ({
  ...files,
  async write(path, bytes) {
    if (bytes.length === 0) return files.write(path, bytes);
    const draft = `writing/${nameOf(path)}`;
    try {
      await files.write(draft, bytes);
      await files.rename(draft, path);
    } catch (error) {
      await files.remove(draft).catch(() => undefined);
      throw error;
    }
  },
});

/** Nothing if a call of Node's or of `workspace.fs` fails because there is no such file. */
export async function unlessMissing<T>(call: PromiseLike<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    const { code } = error as { code?: string };
    if (code === 'ENOENT' || code === 'FileNotFound') return undefined;
    throw error;
  }
}

/** Believes that a folder is empty only if a file that is put there for the purpose shows in its listing. */
export async function listSurely(files: Files, folder: string): Promise<string[]> {
  const names = await files.list(folder);
  if (names.length > 0 || files.listsTruly) return names;
  const probe = `probe-${newTag()}`;
  try {
    await files.write(`${folder}/${probe}`, new Uint8Array());
  } catch {
    // A full disk is when a backup is needed most, so a second listing has to do.
    return files.list(folder);
  }
  try {
    const withProbe = await files.list(folder);
    if (withProbe.length === 0) throw new Error(unlistedWords(folder));
    return withProbe.filter((name) => name !== probe);
  } finally {
    await files.remove(`${folder}/${probe}`).catch(() => undefined);
  }
}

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
