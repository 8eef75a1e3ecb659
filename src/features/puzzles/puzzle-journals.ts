import * as v from 'valibot';
import { isGameNumber } from '../../engine/layout';
import { isMove, type Move } from '../../engine/notation';
import type { GameStore, Journal } from '../../game/game-store';
import { SavedLines } from '../../player/saved-lines';
import { THEMES } from '../../proofs/themes';

/** What the player may ask for: the puzzles made of their own losing moves, the failed ones, or a theme. */
export const TOPICS = ['own', 'failed', ...THEMES] as const;
export type Topic = (typeof TOPICS)[number];

/** A shipped puzzle's number, or the id of one of the player's own. */
export type PuzzleId = number | string;

/** What came first in a try: the goal, a losing move, Help, or leaving it for another puzzle. */
const OUTCOMES = ['solved', 'failed', 'helped', 'skipped'] as const;
export type PuzzleOutcome = (typeof OUTCOMES)[number];

/** The rating before any try. It is low among the puzzles, so that the first ones are short. */
export const FIRST_RATING = { value: 800, deviation: 300, volatility: 0.09 };

const puzzleId = v.union([v.number(), v.string()]);
const moveList = v.pipe(v.array(v.custom<Move>(isMove)), v.nonEmpty());
const finite = v.pipe(v.number(), v.finite());
const positive = v.pipe(finite, v.gtValue(0));

const trySchema = v.object({
  puzzle: puzzleId,
  outcome: v.picklist(OUTCOMES),
  /** Set if only the synced summary knew that the puzzle had been tried before. */
  isRepeat: v.optional(v.boolean()),
  /** The rating before this try, if the synced summary had one that rests on more tries than the journal's. */
  from: v.optional(
    v.object({ value: finite, deviation: positive, volatility: positive, tries: finite, at: finite }),
  ),
});

const attemptSchema = v.object({
  puzzle: puzzleId,

  /** Set once this try has been recorded. */
  outcome: v.optional(v.picklist(OUTCOMES)),
  topic: v.optional(v.picklist(TOPICS)),
  isRepeat: v.boolean(),
  /** Whether Help has been asked for. */
  isHelped: v.optional(v.boolean()),
  /** Whether the goal has been reached, even if that was undone. */
  wasSolved: v.optional(v.boolean()),
});

const mistakeSchema = v.object({
  piles: v.array(v.string()),
  number: v.optional(v.custom<number>(isGameNumber)),
  moves: moveList,
  better: moveList,
  mostPlays: v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0))),
});

export type StoredTry = v.InferOutput<typeof trySchema>;
/** How a try stands, apart from its moves. */
export type AttemptState = v.InferOutput<typeof attemptSchema>;
export type StoredMistake = v.InferOutput<typeof mistakeSchema>;

/** All that puzzles keep in the store. */
export class PuzzleJournals {
  readonly tries: Journal<StoredTry>;
  readonly mistakes: Journal<StoredMistake>;
  /** The accepted steps of each puzzle's latest try. */
  readonly attempts: SavedLines<AttemptState>;

  constructor(store: GameStore) {
    this.tries = store.journal('puzzles', trySchema);
    this.mistakes = store.journal('mistakes', mistakeSchema);
    this.attempts = new SavedLines(store, 'attempt', attemptSchema, ({ puzzle }) => String(puzzle));
  }
}
