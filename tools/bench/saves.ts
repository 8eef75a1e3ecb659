// Saved moves and the commands that look through the saves, on a real folder with years of play in it.
import fs from 'node:fs/promises';
import { numberedLayout } from '../../src/engine/layout';
import { legalMoves } from '../../src/engine/moves';
import type { Move } from '../../src/engine/notation';
import { createGame, newId, positionOf, withStep, type Game } from '../../src/game/game';
import { reopen } from '../../src/features/play/choose-games';
import type { Outcome } from '../../src/game/results';
import { readRecord } from '../../src/record/read';
import type { Session } from '../../src/session/session';
import { FileStore } from '../../src/store/file-store';
import { inBatches, type Files } from '../../src/store/storage';
import { RECENT_GAMES } from '../../src/store/game-folder';
import { outcomesOf, resultName } from '../../src/store/result-name';
import { saveFileFor } from '../../src/store/save-file';
import { writeSave } from '../../src/store/save-format';
import { timing } from '../measure';
import { timed, withSession } from './session';

const MOVES_TIMED = 200;
const TIMES_EACH_COMMAND = 20;
const ABANDONED_AFTER_MOVES = 30;

const CASES = [
  { finished: 10, abandoned: 30, length: 200 },
  { finished: 10_000, abandoned: 2000, length: 200 },
  { finished: 10, abandoned: 30, length: 2000 },
];

/** A transfer and its reverse, which are legal any number of times after the fourth move of won.txt. */
const shuttle = (count: number): Move[] =>
  Array.from({ length: count }, (_, index) => (index % 2 ? 'de' : 'ed'));

function abandonedGame(number: number): Game {
  let game = createGame({ layout: numberedLayout(number), number, kind: 'shuffle' });
  while (game.cursor < ABANDONED_AFTER_MOVES) {
    const move = legalMoves(positionOf(game)).at(0);
    if (!move) break;
    game = withStep(game, [move], 'person');
  }
  return game;
}

function finishedOutcomes(number: number): Outcome[] {
  const game = newId();
  const events = ['dealt', 'played', 'won'] as const;
  return events.map((event) => ({ game, event, kind: 'easy', number, at: Date.now() }));
}

/** Writes what that much play leaves behind, and gives the abandoned games' ids, oldest first. */
async function fill(files: Files, finished: number, abandoned: number): Promise<string[]> {
  const games = Array.from({ length: abandoned }, (_, index) => abandonedGame(index + 1));
  const wins = Array.from({ length: finished }, (_, index) => finishedOutcomes(index + 1));
  const outcomes = [...wins.flat(), ...games.flatMap(outcomesOf)];
  await inBatches([...outcomes.entries()], ([order, outcome]) =>
    files.write(`results/${resultName(outcome, order)}`, new Uint8Array()),
  );
  await inBatches([...games.entries()], ([order, game]) => {
    const folder = order < abandoned - RECENT_GAMES ? 'shelf' : 'games';
    return files.write(saveFileFor(folder, game, order).path, writeSave(game));
  });
  return games.map(({ id }) => id);
}

async function timeMoves(session: Session, length: number): Promise<string> {
  const { layout, moves } = readRecord(await fs.readFile('test/fixtures/won.txt', 'utf8'));
  const opening = [...moves.slice(0, 4), ...shuttle(length - 4)];
  await session.games.replace('new', () => createGame({ layout, kind: 'imported' }, opening));
  const samples: number[] = [];
  for (const move of shuttle(MOVES_TIMED)) await timed(samples, () => session.games.play([move]));
  return timing(samples);
}

async function timeCommand(name: string, command: (round: number) => Promise<unknown>): Promise<void> {
  const samples: number[] = [];
  for (let round = 0; round < TIMES_EACH_COMMAND; round++) await timed(samples, () => command(round));
  const first = samples[0].toFixed(0);
  const slowest = Math.max(...samples).toFixed(0);
  console.log(`    ${name}: ${timing(samples)}; the first ${first} ms, the slowest ${slowest} ms`);
}

async function timeCommands(session: Session, files: Files, ids: string[]): Promise<void> {
  const { store, games } = session;
  await timeCommand('Recent Games…', () => games.inTurn(() => Promise.all([store.recent(), store.older(1)])));
  await timeCommand('Daily Game', () => session.dispatch('dailyGame'));
  await timeCommand('reopening an old game', (round) => reopen(session, ids[round], 'resume'));
  await timeCommand('New Game', () => session.dispatch('newGame'));
  await timeCommand('reading the history in a new window', () =>
    new FileStore(files, console.error).history(),
  );
}

export async function benchSaves(): Promise<void> {
  for (const { finished, abandoned, length } of CASES) {
    await withSession(async (session, files) => {
      const ids = await fill(files, finished, abandoned);
      console.log(`  after ${finished} finished and ${abandoned} abandoned games`);
      if (length === MOVES_TIMED) await timeCommands(session, files, ids);
      console.log(`    a saved move in a game of ${length} moves: ${await timeMoves(session, length)}`);
    });
  }
}
