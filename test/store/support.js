import { numberedLayout } from '../../src/engine/layout';
import { legalMoves } from '../../src/engine/moves';
import { GameController } from '../../src/game/controller';
import { createGame, linesOf, movesMade, positionOf, withStep } from '../../src/game/game';
import { writeRecord } from '../../src/record/record';
import { checksumOf } from '../../src/store/envelope';
import { FileStore } from '../../src/store/file-store';
import { won } from '../support/games';
import { afterEveryTest } from '../support/hooks';
import { MemoryFiles } from '../support/memory-files';

const stores = [];
afterEveryTest(() => {
  for (const store of stores.splice(0)) store.dispose();
});

const numbered = (number) => ({ layout: numberedLayout(number), number, kind: 'easy' });

/** One window's store and game, with no window around them. */
export function storeWindow({ files = new MemoryFiles() } = {}) {
  const troubles = [];
  const changes = [];
  const store = new FileStore(files, ({ kind }) => troubles.push(kind));
  const games = new GameController(
    store,
    async () => numbered(999),
    (change) => changes.push(change),
    () => false,
  );
  store.listen(({ kind }) => kind === 'changed' && games.refresh());
  stores.push(store);
  return {
    files,
    store,
    games,
    troubles,
    changes,
    refresh: () => games.refresh(),
    play: (moves) => games.play(moves),
    async playAll(moves) {
      for (const move of moves) await games.play([move]);
    },
    newGame: (number) => games.replace('new', () => createGame(numbered(number))),
    /** Imports the first moves of won.txt. */
    importWon: (count) =>
      games.replace('new', () =>
        createGame({ layout: won.layout, kind: 'imported' }, won.moves.slice(0, count)),
      ),
    reopen: (id) => games.replace('resume', () => store.find({ id })),
    moves: () => movesMade(games.current),
    async record() {
      const game = await games.refresh();
      return writeRecord({ ...game, moves: movesMade(game) });
    },
  };
}

/** The winning line of won.txt, without the kings that go home by themselves. */
export const line = won.moves.slice(0, -8);

export const bytesOf = (text) => new TextEncoder().encode(text);
export const textOf = (bytes) => new TextDecoder().decode(bytes);

/** A file with a true checksum, whatever it holds. */
export const sealed = (field, contents, heading) =>
  bytesOf(JSON.stringify({ ...heading, checksum: checksumOf(contents), [field]: contents }));

export async function playedTo(count, options) {
  const window = storeWindow(options);
  await window.importWon(0);
  await window.playAll(line.slice(0, count));
  return window;
}

/** The record that a new window opens with. */
export const reopened = (files) => storeWindow({ files: files.shared() }).record();

/** The lines of each kept game, as a new window finds them. */
export async function keptLines(files) {
  const games = await storeWindow({ files: files.shared() }).store.all();
  return games.map((game) => linesOf(game).map((moves) => moves.join(' ')));
}

export const legalIn = (game) => legalMoves(positionOf(game));

export const playAny = (window) => window.play([legalIn(window.games.current)[0]]);

/** Deals a numbered game and makes one move in it. */
export async function begin(window, number) {
  await window.newGame(number);
  await playAny(window);
  return window.games.current;
}

export async function dealUntouched(window, count) {
  for (let number = 1; number <= count; number++) await window.newGame(1000 + number);
}

/** Begins enough games to push older ones out of the recent ones. */
export async function beginMany(window, count) {
  for (let number = 1; number <= count; number++) await begin(window, 2000 + number);
}

/** Wins the layout of won.txt as a game that counts in the statistics. */
export async function win(window, setup = { kind: 'easy' }) {
  await window.games.replace('new', () => createGame({ layout: won.layout, ...setup }));
  await window.play(line.slice(0, 1));
  await window.play(line.slice(1));
  return window.games.current;
}

export function gameWithOneMove(number, setup) {
  const game = createGame({ layout: numberedLayout(number), number, kind: 'shuffle', ...setup });
  return withStep(game, [legalIn(game)[0]], 'person');
}

/** The events that did not come cleared, in order and each once. */
export async function counted(window) {
  const { results } = await window.store.history();
  const events = results.filter(({ event, cleared }) => event !== 'dealt' && !cleared);
  return [...new Map(events.map(({ game, event }) => [game + event, event])).values()];
}

export const YEAR_MS = 365 * 86_400_000;

export async function withClockAhead(ms, work) {
  const now = Date.now;
  Date.now = () => now() + ms;
  try {
    return await work();
  } finally {
    Date.now = now;
  }
}

/** Makes listings of a folder come back empty, as a failed one does through `workspace.fs`. */
export function blindTo(files, folder, times = Infinity) {
  const list = files.list.bind(files);
  let left = times;
  files.list = async (name) => (name === folder && left-- > 0 ? [] : list(name));
  return files;
}
