import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { movesMade } from '../../src/game/game';
import { useBundle } from '../../src/text/language';
import { afterEveryTest } from './hooks';
import { openWindow, putOnTable } from './windows';

export { inlineSolver } from './windows';

const WAIT_MS = 15_000;
const opened = [];

afterEveryTest(() => {
  const sessions = opened.splice(0);
  for (const session of sessions) session.close();
  assert.deepEqual(
    sessions.flatMap(({ faults }) => faults),
    [],
    'A fault was logged. A test that expects one takes it with takeFaults().',
  );
});

/** One window, with short ways to drive it. It is closed after the test, which fails if it has logged a fault. */
export function openSession(options) {
  const { session, records, ...parts } = openWindow(options);
  const snapshot = () => session.presenter.snapshot();
  const act = (action, argument) => session.request(action, argument);
  const offered = () => [...snapshot().buttons, ...snapshot().links].map(({ id }) => id);
  opened.push(session);
  return Object.assign(session, parts, {
    snapshot,
    /** As a command with an argument: it rejects with a refusal. */
    act,
    /** As a key, or a command with no argument: a refusal is told on the board. */
    ask: (action, argument) => session.showingRefusal(act(action, argument)),
    /** Clicks a button or a link, which must be on show. */
    click: (id) => {
      assert.ok(offered().includes(id), `"${id}" is not among ${offered()}`);
      return session.showingRefusal(act('press', id));
    },
    play: (moves, card) => act('play', { moves, card }),
    playOnBoard: (moves) => act('play', { moves, onBoard: true }),
    playAll: async (moves) => {
      for (const move of moves) await session.play([move]);
    },
    newGame: async (number) => {
      await act('newGame', number);
      return session.games.current;
    },
    importGame: async (text) => {
      await session.start();
      return putOnTable(session, text);
    },
    record: async () => {
      await session.start();
      return records.recordOnShow();
    },
    moves: () => movesMade(session.games.current),
    position: () => session.presenter.state.position,
    /** The message on show, in plain words. */
    caption: () => snapshot().caption?.text,
    /** The ids of the buttons, then of the links. */
    offered,
    filled: () => snapshot().buttons.find(({ filled }) => filled)?.id,
    place: (name) => snapshot().places.find((place) => place.name === name),
    tally: async (kind = 'all') => (await act('statistics')).find((tally) => tally.kind === kind),
    takeFaults: () => parts.faults.splice(0),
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

/** Waits for a condition, and fails with its text if it has not come in time. */
export async function eventually(probe) {
  const deadline = performance.now() + WAIT_MS;
  while (!(await probe())) {
    assert.ok(performance.now() < deadline, `This never came true: ${probe}`);
    await tick();
  }
}
