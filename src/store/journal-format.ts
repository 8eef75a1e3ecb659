import * as v from 'valibot';
import type { JournalEntry } from '../game/game-store';
import { idSchema, readEnvelope, timeSchema, writeEnvelope, type Unusable } from './envelope';

export type Entry = JournalEntry<unknown>;

export const journalNameSchema = v.pipe(v.string(), v.regex(/^[a-z]{1,32}$/));

export const entriesSchema = v.array(
  v.object({
    id: idSchema,
    order: timeSchema,
    at: timeSchema,
    key: v.optional(v.string()),
    value: v.unknown(),
  }),
);

export const writeEntries = (entries: readonly Entry[]): Uint8Array => writeEnvelope('entries', entries);

export const readEntries = (bytes: Uint8Array): Entry[] | Unusable =>
  readEnvelope(bytes, 'entries', (entries) => v.parse(entriesSchema, entries, { abortEarly: true }));

const blankSchema = v.object({ steps: v.strictTuple([]) });

/** Whether an entry is of a level or a puzzle that was only opened. */
export const isBlank = ({ value }: Entry): boolean => value === null || v.is(blankSchema, value);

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
