import { DENSE, ROW_SCALE } from '../../src/solver/network';
import type { StoredWeights } from '../../src/solver/weights';

/** The largest row weight that a byte can hold. */
export const ROW_LIMIT = 127 / ROW_SCALE;

export function encodeWeights(weights: Float64Array): StoredWeights {
  const bytes = Array.from(weights.subarray(0, DENSE), (weight) =>
    String.fromCharCode(Math.round(weight * ROW_SCALE) & 255),
  );
  return {
    rows: btoa(bytes.join('')),
    dense: Array.from(weights.subarray(DENSE), (weight) => Number(weight.toPrecision(5))),
  };
}
