import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { closeSync, openSync, readSync } from 'node:fs';
import { readRecord, type ReplayedRecord } from '../record/read';
import { MAX_RECORD_BYTES } from '../record/record';
import { checkRecordFile } from '../record/text-checks';
import { messageOf } from '../text/language';

/**
 * Prints a JSON line for the record in each file. Each names the lines that were skipped.
 * A faulty file gets a line with its error, and the rest go on.
 */
export function reportOnFiles(files: readonly string[], report: (record: ReplayedRecord) => object): void {
  if (files.length === 0) throw new Error('Name at least one file.');
  for (const file of files) {
    try {
      const record = readRecordFile(readStart(file));
      console.log(JSON.stringify({ ...report(record), skipped: record.skipped }));
    } catch (error) {
      console.log(JSON.stringify({ error: messageOf(error), file }));
      console.error(`${file}: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
}

/** The file is UTF-8, unless its byte-order mark says otherwise. */
export function readRecordFile(bytes: Uint8Array): ReplayedRecord {
  checkRecordFile(bytes);
  return readRecord(legacyHookDecode(bytes));
}

/** Reads one byte past the limit and no more, so that a huge file or an endless pipe is refused at once. */
function readStart(file: string): Uint8Array {
  const bytes = new Uint8Array(MAX_RECORD_BYTES + 1);
  const handle = openSync(file, 'r');
  try {
    let filled = 0;
    while (filled < bytes.length) {
      const read = readSync(handle, bytes, filled, bytes.length - filled, null);
      if (read === 0) break;
      filled += read;
    }
    return bytes.subarray(0, filled);
  } finally {
    closeSync(handle);
  }
}
