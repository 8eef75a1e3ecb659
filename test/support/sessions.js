import { readFileSync } from 'node:fs';
import { movesMade } from '../../src/game/game';
import { DEFAULT_SETTINGS } from '../../src/protocol/table';
import { importRecord, recordOnShow } from '../../src/session/features/records';
import { Session } from '../../src/session/session';
import { FileStore } from '../../src/store/file-store';
import { useBundle } from '../../src/text/language';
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

const opened = [];
afterEach(() => {
  for (const session of opened.splice(0)) session.close();
});

/** One window: a session over a disk in memory. It is closed after the test. */
export function openSession({ files = new MemoryFiles(), solver = inlineSolver(), settings = {} } = {}) {
  const troubles = [];
  const faults = [];
  const sheets = [];
  const store = new FileStore(files, (trouble) => troubles.push(trouble.kind));
  const session = new Session({
    store,
    startThread: solver.startThread,
    settings: () => ({ ...TEST_SETTINGS, ...settings }),
    showBoard: async (sheet) => {
      if (sheet) sheets.push(sheet);
    },
    onFault: (error) => faults.push(error),
  });
  const act = (action, argument) => session.dispatch({ action, argument }, { strict: true });
  const snapshot = () => session.presenter.snapshot();
  opened.push(session);
  return Object.assign(session, {
    files,
    solver,
    troubles,
    faults,
    sheets,
    snapshot,
    /** Rejects with a refusal, as a command with an argument does. */
    act,
    /** Shows a refusal on the board, as a button does. */
    press: (action, argument) => session.dispatch({ action, argument }),
    play: (moves, card) => act('play', { moves, card }),
    playAll: async (moves) => {
      for (const move of moves) await session.play([move]);
    },
    newGame: async (number) => {
      await act('newGame', number);
      return session.games.current;
    },
    importGame: (text) => importRecord(session, text),
    record: () => recordOnShow(session),
    moves: () => movesMade(session.games.current),
    position: () => session.presenter.state.position,
    notice: () => snapshot().notice,
    offered: () => snapshot().notice?.offers?.map(({ action }) => action) ?? [],
    place: (name) => snapshot().places.find((place) => place.name === name),
    tally: async (kind = 'all') => (await act('statistics')).find((tally) => tally.kind === kind),
    close: () => {
      session.dispose();
      store.dispose();
    },
  });
}

export async function sessionAt(record, options) {
  const session = openSession(options);
  await session.importGame(record);
  return session;
}

export const russian = JSON.parse(readFileSync('l10n/bundle.l10n.ru.json', 'utf8'));

export function speakRussian() {
  beforeEach(() => useBundle(russian));
  afterEach(() => useBundle(undefined));
}

/** Lets timers and the inline solver run. */
export const tick = () => new Promise((resolve) => setTimeout(resolve, 3));

/** Waits for a condition. The test's own time limit ends a wait that is in vain. */
export async function eventually(probe) {
  while (!probe()) await tick();
}
