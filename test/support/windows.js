// The real session over stand-ins for the editor, the disk and the worker. It needs no test runner.
import { createApp } from '../../src/app';
import { createGame } from '../../src/game/game';
import { DEFAULT_SETTINGS } from '../../src/protocol/table-view';
import { readRecord } from '../../src/record/read';
import { FileStore } from '../../src/store/file-store';
import { runJob } from '../../src/worker/jobs';
import { MemoryFiles } from './memory-files';

const TEST_SETTINGS = { ...DEFAULT_SETTINGS, difficulty: 'easy', animationSpeed: 'fast' };

/**
 * The real worker's jobs on this thread. Like the worker, it answers later, and can be stopped until then.
 * `solve` stands in for that one job, and `others` for any by name: each gets the input, and may reject or never settle.
 */
export function inlineSolver(solve, others = {}) {
  const standIns = { solve, ...others };
  const solver = { jobs: [], asked: 0 };
  solver.startThread = async (onReport, onCrash) => {
    let timer;
    const run = async (job) => {
      const standIn = standIns[job.name];
      if (standIn) onReport({ result: await standIn(job.input) });
      else runJob(job, (report) => onReport(structuredClone(report)));
    };
    const send = (job) => {
      solver.jobs.push(job.name);
      if (job.name === 'solve') solver.asked++;
      timer = setTimeout(() => run(job).catch(onCrash));
    };
    return { send, stop: () => clearTimeout(timer) };
  };
  return solver;
}

/** One key of the editor's global state, which holds JSON. */
function stateValue(value) {
  const state = {
    value,
    get: () => state.value,
    set: async (next) => {
      state.value = JSON.parse(JSON.stringify(next));
    },
  };
  return state;
}

/** The synced key, with its copy that stays on the machine. */
export const memoryValue = (value) => Object.assign(stateValue(value), { copy: stateValue() });

/** `settings` is read at each use, so a test may change it. `editor` replaces any of the editor's stand-ins. */
export function openWindow({
  files = new MemoryFiles(),
  solver = inlineSolver(),
  synced = memoryValue(),
  settings = {},
  editor = {},
} = {}) {
  const heard = { troubles: [], faults: [], sheets: [], copied: [] };
  const store = new FileStore(files, (trouble) => heard.troubles.push(trouble.kind));
  const app = createApp({
    store,
    synced,
    startThread: solver.startThread,
    settings: () => ({ ...TEST_SETTINGS, ...settings }),
    editor: {
      showBoard: async (sheet) => {
        if (sheet) heard.sheets.push(sheet);
      },
      pick: async () => undefined,
      copy: (text) => heard.copied.push(text),
      ...editor,
    },
    onFault: (error) => heard.faults.push(error),
  });
  const close = () => {
    app.session.dispose();
    store.dispose();
  };
  return { ...app, ...heard, files, solver, synced, close };
}

/** Puts a record's game on the table, without the words of an import. */
export function putOnTable(session, text) {
  const { layout, moves, number } = readRecord(text);
  return session.games.replace('new', () => createGame({ layout, number, kind: 'imported' }, moves));
}
