import * as v from 'valibot';
import { TaskQueue } from '../game/task-queue';
import type { Files } from './storage';

/** The one file that is ever overwritten, which the browser's storage does atomically. */
const INDEX = 'latest-files.json';
/** Enough for some hundreds of games played while a tab was open but Count had not started in it. */
const INDEX_LENGTH = 2000;

const indexSchema = v.array(v.string());

export type Watch = (listener: (path: string, change: 'written' | 'removed') => void) => () => void;

/**
 * Makes the browser's own storage look the same from every tab.
 *
 * VS Code for the Web lists the stored files once, when a tab loads, and never adds another tab's files to that
 * list. It can still read such a file, given its name, at the second try. The names come from a watcher, and from
 * an index that each tab keeps up, for the files written before the watcher began.
 */
export class TabFiles implements Files {
  /** A tab lists from its memory. */
  readonly listsTruly = true;
  /** Paths that this tab has written or heard of, oldest first. */
  private readonly known = new Set<string>();
  /** Paths that have been deleted, but that this tab's list or the index may still have. */
  private readonly gone = new Set<string>();
  /** Paths that this tab has written, of which the watcher tells too. */
  private readonly own = new Set<string>();
  private readonly indexWrites = new TaskQueue();

  constructor(
    private readonly files: Files,
    private readonly watchStorage: Watch,
  ) {}

  async list(folder: string): Promise<string[]> {
    await this.readIndex();
    const prefix = `${folder}/`;
    const heardOf = [...this.known].filter((path) => path.startsWith(prefix));
    const names = new Set([
      ...(await this.files.list(folder)),
      ...heardOf.map((path) => path.slice(prefix.length)),
    ]);
    return [...names].filter((name) => !this.gone.has(prefix + name));
  }

  async read(path: string): Promise<Uint8Array | undefined> {
    const bytes = await this.readTwice(path);
    if (!bytes) this.noteRemoved(path);
    return bytes;
  }

  async write(path: string, bytes: Uint8Array): Promise<void> {
    this.own.add(path);
    await this.files.write(path, bytes);
    this.noteWritten(path);
    await this.writeIndex();
  }

  async rename(from: string, to: string): Promise<void> {
    this.own.add(to);
    await this.files.rename(from, to);
    this.noteRemoved(from);
    this.noteWritten(to);
    await this.writeIndex();
  }

  async remove(path: string): Promise<void> {
    await this.files.remove(path);
    this.noteRemoved(path);
  }

  watch(listener: (path: string) => void): () => void {
    return this.watchStorage((path, change) => {
      if (change === 'removed') return this.noteRemoved(path);
      if (path === INDEX || this.own.has(path)) return;
      this.noteWritten(path);
      listener(path);
    });
  }

  private async readTwice(path: string): Promise<Uint8Array | undefined> {
    return (await this.files.read(path)) ?? (await this.files.read(path));
  }

  private noteWritten(path: string): void {
    this.known.add(path);
    this.gone.delete(path);
  }

  private noteRemoved(path: string): void {
    this.known.delete(path);
    this.gone.add(path);
  }

  private async readIndex(): Promise<void> {
    const bytes = await this.readTwice(INDEX);
    for (const path of bytes ? parseIndex(bytes) : []) {
      if (!this.gone.has(path)) this.known.add(path);
    }
  }

  /** If two tabs write it at once, the paths of the one that lost go in with its next write. */
  private writeIndex(): Promise<void> {
    return this.indexWrites.run(async () => {
      await this.readIndex();
      const paths = [...this.known].slice(-INDEX_LENGTH);
      await this.files.write(INDEX, new TextEncoder().encode(JSON.stringify(paths)));
    });
  }
}

/** The index only adds to the listings, so a broken one is as good as none. */
function parseIndex(bytes: Uint8Array): string[] {
  try {
    return v.parse(indexSchema, JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return [];
  }
}
