// Makes the solver's weights by temporal-difference learning from greedy play. See docs/solver.md.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { numberedLayout } from '../../src/engine/layout';
import { setUp } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { Beam, LENGTHS, type BeamOptions } from '../../src/solver/beam';
import { Network } from '../../src/solver/network';
import { DEAL } from '../../src/solver/piles';
import { problemOf } from '../../src/solver/problem';
import { Tables } from '../../src/solver/tables';
import { encodeWeights } from './encode';
import { Learner, randomWeights, sigmoid } from './learner';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '300000' },
    rate: { type: 'string', default: '0.002' },
    lambda: { type: 'string', default: '0.85' },
    out: { type: 'string', default: 'src/solver/weights.json' },
  },
});
const games = Number(values.games);
const rate = Number(values.rate);
const lambda = Number(values.lambda);

/** Far from the numbers that are graded, benchmarked or counted for the odds. */
const FIRST_GAME = 2_000_000_000;
const PLAYS_TO_WIN = 88;
const GAMES_A_STEP = 16;
const GAMES_A_REPORT = 10_000;

const GREEDY: BeamOptions = {
  width: 1,
  endgameWidth: 1,
  slots: 3,
  look: 0,
  reach: 24,
  transferCost: 0,
  deadline: Infinity,
};

const learner = new Learner(randomWeights(seededRandom(1)));
const network = new Network(learner.weights);

/** A new network never wins, so at first a near miss earns part of the reward. That fades as it learns. */
function reward(cardsLeft: number, game: number): number {
  const tolerance = 0.3 + 15 * Math.exp(-game / 6000);
  return Math.exp(-cardsLeft / tolerance);
}

/** Plays one game, then moves each position's value towards what followed it. */
function learnFrom(game: number): boolean {
  const problem = problemOf(setUp(numberedLayout(FIRST_GAME + game)));
  const beam = new Beam(new Tables(problem), network);
  const win = beam.run(problem, GREEDY);
  const steps = beam.steps();
  const afterPlays = beam.path().filter((_, index) => steps[index].pileOrDeal !== DEAL);
  let target = reward(PLAYS_TO_WIN - afterPlays.length, game);
  for (const node of afterPlays.reverse()) {
    beam.features.setPiles(beam.nodes, node);
    beam.features.orderCards();
    beam.features.describe(beam.nodes[node + LENGTHS]);
    const value = sigmoid(learner.forward(beam.features));
    // Long odds weigh more than cross-entropy would have them: the hard deals are decided there.
    learner.backward(beam.features, (value - target) / Math.sqrt(4 * value * (1 - value) + 0.02));
    target = lambda * target + (1 - lambda) * value;
  }
  return win !== undefined;
}

let wins = 0;
for (let game = 1; game <= games; game++) {
  if (learnFrom(game)) wins++;
  if (game % GAMES_A_STEP === 0) {
    learner.step(rate * Math.max(0.02, 1 - game / games));
    network.load(learner.weights);
  }
  if (game % GAMES_A_REPORT === 0 || game === games) {
    console.log(
      `${game} games, ${(performance.now() / 1000).toFixed(0)} s: greedy play won ${wins} since the last report`,
    );
    writeFileSync(values.out, `${JSON.stringify(encodeWeights(learner.weights))}\n`);
    wins = 0;
  }
}
