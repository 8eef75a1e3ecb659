// The session over a real folder and the real worker, with no editor around it.
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { DEFAULT_SETTINGS } from '../../src/protocol/table';
import { newGame } from '../../src/session/features/games';
import { importRecord } from '../../src/session/features/records';
import type { Move } from '../../src/engine/notation';
import { newId } from '../../src/game/game';
import { nodeThread } from '../../src/host/node/thread';
import { readRecord } from '../../src/record/read';
import { writeRecord } from '../../src/record/record';
import { Session } from '../../src/session/session';
import type { Files } from '../../src/store/files';
import { ResultFolder } from '../../src/store/result-folder';
import { RECENT_GAMES } from '../../src/store/game-folder';
import { FileStore } from '../../src/store/file-store';
import { timing } from '../measure';

const SETTINGS = { ...DEFAULT_SETTINGS, difficulty: 'easy' } as const;

function diskFiles(root: string): Files {
  const at = (name: string): string => path.join(root, name);
  const withFolder = (name: string): Promise<string> =>
    fs.mkdir(path.dirname(at(name)), { recursive: true }).then(() => at(name));
  return {
    list: (folder) => fs.readdir(at(folder)).catch(() => []),
    read: (name) => fs.readFile(at(name)).catch(() => undefined),
    write: async (name, bytes) => fs.writeFile(await withFolder(name), bytes),
    rename: async (from, to) => fs.rename(at(from), await withFolder(to)),
    remove: (name) => fs.rm(at(name), { force: true }),
    modifiedAt: async (name) => (await fs.stat(at(name))).mtimeMs,
  };
}

export async function withSession(work: (session: Session, files: Files) => Promise<void>): Promise<void> {
  const root = await fs.mkdtemp(path.join(os.tmpdir(), 'count-bench-'));
  const files = diskFiles(root);
  const store = new FileStore(files, console.error);
  const session = new Session({
    store,
    startThread: nodeThread(path.resolve('dist/solver.js')),
    settings: () => SETTINGS,
    showBoard: () => Promise.resolve(),
    onFault: console.error,
  });
  // As if a board were open.
  session.setAttention({ visible: true, focused: true });
  session.presenter.listen(() => session.presenter.snapshot());
  try {
    await work(session, files);
  } finally {
    session.dispose();
    store.dispose();
    await fs.rm(root, { recursive: true });
  }
}

export async function timed<T>(samples: number[], work: () => Promise<T>): Promise<T> {
  const began = performance.now();
  const result = await work();
  samples.push(performance.now() - began);
  return result;
}

export { benchHints } from './hints';

export async function benchSaves(): Promise<void> {
  const { layout, moves } = readRecord(await fs.readFile('test/fixtures/won.txt', 'utf8'));
  /** A transfer and its reverse, which are legal any number of times after the line's fourth move. */
  const shuttle = (count: number): Move[] =>
    Array.from({ length: count }, (_, index) => (index % 2 ? 'de' : 'ed'));

  const measure = (finished: number, length: number): Promise<void> =>
    withSession(async (session, files) => {
      // What that many won games leave behind: three results each, and the saves of the last twenty.
      const results = new ResultFolder(files);
      for (let at = 1; at <= finished; at++) {
        const game = newId();
        for (const event of ['dealt', 'played', 'won'] as const)
          results.add({ game, event, kind: 'easy', number: at, at });
      }
      await results.flush();
      for (let game = 0; game < Math.min(finished, RECENT_GAMES); game++) {
        await importRecord(session, writeRecord({ layout, moves: moves.slice(0, -9) }));
        await session.games.play(moves.slice(-9, -8));
      }
      const dealing: number[] = [];
      await timed(dealing, () => newGame(session));
      await importRecord(
        session,
        writeRecord({ layout, moves: [...moves.slice(0, 4), ...shuttle(length - 4)] }),
      );
      const samples: number[] = [];
      for (const move of shuttle(200)) await timed(samples, () => session.games.play([move]));
      console.log(
        `  after ${finished} finished games, in a game of ${length} moves: a saved move takes ${timing(samples)}; New Game ${dealing[0].toFixed(0)} ms`,
      );
    });

  for (const [finished, length] of [
    [10, 200],
    [10_000, 200],
    [10, 2000],
  ])
    await measure(finished, length);
}
