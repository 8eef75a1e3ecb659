// The share of deals that can be won. See docs/figures.md.
import { parseArgs } from 'node:util';
import { machine, percent, solveGame } from '../measure';

const { values } = parseArgs({
  options: {
    first: { type: 'string', default: '200001' },
    games: { type: 'string', default: '5000' },
    ms: { type: 'string', default: '5000' },
  },
});
const [first, games, budgetMs] = [values.first, values.games, values.ms].map(Number);

/** One end of the Wilson score interval at 95%. */
function wilson(successes: number, trials: number, side: -1 | 1): number {
  const [share, z] = [successes / trials, 1.96];
  const spread = z * Math.sqrt((share * (1 - share)) / trials + (z / (2 * trials)) ** 2);
  return (share + z ** 2 / (2 * trials) + side * spread) / (1 + z ** 2 / trials);
}

const counts = { winnable: 0, lost: 0, unknown: 0 };
console.log(`Games ${first} to ${first + games - 1}, up to ${budgetMs} ms each. ${machine()}`);
for (let done = 1; done <= games; done++) {
  counts[solveGame(first + done - 1, budgetMs).verdict]++;
  if (done % 500 === 0 || done === games)
    console.log(
      `${done} games: ${counts.winnable} won, ${counts.lost} proved lost, ${counts.unknown} undecided`,
    );
}
// The undecided games count as lost at the lower end, and as won at the upper.
console.log(
  `Between ${percent(wilson(counts.winnable, games, -1))} and ${percent(wilson(counts.winnable + counts.unknown, games, 1))} of deals can be won (95% confidence).`,
);
