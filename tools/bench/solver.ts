import { numberedLayout } from '../../src/engine/layout';
import { isTransfer } from '../../src/engine/notation';
import { setUp } from '../../src/engine/position';
import grades from '../../src/game/grades.json';
import { solve } from '../../src/solver/solve';
import { peakMegabytes, percent, processorBudget, processorMs, quantile, solveGame, sum } from '../measure';

export function benchSolver(first: number, games: number, budgetMs: number): void {
  const idleMb = Math.round(process.memoryUsage.rss() / 2 ** 20);
  const runs = Array.from({ length: games }, (_, index) =>
    solveGame(first + index, processorBudget(budgetMs)),
  );
  const decided = runs.filter(({ verdict }) => verdict !== 'unknown');
  const winTimes = runs.filter(({ verdict }) => verdict === 'winnable').map(({ ms }) => ms);
  const won = winTimes.length;
  const counts = `${won} won, ${decided.length - won} proved lost, ${games - decided.length} undecided`;
  console.log(`  games ${first} to ${first + games - 1}: ${counts}`);

  const shorterLimits = [100, 1000].filter((ms) => ms < budgetMs);
  for (const limit of [...shorterLimits, budgetMs]) {
    const inTime = decided.filter(({ ms }) => ms <= limit);
    console.log(`  undecided after ${limit / 1000} s: ${percent(1 - inTime.length / games)}`);
  }
  const seconds = sum(runs.map(({ ms }) => ms)) / 1000;
  const speed = Math.round(sum(runs.map(({ searched }) => searched)) / seconds);
  console.log(`  median time to a win: ${quantile(winTimes, 0.5).toFixed(1)} ms`);
  console.log(`  positions a second: ${speed.toLocaleString('en')}`);
  console.log(
    `  peak memory of the whole process: ${peakMegabytes()} MB, of which ${idleMb} MB before the first search`,
  );
}

const LINES_A_GRADE = 50;
const AMPLE = { positions: 2_000_000 };

/** The transfers in a whole game's winning line, as first found and as a hint gives it. */
export function benchLines(): void {
  for (const grade of ['easy', 'medium', 'hard'] as const) {
    const starts = grades[grade].slice(0, LINES_A_GRADE).map((number) => setUp(numberedLayout(number)));
    for (const line of ['first', 'simple'] as const) {
      const transfers = [];
      const times = [];
      for (const start of starts) {
        const began = processorMs();
        const { moves } = solve(start, AMPLE, line);
        times.push(processorMs() - began);
        transfers.push(moves.filter(isTransfer).length);
      }
      const mean = (sum(transfers) / transfers.length).toFixed(1);
      console.log(
        `  ${grade}, ${line} line: ${mean} transfers on average, median ${quantile(times, 0.5).toFixed(1)} ms`,
      );
    }
  }
}
