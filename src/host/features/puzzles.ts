import type { Feature } from '../../session/feature';

export function puzzlesFeature(): Feature {
  return {};
}
