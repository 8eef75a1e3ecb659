// The share of deals that can be won, and the share that the solver leaves undecided. See docs/figures.md.
import { parseArgs } from 'node:util';
import { machine, percent, processorBudget, solveGame, timing } from '../measure';

const { values } = parseArgs({
  options: {
    first: { type: 'string', default: '200001' },
    games: { type: 'string', default: '20000' },
    positions: { type: 'string', default: '200000' },
    // The budget in processor time instead, which depends on the machine.
    ms: { type: 'string' },
  },
});
const first = Number(values.first);
const games = Number(values.games);
const budget = values.ms ? processorBudget(Number(values.ms)) : { positions: Number(values.positions) };

const GAMES_A_REPORT = 500;
/** Standard deviations for 95% confidence. */
const Z = 1.96;

/** One end of the Wilson score interval. */
function wilson(successes: number, side: -1 | 1): number {
  const share = successes / games;
  const spread = Z * Math.sqrt((share * (1 - share)) / games + (Z / (2 * games)) ** 2);
  return (share + Z ** 2 / (2 * games) + side * spread) / (1 + Z ** 2 / games);
}

const limit = values.ms ? `${values.ms} ms` : `${values.positions} positions`;
console.log(`Games ${first} to ${first + games - 1}, up to ${limit} each. ${machine()}`);
const counts = { winnable: 0, lost: 0, unknown: 0 };
const undecidedTimes = [];
for (let done = 1; done <= games; done++) {
  const { verdict, ms } = solveGame(first + done - 1, budget);
  counts[verdict]++;
  if (verdict === 'unknown') undecidedTimes.push(ms);
  if (done % GAMES_A_REPORT === 0 || done === games)
    console.log(
      `${done} games: ${counts.winnable} won, ${counts.lost} proved lost, ${counts.unknown} undecided`,
    );
}

const fewest = percent(wilson(counts.unknown, -1), 2);
const most = percent(wilson(counts.unknown, 1), 2);
console.log(`Between ${fewest} and ${most} of deals are left undecided (95% confidence).`);
if (undecidedTimes.length) console.log(`Processor time for an undecided game: ${timing(undecidedTimes)}`);
// The undecided games count as lost at the lower end, and as won at the upper.
const lowest = percent(wilson(counts.winnable, -1));
const highest = percent(wilson(counts.winnable + counts.unknown, 1));
console.log(`Between ${lowest} and ${highest} of deals can be won (95% confidence).`);
