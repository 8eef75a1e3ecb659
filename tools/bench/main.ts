// Prints the figures in docs/figures.md. Name parts to run only those: solver, review, lines, hints, short, levels, records, saves, progress, backups, editor.
import { parseArgs } from 'node:util';
import { machine } from '../measure';
import { benchBackups } from './backups';
import { benchHints } from './hints';
import { benchLevels } from './levels';
import { benchProgress } from './progress';
import { benchRecords } from './records';
import { benchReview } from './review';
import { benchSaves } from './saves';
import { benchShortGames } from './short';
import { benchLines, benchSolver } from './solver';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    first: { type: 'string', default: '100001' },
    games: { type: 'string', default: '500' },
    ms: { type: 'string', default: '10000' },
    baseline: { type: 'string' },
  },
});

// The solver goes first, and the browser's driver is loaded last, so that the process's peak memory is its own.
const parts: Record<string, () => void | Promise<void>> = {
  solver: () => benchSolver(Number(values.first), Number(values.games), Number(values.ms)),
  review: () => benchReview(Number(values.ms), values.baseline),
  lines: benchLines,
  hints: benchHints,
  short: benchShortGames,
  levels: benchLevels,
  records: benchRecords,
  saves: benchSaves,
  progress: benchProgress,
  backups: benchBackups,
  editor: async () => (await import('./editor.mjs')).benchEditor(),
};
const unknown = positionals.find((name) => !(name in parts));
if (unknown)
  throw new Error(`There is no part "${unknown}". The parts are: ${Object.keys(parts).join(', ')}.`);

console.log(machine());
for (const [name, bench] of Object.entries(parts)) {
  if (positionals.length && !positionals.includes(name)) continue;
  console.log(`\n${name}`);
  await bench();
}
