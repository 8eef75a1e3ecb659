// The share of deals that can be won, and the share that the solver leaves undecided. See docs/figures.md.
import { parseArgs } from 'node:util';
import { machine, percent, solveGame } from '../measure';

const { values } = parseArgs({
  options: {
    first: { type: 'string', default: '200001' },
    games: { type: 'string', default: '20000' },
    ms: { type: 'string', default: '1000' },
    'retry-ms': { type: 'string', default: '4000' },
  },
});
const first = Number(values.first);
const games = Number(values.games);
const budgetMs = Number(values.ms);
const retryMs = Number(values['retry-ms']);

const GAMES_A_REPORT = 500;
const RETRIES_A_REPORT = 10;
/** Standard deviations for 95% confidence. */
const Z = 1.96;

let won = 0;
let lost = 0;

/** Counts the game if it is decided. */
function decide(number: number, ms: number): boolean {
  const { verdict } = solveGame(number, ms);
  if (verdict === 'winnable') won++;
  if (verdict === 'lost') lost++;
  return verdict !== 'unknown';
}

/** One end of the Wilson score interval. */
function wilson(successes: number, side: -1 | 1): number {
  const share = successes / games;
  const spread = Z * Math.sqrt((share * (1 - share)) / games + (Z / (2 * games)) ** 2);
  return (share + Z ** 2 / (2 * games) + side * spread) / (1 + Z ** 2 / games);
}

function printCounts(done: number): void {
  console.log(`${done} games: ${won} won, ${lost} proved lost, ${done - won - lost} undecided`);
}

function printOdds(): void {
  // The undecided games count as lost at the lower end, and as won at the upper.
  const lowest = percent(wilson(won, -1));
  const highest = percent(wilson(games - lost, 1));
  console.log(`Between ${lowest} and ${highest} of deals can be won (95% confidence).`);
}

console.log(
  `Games ${first} to ${first + games - 1}, up to ${budgetMs} ms of processor time each. ${machine()}`,
);
const undecided: number[] = [];
for (let done = 1; done <= games; done++) {
  const number = first + done - 1;
  if (!decide(number, budgetMs)) undecided.push(number);
  if (done % GAMES_A_REPORT === 0 || done === games) printCounts(done);
}
const interval = `${percent(wilson(undecided.length, -1), 2)} to ${percent(wilson(undecided.length, 1), 2)}`;
console.log(`Undecided: ${percent(undecided.length / games, 2)} (${interval}, 95% confidence).`);
printOdds();

if (retryMs > budgetMs) {
  console.log(`The undecided games again, up to ${retryMs} ms each.`);
  for (const [index, number] of undecided.entries()) {
    decide(number, retryMs);
    if ((index + 1) % RETRIES_A_REPORT === 0 || index === undecided.length - 1) printCounts(games);
  }
  printOdds();
}
