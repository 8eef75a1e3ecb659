import * as v from 'valibot';
import type { JournalEntry } from '../game/game-store';
import { LATEST_TIME, readEnvelope, writeEnvelope, type Unusable } from './envelope';

export type Entry = JournalEntry<unknown>;

export const journalNameSchema = v.pipe(v.string(), v.regex(/^[a-z]{1,32}$/));

const isTime = (time: unknown): boolean =>
  Number.isSafeInteger(time) && Number(time) >= 0 && Number(time) <= LATEST_TIME;

/** A journal has thousands of entries, and a schema for each would take most of the time to open it. */
export const entriesSchema = v.custom<Entry[]>(
  (entries) =>
    Array.isArray(entries) &&
    entries.every((entry: Partial<Record<keyof Entry, unknown>> | null) => {
      const { id, order, at, key = '' } = entry ?? {};
      return typeof id === 'string' && typeof key === 'string' && isTime(order) && isTime(at);
    }),
);

export const writeEntries = (entries: readonly Entry[]): Uint8Array => writeEnvelope('entries', entries);

export const readEntries = (bytes: Uint8Array): Entry[] | Unusable =>
  readEnvelope(bytes, 'entries', (entries) => v.parse(entriesSchema, entries));

const lineSchema = v.object({ steps: v.array(v.unknown()) });

/** The moves of a level or a puzzle, as text. Nothing for any other entry. */
export const movesIn = ({ value }: Entry): string | undefined =>
  v.is(lineSchema, value) ? value.steps.flat().join('') : undefined;

/** The entries of one journal. Adding one twice changes nothing, and an entry with a key replaces an earlier one. */
export class EntrySet {
  private readonly slots = new Map<string, Entry>();

  /** Says whether the entry was news. */
  add(entry: Entry): boolean {
    const slot = entry.key === undefined ? `id ${entry.id}` : `key ${entry.key}`;
    const known = this.slots.get(slot);
    if (known && byOrder(known, entry) >= 0) return false;
    this.slots.set(slot, entry);
    return true;
  }

  withKey(key: string): Entry | undefined {
    return this.slots.get(`key ${key}`);
  }

  inOrder(): Entry[] {
    return [...this.slots.values()].sort(byOrder);
  }
}

const byOrder = (one: Entry, other: Entry): number =>
  one.order - other.order || Number(one.id > other.id) - Number(one.id < other.id);
