import { fileInUseWords, type ReportTrouble } from './store-words';
import type { Unusable } from './envelope';
import { nameOf, type Files } from './storage';

/** "notNow" is a file that cannot be read at the moment. */
export type NoContents = 'missing' | 'notNow' | Unusable;

export interface Contents<T> {
  readonly value: T;
  readonly bytes: Uint8Array;
}

/** Reads files that are never changed. It tells a damaged one from one that only cannot be read just now, and reports each once. */
export class CheckedFiles {
  private readonly unusable = new Map<string, Unusable>();
  /** The error of each file whose last read failed. */
  private readonly unreadable = new Map<string, unknown>();

  constructor(
    private readonly files: Files,
    private readonly report: ReportTrouble,
  ) {}

  get anyUnreadable(): boolean {
    return this.unreadable.size > 0;
  }

  /** Nothing unless the file has been read, and could not be used. */
  whyUnusable(path: string): Unusable | undefined {
    return this.unusable.get(path);
  }

  /** Why a file that was listed gave no contents. */
  errorOf(path: string): Error {
    const error = this.unreadable.get(path);
    return error instanceof Error ? error : new Error(fileInUseWords(path));
  }

  async read<T extends object>(
    path: string,
    parse: (bytes: Uint8Array) => T | Unusable,
  ): Promise<Contents<T> | NoContents> {
    if (this.unusable.get(path) === 'newer') return 'newer';
    const bytes = await this.readBytes(path);
    if (typeof bytes === 'string') return bytes;
    const value = parse(bytes);
    if (typeof value === 'string') return this.tellOnce(path, value).then(() => value);
    this.unusable.delete(path);
    return { value, bytes };
  }

  /** Whether the disk has exactly these bytes now. */
  async holds(path: string, bytes: Uint8Array): Promise<boolean> {
    const found = await this.files.read(path);
    return found?.length === bytes.length && found.every((byte, index) => byte === bytes[index]);
  }

  /** Tries the unreadable files again, and says whether any of them can now be read. */
  async retryUnreadable(): Promise<boolean> {
    const before = this.unreadable.size;
    for (const path of [...this.unreadable.keys()]) await this.readBytes(path);
    return this.unreadable.size < before;
  }

  private async readBytes(path: string): Promise<Uint8Array | 'missing' | 'notNow'> {
    try {
      const bytes = await this.files.read(path);
      this.unreadable.delete(path);
      return bytes ?? 'missing';
    } catch (error) {
      if (!this.anyUnreadable) this.report({ kind: 'unreadable', error });
      this.unreadable.set(path, error);
      return 'notNow';
    }
  }

  /** A mark under told/ keeps other windows and later runs from saying it again. */
  private async tellOnce(path: string, kind: Unusable): Promise<void> {
    if (this.unusable.has(path)) return;
    this.unusable.set(path, kind);
    const mark = `told/${nameOf(path).replace(/json$/, kind)}`;
    if (await this.files.read(mark).catch(() => undefined)) return;
    this.report({ kind, file: nameOf(path), holds: path.startsWith('journal/') ? 'progress' : 'game' });
    await this.files
      .write(mark, new Uint8Array())
      .catch((error: unknown) => this.report({ kind: 'untidy', error }));
  }
}
