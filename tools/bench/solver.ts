import { percent, quantile, solveGame } from '../measure';

export function benchSolver(first: number, games: number, budgetMs: number): void {
  const idleMb = process.memoryUsage.rss() / 2 ** 20;
  const runs = Array.from({ length: games }, (_, index) => solveGame(first + index, budgetMs));
  const [won, lost] = (['winnable', 'lost'] as const).map((verdict) =>
    runs.filter((run) => run.verdict === verdict),
  );
  const total = (field: 'ms' | 'searched'): number => runs.reduce((sum, run) => sum + run[field], 0);

  console.log(
    `  games ${first} to ${first + games - 1}: ${won.length} won, ${lost.length} proved lost, ${games - won.length - lost.length} undecided`,
  );
  for (const limit of [...[100, 1000].filter((ms) => ms < budgetMs), budgetMs]) {
    console.log(
      `  undecided after ${limit / 1000} s: ${percent(1 - [...won, ...lost].filter(({ ms }) => ms <= limit).length / games)}`,
    );
  }
  console.log(
    `  median time to a win: ${quantile(
      won.map(({ ms }) => ms),
      0.5,
    ).toFixed(1)} ms`,
  );
  console.log(
    `  positions a second: ${Math.round((1000 * total('searched')) / total('ms')).toLocaleString('en')}`,
  );
  console.log(
    `  peak memory of the whole process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB, of which ${Math.round(idleMb)} MB before the first search`,
  );
}
