// Chooses the graded games; with --daily, grades the daily games; with --check, tries them afresh. See docs/solver.md.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import daily from '../../src/game/daily.json';
import { GRADES, type Grade } from '../../src/game/game';
import { checkGrades } from './check';
import { gradeOf, gradeOfDaily } from './grades';

const GAMES_A_GRADE = 500;
/** Past every daily game, so that no game is in two tables. */
const FIRST_NUMBER = 20_001;

function chooseGradedGames(): void {
  const tables: Record<Grade, number[]> = { easy: [], medium: [], hard: [] };
  let wanted: Grade[] = [...GRADES];
  for (let number = FIRST_NUMBER; wanted.length; number++) {
    const grade = gradeOf(number, wanted);
    if (grade) tables[grade].push(number);
    wanted = wanted.filter((each) => tables[each].length < GAMES_A_GRADE);
    if (number % 1000 === 0)
      console.log(
        `Up to game ${number}: ${GRADES.map((each) => `${tables[each].length} ${each}`).join(', ')}`,
      );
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
