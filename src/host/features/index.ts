import type { Feature } from '../../session/feature';
import type { Host } from '../host';
import { boardFeature } from './board';
import { gamesFeature } from './games';
import { lessonsFeature } from './lessons';
import { puzzlesFeature } from './puzzles';
import { recordsFeature } from './records';
import { resultsFeature } from './results';
import { savesFeature } from './saves';

/** The features that need the editor: its pickers, files or clipboard. */
export const HOST_FEATURES: readonly ((host: Host) => Feature)[] = [
  boardFeature,
  gamesFeature,
  recordsFeature,
  savesFeature,
  resultsFeature,
  puzzlesFeature,
  lessonsFeature,
];
