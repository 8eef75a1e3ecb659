// One window on a folder of saves: Home, and then moves in a level. The global state lies beside the saves.
import fs from 'node:fs/promises';
import path from 'node:path';
import { legalMoves } from '../../src/engine/moves';
import { bestLine } from '../../src/features/levels/level-search';
import { diskFiles } from '../../src/host/node/disk-files';
import { processorMs, sum, timing } from '../measure';
import { sessionOver } from './session';

const MOVES_TIMED = 200;
const GAMES_TIMED = 20;

async function costOf(work: () => Promise<unknown>): Promise<number> {
  const began = processorMs();
  await work();
  return processorMs() - began;
}

async function main(root: string): Promise<void> {
  const state = path.join(root, 'state.json');
  const stored = await fs.readFile(state, 'utf8').catch(() => undefined);
  const { session, synced, close } = sessionOver(diskFiles(root), stored && JSON.parse(stored));
  session.timeZone = 'Europe/Moscow';
  const home = await costOf(() => session.request('home', undefined));
  const rest = await costOf(() => session.request('statistics', undefined));
  const [deals, firstMoves]: number[][] = [[], []];
  while (deals.length < GAMES_TIMED) {
    deals.push(await costOf(() => session.request('shortGame', undefined)));
    const moves = legalMoves(session.activity.position!).slice(0, 1);
    // The second request waits for the summary, which is brought up to date after the move is drawn.
    firstMoves.push(
      await costOf(() =>
        session.request('play', { moves }).then(() => session.request('progress', undefined)),
      ),
    );
  }
  await session.request('level', 60);
  const [move] = bestLine(session.activity.position!)!;
  const moves: number[] = [];
  while (moves.length < MOVES_TIMED) {
    moves.push(await costOf(() => session.request('play', { moves: [move] })));
    moves.push(await costOf(() => session.request('undo', undefined)));
  }
  await session.request('home', undefined);
  await session.request('progress', undefined);
  const summary = JSON.stringify(synced.get());
  await fs.writeFile(state, summary);
  close();
  const mean = (sum(moves) / moves.length).toFixed(1);
  const lines = [
    `the first Home: ${home.toFixed(0)} ms; reading the rest, for Statistics: ${rest.toFixed(0)} ms`,
    `the next short game: ${timing(deals)}`,
    `its first move, and counting the game: ${timing(firstMoves)}`,
    `a level's move: ${timing(moves)}; mean ${mean} ms`,
    `the summary: ${summary.length} bytes`,
  ];
  for (const line of lines) console.log(`      ${line}`);
}

void main(process.argv[2]);
