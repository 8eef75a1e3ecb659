import { ROW_SCALE } from './network';

/** As `weights.json` holds them: the rows as one signed byte each in base64, and the rest as numbers. */
export interface StoredWeights {
  rows: string;
  dense: number[];
}

export function decodeWeights({ rows, dense }: StoredWeights): Float64Array {
  const bytes = atob(rows);
  const weights = new Float64Array(bytes.length + dense.length);
  for (let index = 0; index < bytes.length; index++)
    weights[index] = ((bytes.charCodeAt(index) << 24) >> 24) / ROW_SCALE;
  weights.set(dense, bytes.length);
  return weights;
}
