import type { Feature } from '../../session/feature';

export function resultsFeature(): Feature {
  return {};
}
