import { solve } from '../solver/solve';
import { reportOnFiles } from './files';

export function printVerdicts(files: readonly string[], budgetMs = 1000): void {
  reportOnFiles(files, ({ position }) => {
    const began = performance.now();
    const { verdict, moves, searched } = solve(position, budgetMs);
    return {
      verdict,
      ...(verdict === 'winnable' && { moves }),
      ms: Math.round((performance.now() - began) * 10) / 10,
      searched,
    };
  });
}
