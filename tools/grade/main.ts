// Chooses the graded games; with --daily, grades the daily games; with --check, tries them afresh. See docs/solver.md.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import daily from '../../src/game/daily.json';
import { GRADES, type Grade } from '../../src/game/game';
import shipped from '../../src/game/grades.json';
import { checkGrades } from './check';
import { gradeOf, gradeOfDaily } from './grades';

const GAMES_A_GRADE = 500;
/** Fresh games come after this number, and so after every daily game. */
const LAST_RESERVED = 20_000;

/** The games that are shipped now, so that those which still earn a grade stay, and then fresh ones. */
function* candidates(): Generator<number> {
  const numbers = Object.values(shipped).flat();
  yield* numbers;
  for (let number = Math.max(LAST_RESERVED, ...numbers) + 1; ; number++) yield number;
}

function chooseGradedGames(): void {
  const tables: Record<Grade, number[]> = { easy: [], medium: [], hard: [] };
  for (const number of candidates()) {
    const wanted = GRADES.filter((grade) => tables[grade].length < GAMES_A_GRADE);
    if (!wanted.length) break;
    const grade = gradeOf(number, wanted);
    if (grade) tables[grade].push(number);
    if (number % 1000 === 0)
      console.log(`Game ${number}: ${GRADES.map((each) => `${tables[each].length} ${each}`).join(', ')}`);
  }
  writeFileSync('src/game/grades.json', `${JSON.stringify(tables)}\n`);
}

/** One letter for each game of daily.json, in its order: the first of the grade's name. */
function gradeDailyGames(): void {
  const letters = daily.map((number) => gradeOfDaily(number)[0]).join('');
  writeFileSync('src/game/daily-grades.json', `${JSON.stringify(letters)}\n`);
}

const { values } = parseArgs({ options: { daily: { type: 'boolean' }, check: { type: 'boolean' } } });
if (values.daily) gradeDailyGames();
else if (values.check) checkGrades();
else chooseGradedGames();
