// Back Up and Restore on a real folder. Each runs in a process of its own, so that the peak memory is its own.
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { createGame, newId } from '../../src/game/game';
import type { Move } from '../../src/engine/notation';
import { diskFiles } from '../../src/host/node/disk-files';
import { readRecord } from '../../src/record/read';
import { writeEnvelope } from '../../src/store/envelope';
import { inBatches } from '../../src/store/storage';
import { outcomesOf, resultName } from '../../src/store/result-name';
import { saveFileFor } from '../../src/store/save-file';
import { storeGame } from '../../src/store/save-format';

/** The last two come near the limit of 50 MB, by the longest games and by the most. */
const CASES = [
  { games: 3000, moves: 200 },
  { games: 3000, moves: 2000 },
  { games: 850, moves: 20_000 },
  { games: 34_000, moves: 200 },
];

const JOB = 'out/bench/backup-job.cjs';

/** Shelves games that were each dealt and played, with their results. */
async function fill(root: string, games: number, length: number): Promise<void> {
  const { layout, moves } = readRecord(await fs.readFile('test/fixtures/won.txt', 'utf8'));
  // A transfer and its reverse are legal any number of times after the fourth move of won.txt.
  const shuttle = Array.from({ length: length - 4 }, (_, index): Move => (index % 2 ? 'de' : 'ed'));
  const model = {
    ...createGame({ layout, kind: 'easy' }, [...moves.slice(0, 4), ...shuttle]),
    startedAt: Date.now(),
  };
  const stored = storeGame(model);
  const files = diskFiles(root);
  await inBatches([...Array(games).keys()], async (order) => {
    const game = { ...model, id: newId() };
    await files.write(
      saveFileFor('shelf', game, order).path,
      writeEnvelope('game', { ...stored, id: game.id }),
    );
    for (const outcome of outcomesOf(game))
      await files.write(`results/${resultName(outcome, Date.now())}`, new Uint8Array());
  });
}

export async function benchBackups(): Promise<void> {
  await build({ entryPoints: ['tools/bench/backup-job.ts'], outfile: JOB, bundle: true, platform: 'node' });
  for (const { games, moves } of CASES) {
    const root = await fs.mkdtemp(path.join(os.tmpdir(), 'count-bench-'));
    const backup = path.join(root, 'backup.json');
    const run = (job: string, folder: string): string =>
      execFileSync(process.execPath, [JOB, job, path.join(root, folder), backup], {
        encoding: 'utf8',
      }).trim();
    try {
      await fill(path.join(root, 'old'), games, moves);
      const backedUp = run('backUp', 'old');
      const megabytes = (await fs.stat(backup)).size / 2 ** 20;
      console.log(`  ${games} games of ${moves} moves, ${megabytes.toFixed(1)} MB`);
      console.log(`    Back Up: ${backedUp}`);
      console.log(`    Restore: ${run('restore', 'new')}`);
    } finally {
      await fs.rm(root, { recursive: true });
    }
  }
}
