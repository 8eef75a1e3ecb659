import { numberedLayout } from '../../src/engine/layout';
import { legalMoves } from '../../src/engine/moves';
import { createGame, linesOf, positionOf, withStep } from '../../src/game/game';
import { checksumOf } from '../../src/store/envelope';
import { won, wonUpTo } from '../support/games';
import { openSession, sessionAt } from '../support/sessions';

/** The winning line of won.txt, without the kings that go home by themselves. */
export const line = won.moves.slice(0, -8);

export const bytesOf = (text) => new TextEncoder().encode(text);
export const textOf = (bytes) => new TextDecoder().decode(bytes);

/** A file with a true checksum, whatever it holds. */
export const sealed = (field, contents, heading) =>
  bytesOf(JSON.stringify({ ...heading, checksum: checksumOf(contents), [field]: contents }));

export async function playedTo(count, options) {
  const session = await sessionAt(wonUpTo(0), options);
  await session.playAll(line.slice(0, count));
  return session;
}

/** The record that a new window opens with. */
export const reopened = (files) => openSession({ files: files.shared() }).record();

/** The lines of each kept game, as a new window finds them. */
export async function keptLines(files) {
  const games = await openSession({ files: files.shared() }).store.all();
  return games.map((game) => linesOf(game).map((moves) => moves.join(' ')));
}

export const legalIn = (game) => legalMoves(positionOf(game));

export const playAny = (session) => session.play([legalIn(session.games.current)[0]]);

/** Deals a numbered game and makes one move in it. */
export async function begin(session, number) {
  await session.newGame(number);
  await playAny(session);
  return session.games.current;
}

export async function dealUntouched(session, count) {
  for (let number = 1; number <= count; number++) await session.newGame(1000 + number);
}

/** Wins the layout of won.txt as a game that counts in the statistics. */
export async function win(session, setup = { kind: 'easy' }) {
  await session.games.replace('new', () => createGame({ layout: won.layout, ...setup }));
  await session.play(line.slice(0, 1));
  await session.play(line.slice(1));
  return session.games.current;
}

export function gameWithOneMove(number, setup) {
  const game = createGame({ layout: numberedLayout(number), number, kind: 'shuffle', ...setup });
  return withStep(game, [legalIn(game)[0]], 'person');
}

/** The events that count in the statistics, in order. */
export async function counted(session) {
  const { results } = await session.store.history();
  return results.filter(({ event, cleared }) => event !== 'dealt' && !cleared).map(({ event }) => event);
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
