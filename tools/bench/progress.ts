// The first Home and a level's move, after ten years of daily play. Each window is a process of its own.
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { startOf } from '../../src/features/levels/level';
import { numberedLevel } from '../../src/features/levels/level-catalogue';
import { bestLine } from '../../src/features/levels/level-search';
import { DAY_MS, dateAt } from '../../src/game/dates';
import { newId } from '../../src/game/game';
import { diskFiles } from '../../src/host/node/disk-files';
import { writeEntries } from '../../src/store/journal-format';
import { resultName } from '../../src/store/result-name';
import { inBatches } from '../../src/store/storage';

const DAYS = 3653;
const JOB = 'out/bench/progress-job.cjs';

/** Each day has its level, its game and some short games. Two games in three are won. */
async function fill(root: string, shortsADay: number): Promise<void> {
  const times = Array.from({ length: DAYS }, (_, day) => Date.now() - (DAYS - day) * DAY_MS);
  const steps = bestLine(startOf(numberedLevel(60)))!.map((move) => [move]);
  const journals = {
    levels: (level: string) => ({ level, transfers: 4, star: true, late: false, tries: 2 }),
    levellines: (level: string) => ({
      level,
      steps,
      cursor: steps.length,
      shown: false,
      tries: 2,
      begunOn: level,
    }),
  };
  const files = diskFiles(root);
  for (const [name, valueOf] of Object.entries(journals)) {
    const entries = times.map((at) => ({
      id: newId(),
      order: at,
      at,
      key: dateAt(at),
      value: valueOf(dateAt(at)),
    }));
    for (const tag of ['a', 'b'])
      await files.write(`journal/${name}-${times.at(-1)}-${tag}.json`, writeEntries(entries));
  }
  const names = times.flatMap((at, day) =>
    Array.from({ length: 1 + shortsADay }, (_, index) => {
      const game = { game: newId(), number: 1 + ((day * shortsADay + index) % 3000), at };
      const outcome = index
        ? ({ ...game, kind: 'short' } as const)
        : ({ ...game, kind: 'daily', date: dateAt(at) } as const);
      const events = (['dealt', 'played', 'won'] as const).slice(index ? 1 : 0, (day + index) % 3 ? 3 : 2);
      return events.map((event, step) => resultName({ ...outcome, event }, at + 10 * index + step));
    }).flat(),
  );
  await fs.mkdir(path.join(root, 'results'));
  await inBatches(names, (name) => fs.writeFile(path.join(root, 'results', name), ''));
}

export async function benchProgress(): Promise<void> {
  await build({ entryPoints: ['tools/bench/progress-job.ts'], outfile: JOB, bundle: true, platform: 'node' });
  for (const shortsADay of [0, 9]) {
    const root = await fs.mkdtemp(path.join(os.tmpdir(), 'count-bench-'));
    try {
      await fill(root, shortsADay);
      console.log(
        `  ten years of the daily level, the daily game and ${shortsADay} short games, in processor time`,
      );
      for (const name of ['with no summary yet', 'on any later day']) {
        console.log(
          `    ${name}\n${execFileSync(process.execPath, [JOB, root], { encoding: 'utf8' }).trimEnd()}`,
        );
      }
    } finally {
      await fs.rm(root, { recursive: true });
    }
  }
}
