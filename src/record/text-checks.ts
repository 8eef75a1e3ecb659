// What is refused before it is read.
import { MAX_RECORD_BYTES, RecordError } from './record';
import { causes, onLine } from './record-words';

/** Every backup has this key, wherever a formatter has put it. */
const BACKUP_KEY = /"backup"\s*:\s*"count-patience"/;

export function checkRecordSize(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES) throw new RecordError(causes.tooLarge());
}

function checkNoBackup(text: string): void {
  if (BACKUP_KEY.test(text)) throw new RecordError(causes.backup());
}

/** Refuses a file that is too large for a record, and as a backup if one of its ends shows it to be one. */
export function checkRecordFile(bytes: Uint8Array): void {
  if (bytes.length <= MAX_RECORD_BYTES) return;
  for (const end of [bytes.subarray(0, MAX_RECORD_BYTES), bytes.subarray(-MAX_RECORD_BYTES)]) {
    checkNoBackup(new TextDecoder().decode(end));
  }
  throw new RecordError(causes.tooLarge());
}

/** Refuses a backup, and a text that is too large to be a record. */
export function checkRecordText(text: string): void {
  checkNoBackup(text);
  // The cheap check first, so that a huge text is not encoded.
  checkRecordSize(text.length);
  checkRecordSize(new TextEncoder().encode(text).length);
}

/** Refuses what the wrong encoding leaves behind. Even a title matters, since it may say which way up the piles run. */
export function checkNothingGarbled(text: string): void {
  const at = text.search(/[\0\ufffd]/);
  if (at >= 0) throw new RecordError(onLine(text.slice(0, at).split(/\r\n?|\n/).length, causes.garbled()));
}
