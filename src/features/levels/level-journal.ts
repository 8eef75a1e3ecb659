import * as v from 'valibot';
import { isDate } from '../../game/dates';
import type { GameStore, Journal } from '../../game/game-store';
import { SavedLines } from '../../player/saved-lines';
import type { LevelBest, LevelDay, Summary, SummaryKeeper } from '../../summary/summary';
import type { Level } from './level';
import { LEVEL_COUNT, LEVEL_OF_LESSON, numberedLevel } from './level-catalogue';

/** A level's number, or a daily level's date. */
export type LevelId = number | string;

export const idOf = ({ number, date }: Level): LevelId => number ?? date!;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const levelId = v.union([v.pipe(count, v.minValue(1), v.maxValue(LEVEL_COUNT)), v.custom<string>(isDate)]);

const solveSchema = v.object({ level: levelId, transfers: count, star: v.boolean(), late: v.boolean() });

const factsSchema = v.object({
  level: levelId,
  /** One more than the restarts. */
  tries: v.optional(count, 1),
  /** The player's date at a daily level's first move. */
  begunOn: v.optional(v.custom<string>(isDate)),
});

type Solve = v.InferOutput<typeof solveSchema>;
export type LevelFacts = v.InferOutput<typeof factsSchema>;

export const savedLevels = (store: GameStore): SavedLines<LevelFacts> =>
  new SavedLines(store, 'levellines', factsSchema, ({ level }) => String(level));

const better = (one: Solve | undefined, other: Solve): Solve => ({
  level: other.level,
  transfers: Math.min(one?.transfers ?? Infinity, other.transfers),
  star: (one?.star ?? false) || other.star,
  late: (one?.late ?? true) && other.late,
});

/** The solved levels at their best. Windows and backups merge them. */
export class LevelJournal {
  /** As of the last `load` or `addSolve`, with what other machines have solved. */
  solved: Pick<Summary, 'levels' | 'levelDays'> = { levels: new Map(), levelDays: new Map() };
  private readonly best = new Map<LevelId, Solve>();
  private readonly solves: Journal<Solve>;
  private readonly lessons: Journal<string>;

  constructor(
    store: GameStore,
    private readonly summary: SummaryKeeper,
  ) {
    this.solves = store.journal('levels', solveSchema);
    this.lessons = store.journal('lessons', v.string());
  }

  /** Takes up what is stored. A lesson told its moves, so it counts as its level without the star. */
  async load(): Promise<void> {
    for (const { value } of await this.solves.entries()) this.learn(value);
    const lessonsDone = (await this.lessons.entries()).map(({ value }) => value);
    for (const { lesson, number } of LEVEL_OF_LESSON) {
      if (!lessonsDone.includes(lesson)) continue;
      this.learn({ level: number, transfers: numberedLevel(number).par, star: false, late: false });
    }
    await this.share();
  }

  bestOf(level: Level): LevelBest | undefined {
    return this.solved.levels.get(level.number ?? 0) ?? this.best.get(idOf(level));
  }

  /** Each better result has a key of its own, so a worse one from another window can never replace it. */
  async addSolve(solve: Solve): Promise<void> {
    const before = JSON.stringify(this.best.get(solve.level));
    const best = this.learn(solve);
    if (JSON.stringify(best) === before) return;
    await this.solves.add(best, Object.values(best).join(' '));
    await this.share();
  }

  private learn(solve: Solve): Solve {
    const best = better(this.best.get(solve.level), solve);
    this.best.set(solve.level, best);
    return best;
  }

  private async share(): Promise<void> {
    const levels = new Map<number, LevelBest>();
    const levelDays = new Map<string, LevelDay>();
    for (const { level, transfers, star, late } of this.best.values()) {
      if (typeof level === 'number') levels.set(level, { transfers, star });
      else levelDays.set(level, { star, late });
    }
    this.solved = await this.summary.merge({ levels, levelDays });
  }
}
