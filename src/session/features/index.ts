import type { Feature } from '../feature';
import type { Session } from '../session';
import { exerciseFeature } from './exercise';
import { gamesFeature } from './games';
import { hintsFeature } from './hints';
import { lessonsFeature } from './lessons';
import { liveVerdictFeature } from './live-verdict';
import { playFeature } from './play';
import { puzzlesFeature } from './puzzles';
import { recordsFeature } from './records';
import { resultsFeature } from './results';
import { reviewFeature } from './review';
import { showMeFeature } from './show-me';
import { statisticsFeature } from './statistics';

/** The features that need no editor. A later one adds to the game's view after an earlier one. */
export const FEATURES: readonly ((session: Session) => Feature)[] = [
  playFeature,
  gamesFeature,
  recordsFeature,
  hintsFeature,
  liveVerdictFeature,
  reviewFeature,
  resultsFeature,
  statisticsFeature,
  exerciseFeature,
  showMeFeature,
  puzzlesFeature,
  lessonsFeature,
];
