import { readFileSync } from 'node:fs';
import { movesMade, positionOf } from '../../src/game/game';
import { Session } from '../../src/session/session';
import { solve } from '../../src/solver/solve';
import { Store } from '../../src/store/store';
import { useBundle } from '../../src/text/language';
import { MemoryFiles } from './memory-files';

const DEFAULTS = {
  difficulty: 'easy',
  animationSpeed: 'fast',
  transferMarks: true,
  countYourself: false,
  squaredPiles: false,
  liveVerdict: false,
};

/** The real solver on this thread. Like the worker, it answers later and can be cancelled until then. */
export function inlineSolver(answer = ({ position, budgetMs }) => solve(position, budgetMs)) {
  let pending;
  const solver = {
    asked: 0,
    cancel: () => pending?.(),
    solve: (question) =>
      new Promise((resolve, reject) => {
        solver.cancel();
        solver.asked++;
        const timer = setTimeout(() => Promise.resolve(question).then(answer).then(resolve, reject));
        pending = () => resolve(clearTimeout(timer));
      }),
  };
  return solver;
}

/** One window: a session over a disk in memory. */
export function openSession({ files = new MemoryFiles(), solver = inlineSolver(), settings = {} } = {}) {
  const [troubles, faults] = [[], []];
  const keeper = new Store(files, (trouble) => troubles.push(trouble.kind));
  const session = new Session({
    keeper,
    solver,
    settings: () => ({ ...DEFAULTS, ...settings }),
    onFault: (error) => faults.push(error),
  });
  return Object.assign(session, {
    files,
    solver,
    troubles,
    faults,
    moves: () => movesMade(session.stage.scene.game),
    position: () => positionOf(session.stage.scene.game),
    notice: () => session.stage.snapshot().notice,
    place: (name) => session.stage.snapshot().places.find((place) => place.name === name),
    playAll: async (moves) => {
      for (const move of moves) await session.play([move]);
    },
    tally: async (kind = 'all') => (await session.statistics()).find((tally) => tally.kind === kind),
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

/** Results and changes are ordered by the clock, which must have moved on. */
export const tick = () => new Promise((resolve) => setTimeout(resolve, 3));
