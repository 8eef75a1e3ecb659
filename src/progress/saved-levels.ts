// What the journal of solved levels says.
import * as v from 'valibot';
import { isDate } from '../game/dates';
import { countSchema } from '../store/envelope';
import { betterDay, betterSolve, type LevelBest, type LevelDay, type Summary } from './summary';

export const solveSchema = v.object({
  level: v.union([v.pipe(countSchema, v.minValue(1)), v.custom<string>(isDate)]),
  transfers: countSchema,
  star: v.boolean(),
  late: v.boolean(),
  tries: v.optional(countSchema),
});

export type StoredSolve = v.InferOutput<typeof solveSchema>;

export function levelsOf(solves: readonly StoredSolve[]): Pick<Summary, 'levels' | 'levelDays'> {
  const levels = new Map<number, LevelBest>();
  const levelDays = new Map<string, LevelDay>();
  for (const { level, late, transfers, star, tries } of solves) {
    const best = tries ? { transfers, star, tries } : { transfers, star };
    if (typeof level === 'number') levels.set(level, betterSolve(levels.get(level), best));
    else levelDays.set(level, betterDay(levelDays.get(level), { ...best, late }));
  }
  return { levels, levelDays };
}
