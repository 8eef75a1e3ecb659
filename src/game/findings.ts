import * as v from 'valibot';
import { KINDS } from './game';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** What was learnt about a game beyond its results. These are the entries of the "findings" journal. */
export const findingSchema = v.variant('fact', [
  // The solver proved that the game's layout never could be won.
  v.object({ fact: v.literal('unwinnable'), game: v.string(), number: count }),
  // A move of this kind lost the game. The theme is one of the puzzles'.
  v.object({ fact: v.literal('mistake'), game: v.string(), theme: v.string() }),
  // Best streaks as they stood once the game was won. A restored backup may put a loss in the middle of them.
  v.object({
    fact: v.literal('record'),
    game: v.string(),
    kind: v.picklist([...KINDS, 'all']),
    bestStreak: count,
    bestUnaidedStreak: count,
  }),
]);

export type Finding = v.InferOutput<typeof findingSchema>;
