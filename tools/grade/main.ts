// Makes the tables of graded and daily games, or with --check tries them afresh. See docs/solver.md.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { numberedLayout } from '../../src/engine/layout';
import { setUp } from '../../src/engine/position';
import { GRADES, type Grade } from '../../src/game/game';
import { solve } from '../../src/solver/solve';
import { gradeOf, playerOf } from './grades';

const GRADES_FILE = 'src/game/grades.json';
const DAILY_FILE = 'src/game/daily.json';
const GAMES_A_GRADE = 600;
/** Four years. */
const DAILY_GAMES = 1461;
/** Well within a hint's ten seconds, on a slower machine too. */
const PROOF_MS = 300;
const FRESH_TRIES = 10;

type Tables = Record<Grade, number[]>;

function make(): void {
  const tables: Tables = { easy: [], medium: [], hard: [] };
  const daily: number[] = [];
  const wanted = (): Grade[] => GRADES.filter((grade) => tables[grade].length < GAMES_A_GRADE);
  for (let number = 1; wanted().length || daily.length < DAILY_GAMES; number++) {
    const { grade, wonAtOnce } = gradeOf(number, wanted());
    const table = grade ? tables[grade] : wonAtOnce && daily.length < DAILY_GAMES ? daily : undefined;
    if (table && solve(setUp(numberedLayout(number)), PROOF_MS).verdict === 'winnable') table.push(number);
    if (number % 1000 === 0)
      console.log(
        `${number} games: ${GRADES.map((each) => `${tables[each].length} ${each}`).join(', ')}, ${daily.length} daily`,
      );
  }
  writeFileSync(GRADES_FILE, `${JSON.stringify(tables)}\n`);
  // Every version must deal the same game on a date, so this table is made only once.
  if (!existsSync(DAILY_FILE)) writeFileSync(DAILY_FILE, `${JSON.stringify(daily)}\n`);
}

function check(): void {
  const tables = JSON.parse(readFileSync(GRADES_FILE, 'utf8')) as Tables;
  for (const grade of GRADES) {
    const wins = tables[grade].reduce((sum, number) => sum + playerOf(number, 1).winsOf(FRESH_TRIES), 0);
    const tries = tables[grade].length * FRESH_TRIES;
    console.log(`${grade}: ${wins} of ${tries} fresh tries won (${((100 * wins) / tries).toFixed(1)}%)`);
  }
}

if (process.argv.includes('--check')) check();
else make();
