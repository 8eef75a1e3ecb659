import { newId } from '../game/game';
import type { CheckedFiles } from './checked-files';
import type { Unusable } from './envelope';
import { inBatches, listSurely, newTag, untilSteady, type Files, type WhyMissed } from './storage';
import { EntrySet, movesIn, readEntries, writeEntries, type Entry } from './journal-format';
import { entryNow, journalNow } from './older-formats';
import type { Order } from './save-file';
import type { ReportTrouble } from './store-words';

const FOLDER = 'journal';
const FILE_NAME = /^([a-z]{1,32})-(\d{1,16})-[0-9a-z]+\.json$/;
/** A journal with more files than this is packed, so that reading it stays quick. */
const MOST_FILES = 32;
/** So many bytes take in the checksum and the first entry's id. */
const HEADING_BYTES = 72;

/** What this window knows of one journal. */
class JournalState {
  readonly entries = new EntrySet();
  unwritten: Entry[] = [];
  /** The files whose entries are all in `entries`. */
  readonly absorbed = new Set<string>();
  /** Those of them that a pack holds, but that have not been deleted yet. */
  readonly packed = new Set<string>();
}

/** The journals. Each addition is a new file, NAME-ORDER-TAG.json, and a journal is the union of its files. */
export class JournalFolder {
  /** The files that were damaged, or from a newer version, when they were last read. */
  readonly unusable = new Map<string, Unusable>();
  /** Those of the files that have been read. */
  private readonly headings = new Set<string>();
  private readonly journals = new Map<string, JournalState>();

  constructor(
    private readonly files: Files,
    private readonly checked: CheckedFiles,
    private readonly order: Order,
    private readonly report: ReportTrouble,
  ) {}

  /** What has been read or added so far, in rising order. */
  known(name: string): Entry[] {
    return this.stateOf(name).entries.inOrder();
  }

  withKey(name: string, key: string): Entry | undefined {
    return this.stateOf(name).entries.withKey(key);
  }

  get names(): string[] {
    return [...this.journals.keys()];
  }

  get anyUnwritten(): boolean {
    return [...this.journals.values()].some(({ unwritten }) => unwritten.length > 0);
  }

  /** Reads the new files of these journals, or of all. Rejects if any could not be read, but keeps the rest. */
  async load(names?: readonly string[]): Promise<void> {
    const { missed } = await untilSteady(async () => {
      const listed = await this.list();
      const unread = listed.filter(
        ({ name, path }) =>
          (names?.includes(journalNow(name)) ?? true) && !this.stateOf(name).absorbed.has(path),
      );
      const misses = await inBatches(unread, ({ name, path }) => this.absorb(name, path));
      return { missed: misses.flat() };
    });
    if (missed.length > 0) throw this.checked.errorOf(missed[0].path);
  }

  add(name: string, value: unknown, key?: string): void {
    // What is read back now must be what a later run reads.
    const stored: unknown = JSON.parse(JSON.stringify(value ?? null));
    const entry = { id: newId(), order: this.order.next(), at: Date.now(), value: stored };
    this.merge(name, [key === undefined ? entry : { ...entry, key }]);
  }

  /** Adds the entries that are news, and says how many there were. */
  private merge(name: string, entries: readonly Entry[]): number {
    const state = this.stateOf(name);
    const news = entries.filter((entry) => state.entries.add(entry));
    for (const { order } of news) this.order.observe(order);
    state.unwritten = state.unwritten.concat(news);
    return news.length;
  }

  /** Merges a backup's entries. Of two with one key the later stands, but a line gives way only to one that holds it. */
  restore(name: string, entries: readonly Entry[]): number {
    const wanted = entries
      .flatMap((each) => entryNow(name, each))
      .flatMap((theirs) => {
        const ours = theirs.key === undefined ? undefined : this.withKey(name, theirs.key);
        const [here, there] = [ours && movesIn(ours), movesIn(theirs)];
        if (!ours || here === undefined || there === undefined || here === there) return theirs;
        return there.startsWith(here) ? { ...theirs, order: Math.max(theirs.order, ours.order + 1) } : [];
      });
    return this.merge(name, wanted);
  }

  async flush(): Promise<void> {
    for (const [name, state] of this.journals) {
      if (state.unwritten.length === 0) continue;
      state.absorbed.add(await this.write(name, writeEntries(state.unwritten)));
      state.unwritten = [];
      if (state.absorbed.size - state.packed.size <= MOST_FILES) continue;
      await this.pack(name, state).catch((error: unknown) => this.report({ kind: 'untidy', error }));
    }
  }

  /** Replaces a journal's files by two copies of one that holds them all: a damaged pack must not cost everything. */
  private async pack(name: string, state: JournalState): Promise<void> {
    const sources = [...state.absorbed];
    const bytes = writeEntries(state.entries.inOrder());
    const packs = [await this.write(name, bytes), await this.write(name, bytes)];
    for (const path of packs) state.absorbed.add(path);
    for (const path of sources) state.packed.add(path);
    if (!(await this.checked.holds(packs[1], bytes))) return;
    for (const path of sources) {
      await this.files.remove(path);
      state.absorbed.delete(path);
      state.packed.delete(path);
    }
  }

  private async write(name: string, bytes: Uint8Array): Promise<string> {
    const path = `${FOLDER}/${name}-${this.order.next()}-${newTag()}.json`;
    await this.files.write(path, bytes);
    return path;
  }

  private async list(): Promise<{ name: string; path: string }[]> {
    const listed = [];
    for (const fileName of await listSurely(this.files, FOLDER)) {
      const [, name, order] = FILE_NAME.exec(fileName) ?? [];
      if (!name) continue;
      this.order.observe(Number(order));
      listed.push({ name, path: `${FOLDER}/${fileName}` });
    }
    return listed;
  }

  /** Gives the file back if it could not be read. */
  private async absorb(name: string, path: string): Promise<{ path: string; why: WhyMissed }[]> {
    const contents = await this.checked.read(path, (bytes) => {
      // A pack comes in two copies, and its heading has its checksum.
      const heading = `${name} ${bytes.length} ${bytes.subarray(0, HEADING_BYTES).join()}`;
      const entries = this.headings.has(heading) ? [] : readEntries(bytes);
      if (typeof entries !== 'string') this.headings.add(heading);
      return entries;
    });
    if (contents === 'missing' || contents === 'notNow') return [{ path, why: contents }];
    if (typeof contents === 'string') {
      this.unusable.set(path, contents);
      return [];
    }
    this.unusable.delete(path);
    const state = this.stateOf(name);
    for (const entry of contents.value.flatMap((each) => entryNow(name, each))) state.entries.add(entry);
    state.absorbed.add(path);
    return [];
  }

  private stateOf(name: string): JournalState {
    const state = this.journals.get(journalNow(name)) ?? new JournalState();
    this.journals.set(journalNow(name), state);
    return state;
  }
}
