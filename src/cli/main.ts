import { parseArgs } from 'node:util';
import { messageOf } from '../text/language';
import { printEach, printLayout } from './catalogues';
import { printPositions, printReviews, printVerdicts } from './file-reports';

const USAGE = `Usage:
  cli.js layout N                the record of game number N
  cli.js replay FILE…            the position after each record's moves
  cli.js solve [--ms N] FILE…    the verdict on each position, within N ms (1000 unless given)
  cli.js review [--ms N] FILE…   each game's losing move, its reason and every turn's choices,
                                 within N ms (10000 unless given)
  cli.js short N…                each short game's grade, its record up to its start, and a solution
  cli.js puzzle N…               each puzzle's record, goal, rating, themes and a solution
  cli.js level N|YYYY-MM-DD…     each level's board, par and a solution at par`;

/** A command gets its operands, and the text after --ms if there is one. */
const COMMANDS = new Map<string, (operands: string[], ms?: string) => void>([
  ['layout', printLayout],
  ['replay', printPositions],
  ['solve', (files, ms) => printVerdicts(files, parseMs(ms))],
  ['review', (files, ms) => printReviews(files, parseMs(ms))],
  ['short', (names) => printEach('short', names)],
  ['puzzle', (names) => printEach('puzzle', names)],
  ['level', (names) => printEach('level', names)],
]);

function parseMs(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\d+(\.\d+)?$/.test(text)) throw new Error(`--ms takes a number of milliseconds, not "${text}".`);
  return Number(text);
}

function main(): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { ms: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const [name, ...operands] = positionals;
  const command = COMMANDS.get(name);
  if (!command) throw new Error(name ? `There is no command "${name}".` : 'Name a command.');
  command(operands, values.ms);
}

try {
  main();
} catch (error) {
  console.error(`${messageOf(error)}\n${USAGE}`);
  process.exitCode = 1;
}
