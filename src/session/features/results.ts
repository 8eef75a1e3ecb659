import type { Feature } from '../feature';

export function resultsFeature(): Feature {
  return {};
}
