import type { Feature } from '../feature';

export function puzzlesFeature(): Feature {
  return {};
}
