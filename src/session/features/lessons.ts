import type { Feature } from '../feature';

export function lessonsFeature(): Feature {
  return {};
}
