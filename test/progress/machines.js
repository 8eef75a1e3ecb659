// Machines with the real store and the real model of progress. Their games are only results, so thousands are cheap.
import assert from 'node:assert/strict';
import { Progress } from '../../src/progress/progress';
import { FileStore } from '../../src/store/file-store';
import { resultName } from '../../src/store/result-name';
import { MemoryFiles } from '../support/memory-files';
import { memoryValue } from '../support/windows';

/** Settings Sync replaces the local value with the remote one. */
export const sync = (from, to) => (to.value = structuredClone(from.value));

export const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

export const range = (length) => Array.from({ length }, (_, index) => index);

export class Machine {
  files = new MemoryFiles();

  constructor(synced = memoryValue()) {
    this.synced = synced;
    this.openWindow();
  }

  openWindow() {
    this.store?.dispose();
    this.store = new FileStore(this.files, ({ kind }) => assert.fail(kind));
    this.progress = new Progress({ store: this.store, timeZone: 'UTC' }, this.synced, assert.ifError);
  }

  /** The folder of saves is deleted, and the global state stays. */
  reinstall() {
    this.files = new MemoryFiles();
    this.openWindow();
  }

  /** Leaves the results of these games as play would, and then looks at them. `win` is "won", "helped" or nothing. */
  async play(games) {
    await this.progress.read();
    for (const { id, kind = 'easy', number = 1, date, win, isBegun, at = Date.now() } of games) {
      for (const event of [!isBegun && 'played', win].filter(Boolean)) {
        const name = resultName({ game: id, event, kind, number, date, at }, this.store.orderAfter(at));
        this.files.put(`results/${name}`, new Uint8Array());
      }
    }
    this.openWindow();
    await this.progress.read();
  }

  async tally(kind = 'all') {
    return (await this.progress.read()).tallies.find((tally) => tally.kind === kind);
  }

  /** Played, won unaided and won with help. */
  async counts(kind) {
    const { played, won, wonWithHelp } = await this.tally(kind);
    return [played, won, wonWithHelp];
  }

  /** A new machine, with only what Settings Sync would bring. */
  elsewhere() {
    return new Machine(memoryValue(structuredClone(this.synced.value)));
  }
}
