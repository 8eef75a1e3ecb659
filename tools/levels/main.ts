// Makes and measures levels. The same arguments and --seed always give the same output.
//   breed [--steps N] [--par N]     fills the pool of candidates up to that par, in about eight minutes
//   candidates CHAPTER [--keep N]   the pool's best boards for each of a chapter's briefs
//   deep [--steps N]                breeds boards that turn on one idea, and lists the best for each kind of idea
//   daily                           writes the daily levels from the pool; with no options, the shipped ones
//   measure [CODE…]                 those boards, or the chapters' levels
// No solution is printed, so that whoever chooses can work a board out first.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { RANK_LETTERS, rankInColumn } from '../../src/engine/cards';
import { isTransfer } from '../../src/engine/notation';
import { seededRandom } from '../../src/engine/random';
import chapters from '../../src/features/levels/chapters.json';
import weeks from '../../src/features/levels/daily-levels.json';
import { levelOfCode, startOf } from '../../src/features/levels/level';
import { bestLine } from '../../src/features/levels/level-search';
import { blindCost } from './blind';
import { RANKS } from './boards';
import { CHAPTER_BRIEFS, meets } from './briefs';
import { chooseWeeks } from './daily';
import { breedDeep } from './deep';
import { statesOf } from './graph';
import { measure } from './measures';
import { CARDS_ON_SHOW, breed, firstOfEachPlot, type Candidate } from './pool';

const POOL_FILE = 'out/level-pool.json';
const DEEP_FILE = 'out/deep-levels.json';
const DAILY_FILE = 'src/features/levels/daily-levels.json';

const firstBook = chapters.slice(0, CHAPTER_BRIEFS.length).flat();

const readPool = (): Candidate[] => JSON.parse(readFileSync(POOL_FILE, 'utf8')) as Candidate[];

/** Throws unless the engine's own moves give the par that the code states. */
function confirm(code: string): void {
  const level = levelOfCode(code);
  const transfers = bestLine(startOf(level))?.filter(isTransfer).length;
  if (transfers === undefined) throw new Error(`${code} cannot be solved.`);
  if (transfers !== level.par) throw new Error(`The par of ${code} is ${transfers}.`);
}

function print(code: string): void {
  confirm(code);
  const level = levelOfCode(code);
  const states = statesOf(level, Infinity)!;
  const figures = Object.entries({ ...measure(level, states), blind: blindCost(states, seededRandom(1)) })
    .filter(([name, value]) => value > 0 && name !== 'plot' && name !== 'family')
    .map(([name, value]) => `${name} ${Number(Number(value).toFixed(3))}`);
  console.log(`${code}: ${figures.join(', ')}`);
  const spell = (ranks: readonly number[]): string => ranks.map((rank) => RANK_LETTERS[rank - 1]).join(' ');
  for (const { base, length } of level.columns) {
    const ranks = RANKS.map((nth) => rankInColumn(base, nth));
    const shown = ranks.slice(0, length).slice(-CARDS_ON_SHOW);
    console.log(`  +${base}: ${spell(shown)} [${spell(ranks.slice(length))}]`);
  }
  console.log(`  piles: ${level.piles.map(spell).join(' / ')}`);
}

function printCandidates(chapter: number, keep: number): void {
  const briefs = CHAPTER_BRIEFS[chapter - 1];
  if (!briefs) throw new Error(`Name a chapter from 1 to ${CHAPTER_BRIEFS.length}.`);
  const pool = readPool();
  for (const brief of briefs) {
    const found = pool.filter(({ measures }) => meets(measures, brief));
    const unlike = chapter === 1 ? found : firstOfEachPlot(found);
    console.log(`\n${unlike.length} found for ${JSON.stringify(brief)}`);
    for (const { code } of unlike.slice(0, keep)) print(code);
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '2' },
    steps: { type: 'string', default: '4000000' },
    par: { type: 'string', default: '14' },
    keep: { type: 'string', default: '8' },
  },
});
const [task = 'measure', ...operands] = positionals;
const random = seededRandom(Number(values.seed));

const tasks: Partial<Record<string, () => void>> = {
  breed: () =>
    writeFileSync(POOL_FILE, JSON.stringify(breed(Number(values.steps), Number(values.par), random))),
  candidates: () => printCandidates(Number(operands[0]), Number(values.keep)),
  measure: () => (operands.length ? operands : chapters.flat()).forEach(print),
  deep() {
    const parents = [...firstBook, ...weeks.flatMap((week) => week.split(' '))];
    const found = breedDeep(parents, Number(values.steps), random);
    writeFileSync(DEEP_FILE, JSON.stringify(found));
    for (const kind of new Set(found.map((each) => each.kind))) {
      console.log(`\n${kind}`);
      const ofKind = found.filter((each) => each.kind === kind);
      for (const { code } of ofKind.slice(0, Number(values.keep))) print(code);
    }
  },
  daily() {
    const chosen = chooseWeeks(readPool(), firstBook, random);
    chosen.flat().forEach(confirm);
    const lines = chosen.map((week) => week.join(' '));
    writeFileSync(DAILY_FILE, `${JSON.stringify(lines, null, 2)}\n`);
  },
};
const run = tasks[task];
if (!run) throw new Error(`There is no task "${task}". The tasks are: ${Object.keys(tasks).join(', ')}.`);
run();
