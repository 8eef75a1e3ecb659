import { GROUPS, type Features } from '../../src/solver/features';
import { DENSE, DENSE_BIAS, HIDDEN, OUTPUT, WEIGHT_COUNT, WIDTH } from '../../src/solver/network';
import { ROW_LIMIT } from './encode';

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function randomWeights(random: () => number): Float64Array {
  const spread = (index: number): number => (index < DENSE ? 0.05 : index < DENSE_BIAS ? 0.1 : 0.2);
  return Float64Array.from({ length: WEIGHT_COUNT }, (_, index) => (2 * random() - 1) * spread(index));
}

/** The solver's network in plain floating point, with its gradient and the Adam optimiser. */
export class Learner {
  private readonly gradient = new Float64Array(WEIGHT_COUNT);
  private readonly momentum = new Float64Array(WEIGHT_COUNT);
  private readonly variance = new Float64Array(WEIGHT_COUNT);
  private steps = 0;
  private readonly sums = new Float64Array(GROUPS * WIDTH);
  private readonly pooled = new Float64Array(WIDTH);
  private readonly hidden = new Float64Array(HIDDEN);
  private readonly pooledSlope = new Float64Array(WIDTH);
  private readonly activeLanes = new Int32Array(WIDTH);

  constructor(readonly weights: Float64Array) {}

  forward({ rows, groupEnds }: Features): number {
    const { weights, sums, pooled, hidden } = this;
    pooled.fill(0);
    for (let group = 0; group < GROUPS; group++) {
      for (let lane = 0; lane < WIDTH; lane += 4) {
        let a = 0;
        let b = 0;
        let c = 0;
        let d = 0;
        for (let index = group ? groupEnds[group - 1] : 0; index < groupEnds[group]; index++) {
          const at = rows[index] * WIDTH + lane;
          a += weights[at];
          b += weights[at + 1];
          c += weights[at + 2];
          d += weights[at + 3];
        }
        const at = group * WIDTH + lane;
        sums[at] = a;
        sums[at + 1] = b;
        sums[at + 2] = c;
        sums[at + 3] = d;
      }
      for (let lane = 0; lane < WIDTH; lane++) pooled[lane] += Math.max(0, sums[group * WIDTH + lane]);
    }
    let output = weights[OUTPUT + HIDDEN];
    for (let unit = 0; unit < HIDDEN; unit++) {
      let sum = weights[DENSE_BIAS + unit];
      for (let lane = 0; lane < WIDTH; lane++) sum += pooled[lane] * weights[DENSE + unit * WIDTH + lane];
      hidden[unit] = Math.max(0, sum);
      output += hidden[unit] * weights[OUTPUT + unit];
    }
    return output;
  }

  /** Adds the gradient for the position last given to `forward`. `slope` is the loss's slope at the output. */
  backward({ rows, groupEnds }: Features, slope: number): void {
    const { weights, gradient, sums, pooled, hidden, pooledSlope, activeLanes } = this;
    pooledSlope.fill(0);
    gradient[OUTPUT + HIDDEN] += slope;
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (!hidden[unit]) continue;
      const unitSlope = slope * weights[OUTPUT + unit];
      gradient[OUTPUT + unit] += slope * hidden[unit];
      gradient[DENSE_BIAS + unit] += unitSlope;
      for (let lane = 0; lane < WIDTH; lane++) {
        gradient[DENSE + unit * WIDTH + lane] += unitSlope * pooled[lane];
        pooledSlope[lane] += unitSlope * weights[DENSE + unit * WIDTH + lane];
      }
    }
    let index = 0;
    for (let group = 0; group < GROUPS; group++) {
      let active = 0;
      for (let lane = 0; lane < WIDTH; lane++)
        if (sums[group * WIDTH + lane] > 0) activeLanes[active++] = lane;
      for (; index < groupEnds[group]; index++) {
        const at = rows[index] * WIDTH;
        for (let next = 0; next < active; next++)
          gradient[at + activeLanes[next]] += pooledSlope[activeLanes[next]];
      }
    }
  }

  step(rate: number): void {
    const { weights, gradient, momentum, variance } = this;
    this.steps++;
    const corrected = (rate * Math.sqrt(1 - 0.999 ** this.steps)) / (1 - 0.9 ** this.steps);
    for (let index = 0; index < WEIGHT_COUNT; index++) {
      // The tiny term keeps unused rows' averages clear of subnormal numbers, which are slow.
      momentum[index] += 0.1 * (gradient[index] + 1e-30 - momentum[index]);
      variance[index] += 0.001 * (gradient[index] * gradient[index] + 1e-30 - variance[index]);
      const moved = weights[index] - (corrected * momentum[index]) / (Math.sqrt(variance[index]) + 1e-3);
      weights[index] = index < DENSE ? Math.max(-ROW_LIMIT, Math.min(ROW_LIMIT, moved)) : moved;
    }
    gradient.fill(0);
  }
}
