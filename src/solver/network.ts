import { GROUPS, ROW_COUNT, type Features } from './features';

/*
 * The evaluation: the log-odds that plain greedy play wins from here. Each group's rows are summed and rectified,
 * the groups are summed, and a small dense layer follows. It only orders the search; no verdict rests on it.
 */

export const WIDTH = 32;
export const HIDDEN = 16;
/** Offsets into the weights: the rows, the dense layer, its biases, then the output's weights and bias. */
export const DENSE = ROW_COUNT * WIDTH;
export const DENSE_BIAS = DENSE + HIDDEN * WIDTH;
export const OUTPUT = DENSE_BIAS + HIDDEN;
export const WEIGHT_COUNT = OUTPUT + HIDDEN + 1;
/** Row weights are whole multiples of 1 / ROW_SCALE. */
export const ROW_SCALE = 128;

/* JavaScript has no vector instructions, so four 13-bit lanes ride in each double, and one addition sums all four. */
const LANE = 2 ** 13;
const HALF = LANE * LANE;
const ZERO_LANES = (LANE / 2) * (1 + LANE) * (1 + HALF);

export class Network {
  private readonly packedRows = new Float64Array(DENSE / 4);
  private readonly dense = new Float64Array(WEIGHT_COUNT - DENSE);
  /** Two lanes to an entry. */
  private readonly pooled = new Int32Array(WIDTH / 2);
  private readonly inputs = new Float64Array(WIDTH);

  constructor(weights: ArrayLike<number>) {
    this.load(weights);
  }

  load(weights: ArrayLike<number>): void {
    if (weights.length !== WEIGHT_COUNT)
      throw new Error('The weights do not fit the features: run "npm run tune".');
    for (let entry = 0; entry < this.packedRows.length; entry++) {
      let packed = 0;
      for (let lane = 3; lane >= 0; lane--)
        packed = packed * LANE + Math.round(weights[entry * 4 + lane] * ROW_SCALE);
      this.packedRows[entry] = packed;
    }
    for (let index = DENSE; index < WEIGHT_COUNT; index++)
      this.dense[index - DENSE] = weights[index] / (index < DENSE_BIAS ? ROW_SCALE : 1);
  }

  evaluate({ rows, groupEnds }: Features): number {
    const { packedRows, pooled } = this;
    for (let pair = 0; pair < WIDTH / 2; pair++) pooled[pair] = 0;
    let index = 0;
    for (let group = 0; group < GROUPS; group++) {
      // Unrolled, so that the sums stay in registers.
      let s0 = ZERO_LANES;
      let s1 = ZERO_LANES;
      let s2 = ZERO_LANES;
      let s3 = ZERO_LANES;
      let s4 = ZERO_LANES;
      let s5 = ZERO_LANES;
      let s6 = ZERO_LANES;
      let s7 = ZERO_LANES;
      const end = groupEnds[group];
      for (; index < end; index++) {
        const at = (rows[index] & 0xffff) << 3;
        s0 += packedRows[at];
        s1 += packedRows[at + 1];
        s2 += packedRows[at + 2];
        s3 += packedRows[at + 3];
        s4 += packedRows[at + 4];
        s5 += packedRows[at + 5];
        s6 += packedRows[at + 6];
        s7 += packedRows[at + 7];
      }
      pool(pooled, 0, s0);
      pool(pooled, 2, s1);
      pool(pooled, 4, s2);
      pool(pooled, 6, s3);
      pool(pooled, 8, s4);
      pool(pooled, 10, s5);
      pool(pooled, 12, s6);
      pool(pooled, 14, s7);
    }
    return this.finish();
  }

  private finish(): number {
    const { pooled, inputs, dense } = this;
    for (let pair = 0; pair < WIDTH / 2; pair++) {
      inputs[2 * pair] = pooled[pair] & (LANE - 1);
      inputs[2 * pair + 1] = pooled[pair] >> 13;
    }
    let output = dense[OUTPUT - DENSE + HIDDEN];
    // Four units at a time share each load of an input.
    for (let unit = 0; unit < HIDDEN; unit += 4) {
      const bias = DENSE_BIAS - DENSE + unit;
      let a = dense[bias];
      let b = dense[bias + 1];
      let c = dense[bias + 2];
      let d = dense[bias + 3];
      for (let lane = 0; lane < WIDTH; lane++) {
        const input = inputs[lane];
        const at = unit * WIDTH + lane;
        a += input * dense[at];
        b += input * dense[at + WIDTH];
        c += input * dense[at + 2 * WIDTH];
        d += input * dense[at + 3 * WIDTH];
      }
      const out = OUTPUT - DENSE + unit;
      output +=
        rectify(a) * dense[out] +
        rectify(b) * dense[out + 1] +
        rectify(c) * dense[out + 2] +
        rectify(d) * dense[out + 3];
    }
    return output;
  }
}

/** max(0, value) without a branch to mispredict. */
const rectify = (value: number): number => (value + Math.abs(value)) * 0.5;

/** Adds the positive parts of a sum's four lanes to two entries of the pool. A lane is positive when its top bit is set. */
function pool(pooled: Int32Array, at: number, sum: number): void {
  const high = (sum * (1 / HALF)) | 0;
  const low = (sum - high * HALF) | 0;
  pooled[at] += low & Math.imul((low >> 12) & 0x2001, 0xfff);
  pooled[at + 1] += high & Math.imul((high >> 12) & 0x2001, 0xfff);
}
