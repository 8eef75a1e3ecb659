import * as v from 'valibot';
import type { Game } from '../game/game';
import type { Lack } from '../game/game-store';
import { Refused } from '../text/refused';
import { backupRefusalWords, type BackupRefusal } from './backup-words';
import { SAVE_FORMAT, asChecksum, envelopeSchema, hashOf, timeSchema } from './envelope';
import { entriesSchema, journalNameSchema, type Entry } from './journal-format';
import { parseResultName } from './result-name';
import { parseGame, storeGame } from './save-format';

const LIMIT_MB = 50;
const LIMIT_BYTES = LIMIT_MB * 2 ** 20;

const NAME = 'count-patience';
/** How a backup begins, however it has been indented since. */
const BEGINNING = /^\s*\{\s*"backup"\s*:\s*"count-patience"/;
/** The order in which a backup that has no `sortedKeys` was written. */
const UNSORTED_LISTS = ['games', 'results', 'journals'] as const;

export class BackupRefused extends Refused {
  constructor(readonly refusal: BackupRefusal) {
    super(backupRefusalWords(refusal, LIMIT_MB));
  }
}

/** A game with the order of its latest file. */
export interface OrderedGame {
  readonly order: number;
  readonly game: Game;
}

export interface NamedJournal {
  readonly name: string;
  readonly entries: readonly Entry[];
}

export interface Backup {
  /** Latest first. Each parses one game when it is called, and throws BackupRefused if that is not sound. */
  readonly games: readonly (() => OrderedGame)[];
  /** The names of the results. */
  readonly results: readonly string[];
  readonly journals: readonly NamedJournal[];
}

const contentsSchema = v.strictObject({
  games: v.array(v.object({ order: timeSchema, game: v.unknown() })),
  results: v.array(
    v.pipe(
      v.string(),
      v.check((name) => parseResultName(name) !== undefined),
    ),
  ),
  journals: v.array(v.object({ name: journalNameSchema, entries: entriesSchema })),
});

export function checkBackupSize(bytes: number): void {
  if (bytes > LIMIT_BYTES) throw new BackupRefused('tooLarge');
}

/** The same text whatever the order of the keys, so that a formatter cannot spoil the checksum. */
const sortedJson = (whole: unknown): string =>
  JSON.stringify(whole, (_, value: unknown) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
  });

const headingWith = (hash: number): string =>
  `{"backup":"${NAME}","format":${SAVE_FORMAT},"sortedKeys":true,"checksum":"${asChecksum(hash)}","contents":`;

/** Writes a backup a game at a time. Throws BackupRefused as soon as it outgrows the limit. */
export class BackupWriter {
  /** A page takes up memory only once it is written to. */
  private readonly bytes = new Uint8Array(LIMIT_BYTES);
  private readonly encoder = new TextEncoder();
  private hash = hashOf('');
  private length = headingWith(this.hash).length;
  private separator = '';

  constructor() {
    this.addContents('{"games":[');
  }

  addGame({ order, game }: OrderedGame): void {
    this.addItem({ order, game: storeGame(game) });
  }

  finish(journals: readonly NamedJournal[], results: readonly string[], lacks: readonly Lack[]): Uint8Array {
    for (const [name, items] of Object.entries({ journals, results })) {
      this.addContents(`],"${name}":[`);
      this.separator = '';
      for (const item of items) this.addItem(item);
    }
    this.addContents(']}');
    this.append(`,"lacks":${JSON.stringify(lacks)}}\n`);
    this.encoder.encodeInto(headingWith(this.hash), this.bytes);
    return this.bytes.subarray(0, this.length);
  }

  private addItem(item: unknown): void {
    this.addContents(this.separator + sortedJson(item));
    this.separator = ',';
  }

  private addContents(text: string): void {
    this.hash = hashOf(text, this.hash);
    this.append(text);
  }

  private append(text: string): void {
    const { read, written } = this.encoder.encodeInto(text, this.bytes.subarray(this.length));
    if (read < text.length) throw new BackupRefused('tooMuchKept');
    this.length += written;
  }
}

/** Checks all of a file but the games' own fields and moves, or throws BackupRefused. It pauses between items. */
export async function openBackup(bytes: Uint8Array, pause: () => Promise<void>): Promise<Backup> {
  checkBackupSize(bytes.length);
  if (bytes.length === 0) throw new BackupRefused('empty');
  const envelope = parseJson(bytes);
  if (!v.is(v.object({ backup: v.literal(NAME) }), envelope)) throw new BackupRefused('notBackup');
  if (!v.is(envelopeSchema, envelope)) throw new BackupRefused('damaged');
  const { format, contents, checksum, sortedKeys } = envelope;
  if (format > SAVE_FORMAT) throw new BackupRefused('newer');
  await pause();
  if (!v.is(contentsSchema, contents)) throw new BackupRefused('damaged');
  const names = sortedKeys ? UNSORTED_LISTS.toSorted() : UNSORTED_LISTS;
  let hash = hashOf('');
  for (const name of names) {
    hash = hashOf(`${name === names[0] ? '{' : '],'}"${name}":[`, hash);
    for (const [index, item] of contents[name].entries()) {
      await pause();
      hash = hashOf((index > 0 ? ',' : '') + (sortedKeys ? sortedJson(item) : JSON.stringify(item)), hash);
    }
  }
  if (asChecksum(hashOf(']}', hash)) !== checksum) {
    const wasReordered = !sortedKeys && Object.keys(contents).join() !== names.join();
    throw new BackupRefused(wasReordered ? 'reordered' : 'damaged');
  }
  return { ...contents, games: contents.games.map((stored) => () => readGame(stored, format)) };
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    const beginning = new TextDecoder().decode(bytes.subarray(0, 200));
    const wasBackup = BEGINNING.test(beginning) || `{"backup":"${NAME}"`.startsWith(beginning);
    throw new BackupRefused(wasBackup ? 'cut' : 'notBackup');
  }
}

function readGame({ order, game }: { order: number; game: unknown }, format: number): OrderedGame {
  try {
    return { order, game: parseGame(game, format) };
  } catch {
    throw new BackupRefused('damaged');
  }
}
