import { SHORT_GRADES, shortGrade } from '../../game/short-board';
import { SHORT_COUNT } from '../../game/short-games';
import type { ShortGames } from '../../progress/progress';

const CREDIT = { won: 1, helped: 0.5 };
/** Of the latest twelve games: one in three. */
const LOSSES_EXPECTED = 4;

/**
 * Up a grade after two wins in a row, and down after a game that was not won. Such a staircase settles where about
 * two games in three are won. A win with help counts half. One win leaves the gentle grade, unless the player
 * is losing enough already.
 */
export function nextGrade(latest: ShortGames['latest']): number {
  const last = latest.at(-1);
  if (!last) return 1;
  const grade = shortGrade(last.number);
  if (last.standing === 'unfinished') return Math.max(1, grade - 1);
  let credit = 0;
  for (const { number, standing } of latest.toReversed()) {
    if (standing === 'unfinished' || shortGrade(number) !== grade) break;
    credit += CREDIT[standing];
  }
  const losses = latest.filter(({ standing }) => standing === 'unfinished').length;
  const needed = grade === 1 && losses < LOSSES_EXPECTED ? 1 : 2;
  return Math.min(SHORT_GRADES.length, credit >= needed ? grade + 1 : grade);
}

/** The first unseen game of the grade, or else of the nearest grade. Once all are seen, they come round again. */
export function nextNumber({ seen, latest }: ShortGames, passedOver: ReadonlySet<number>): number {
  const wanted = nextGrade(latest);
  const grades = SHORT_GRADES.toSorted((one, other) => Math.abs(one - wanted) - Math.abs(other - wanted));
  for (const grade of grades) {
    for (let number: number = grade; number <= SHORT_COUNT; number += SHORT_GRADES.length)
      if (!seen.has(number) && !passedOver.has(number)) return number;
  }
  const round = Math.floor(((latest.at(-1)?.number ?? 1) - 1) / SHORT_GRADES.length) + 1;
  return ((round * SHORT_GRADES.length + wanted - 1) % SHORT_COUNT) + 1;
}
