import { hintAt, insightOf } from '../../src/features/levels/insight';
import { startOf, type Level } from '../../src/features/levels/level';
import { LEVEL_COUNT, dailyLevel, numberedLevel } from '../../src/features/levels/level-catalogue';
import { furthestLine, judgedChoicesAt } from '../../src/features/levels/level-search';
import { FIRST_DAILY_DATE, addDays, dayNumberOf } from '../../src/game/dates';
import { statesOf } from '../levels/graph';
import { timing } from '../measure';

const FIRST_REPEAT = '2031-01-02';

/** A level's start is its slowest position, since every other one can be reached from it. */
function msForHelp(level: Level): number {
  const start = startOf(level);
  const began = performance.now();
  judgedChoicesAt(start, level.par);
  hintAt(level, start);
  furthestLine(start);
  return performance.now() - began;
}

/** Run this part alone for a true cold start. */
export function benchLevels(): void {
  const days = dayNumberOf(FIRST_REPEAT) - dayNumberOf(FIRST_DAILY_DATE);
  const levels = [
    ...Array.from({ length: LEVEL_COUNT }, (_, index) => numberedLevel(index + 1)),
    ...Array.from({ length: days }, (_, day) => dailyLevel(addDays(FIRST_DAILY_DATE, day))),
  ];
  const [largest, ...others] = levels
    .map((level) => ({ level, positions: statesOf(level, Infinity)!.length }))
    .sort((one, other) => other.positions - one.positions);
  const cold = msForHelp(largest.level).toFixed(1);
  const times = others.map(({ level }) => msForHelp(level));
  const inSecondBook = times.filter((_, index) => insightOf(others[index].level));
  console.log(
    `  all verdicts at the start of the largest level (${largest.positions} positions), cold: ${cold} ms`,
  );
  console.log(
    `  at the start of each other level: ${timing(times)}, slowest ${Math.max(...times).toFixed(1)} ms`,
  );
  console.log(`  of them, the second book: slowest ${Math.max(...inSecondBook).toFixed(1)} ms`);
}
