import { DENSE, ROW_SCALE } from './network';

/** As `weights.json` holds them: the rows as one signed byte each in base64, and the rest as numbers. */
export interface StoredWeights {
  rows: string;
  dense: number[];
}

/** The largest row weight that a byte can hold. */
export const ROW_LIMIT = 127 / ROW_SCALE;

export function decodeWeights({ rows, dense }: StoredWeights): Float64Array {
  const bytes = atob(rows);
  const weights = new Float64Array(bytes.length + dense.length);
  for (let index = 0; index < bytes.length; index++)
    weights[index] = ((bytes.charCodeAt(index) << 24) >> 24) / ROW_SCALE;
  weights.set(dense, bytes.length);
  return weights;
}

export function encodeWeights(weights: Float64Array): StoredWeights {
  const bytes = Array.from(weights.subarray(0, DENSE), (weight) =>
    String.fromCharCode(Math.round(weight * ROW_SCALE) & 255),
  );
  return {
    rows: btoa(bytes.join('')),
    dense: Array.from(weights.subarray(DENSE), (weight) => Number(weight.toPrecision(5))),
  };
}
