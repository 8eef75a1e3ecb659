import * as v from 'valibot';
import { isDate } from '../../game/dates';
import type { GameStore } from '../../game/game-store';
import { SavedLines } from '../../player/saved-lines';
import type { Progress, Solve, SolvedLevels } from '../../progress/progress';
import type { LevelBest } from '../../progress/summary';
import type { Level } from './level';
import { LEVEL_COUNT } from './level-catalogue';

/** A level's number, or a daily level's date. */
export type LevelId = number | string;

export const idOf = ({ number, date }: Level): LevelId => number ?? date!;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const levelId = v.union([v.pipe(count, v.minValue(1), v.maxValue(LEVEL_COUNT)), v.custom<string>(isDate)]);

const factsSchema = v.object({
  level: levelId,
  /** One more than the times that the player took cards back and went another way. */
  tries: v.optional(count, 1),
  /** The player's date at a daily level's first move. */
  begunOn: v.optional(v.custom<string>(isDate)),
});

export type LevelFacts = v.InferOutput<typeof factsSchema>;

/** Of a day that was solved long ago on another machine, only the star is known. */
export type Best = Partial<LevelBest> & Pick<LevelBest, 'star'>;

export const savedLevels = (store: GameStore): SavedLines<LevelFacts> =>
  new SavedLines(store, 'levellines', factsSchema, ({ level }) => String(level));

/** The solved levels at their best, at hand for drawing. */
export class BestSolves {
  /** As of the last `load` or `addSolve`. */
  solved: SolvedLevels = { levels: new Map(), levelDays: new Map() };

  constructor(private readonly progress: Progress) {}

  async load(): Promise<void> {
    this.solved = await this.progress.levels();
  }

  bestOf({ number, date }: Level): Best | undefined {
    return date ? this.solved.levelDays.get(date) : this.solved.levels.get(number!);
  }

  async addSolve(solve: Solve): Promise<void> {
    this.solved = await this.progress.addSolve(solve);
  }
}
