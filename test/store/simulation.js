// Windows on one folder, whose file calls and timers run in a seeded random order, with faults and kills.
import { seededRandom } from '../../src/engine/random';
import { withWholeWrites } from '../../src/store/storage';

/** The chance at each step that another window's calls get their turn. A low one makes long stalls. */
const SWITCH_CHANCES = [0.02, 0.2, 0.9];
const FAULT_CHANCES = [0, 0.01, 0.08];
const KILL_CHANCE = 0.004;
const CLOCK_JUMP_CHANCE = 0.003;
const TIMER_CHANCE = 0.1;
const DAY_MS = 86_400_000;

export class Simulation {
  #calls = [];
  #timers = new Set();
  #now = Date.UTC(2026, 0, 1);
  #running;

  constructor(seed, disk) {
    this.random = seededRandom(seed);
    this.disk = disk;
    this.switchChance = this.pick(SWITCH_CHANCES);
    this.faultChance = this.pick(FAULT_CHANCES);
  }

  pick(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  /** The disk as one window sees it. Each call waits for its turn, and a write takes three. */
  filesFor(window) {
    const { disk } = this;
    const turn = () =>
      new Promise((resolve, reject) => {
        if (!window.killed) this.#calls.push({ window, resolve, reject });
      });
    /** The call may fail before it has its effect, or after. */
    const call =
      (name) =>
      async (...args) => {
        await turn();
        const result = await disk[name](...args);
        await turn();
        return result;
      };
    return withWholeWrites({
      list: (folder) =>
        call('list')(folder).catch((error) => (this.random() < 0.5 ? [] : Promise.reject(error))),
      read: call('read'),
      rename: call('rename'),
      remove: call('remove'),
      async write(path, bytes) {
        await turn();
        disk.put(path, bytes.subarray(0, bytes.length / 2));
        await turn();
        // A file that was deleted or moved while it was open does not come back.
        if (disk.files.has(path)) disk.put(path, bytes);
        await turn();
      },
    });
  }

  /** Runs until no window has anything left to do. `onKill` gets each window that is killed. */
  async run(start, { isBusy, onKill }) {
    const restoreGlobals = this.#takeOverGlobals();
    try {
      start();
      for (;;) {
        await new Promise(setImmediate);
        if (!isBusy()) break;
        this.#step(onKill);
      }
    } finally {
      restoreGlobals();
    }
  }

  #step(onKill) {
    this.#now += Math.floor(this.random() * 1.1);
    if (this.random() < CLOCK_JUMP_CHANCE) {
      this.#now += this.pick([-DAY_MS, DAY_MS]);
    }
    if (this.#timers.size > 0 && (this.#calls.length === 0 || this.random() < TIMER_CHANCE)) {
      const timer = this.pick([...this.#timers]);
      this.#timers.delete(timer);
      timer.callback();
      return;
    }
    if (this.#calls.length === 0) throw new Error('A window is waiting, but for nothing.');
    const ofRunning = this.#calls.filter(({ window }) => window === this.#running);
    const switches = ofRunning.length === 0 || this.random() < this.switchChance;
    const call = this.pick(switches ? this.#calls : ofRunning);
    this.#running = call.window;
    this.#calls.splice(this.#calls.indexOf(call), 1);
    if (this.faultChance > 0 && this.random() < KILL_CHANCE) {
      call.window.killed = true;
      this.#calls = this.#calls.filter(({ window }) => !window.killed);
      onKill(call.window);
    } else if (this.random() < this.faultChance) {
      call.reject(new Error('EIO'));
    } else {
      call.resolve();
    }
  }

  /** Timers, the clock and new ids all follow the seed, so that a failure can be run again. */
  #takeOverGlobals() {
    const { setTimeout, clearTimeout } = globalThis;
    const { now } = Date;
    globalThis.setTimeout = (callback) => {
      const timer = { callback };
      this.#timers.add(timer);
      return timer;
    };
    globalThis.clearTimeout = (timer) => this.#timers.delete(timer);
    Date.now = () => this.#now;
    const eightDigits = () =>
      Math.floor(this.random() * 2 ** 32)
        .toString(16)
        .padStart(8, '0');
    crypto.randomUUID = () => eightDigits() + eightDigits();
    return () => {
      Object.assign(globalThis, { setTimeout, clearTimeout });
      Date.now = now;
      delete crypto.randomUUID;
    };
  }
}
