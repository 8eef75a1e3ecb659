import type { Feature } from '../../session/feature';

export function savesFeature(): Feature {
  return {};
}
