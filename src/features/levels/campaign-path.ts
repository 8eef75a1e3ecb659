// The way through the chapters: which levels are open, and which comes next.
import type { SolvedLevels } from '../../progress/progress';
import { LEVEL_COUNT, numbersOfChapter } from './level-catalogue';

type Solved = SolvedLevels['levels'];

export const LOANS_CHAPTER = 3;
export const SECOND_BOOK_CHAPTER = 9;
/** The first chapter has taught its lesson by this level, and the rest of it is practice. */
export const LAST_LESSON = 5;
/** So many unsolved levels are open at once, so that nobody is stuck on one. */
const OPEN_LEVELS = 3;

export const firstOf = (chapter: number): number => numbersOfChapter(chapter)[0];
const isPractice = (number: number): boolean => number > LAST_LESSON && number < firstOf(2);

/** Every number, from this one round to the one before it. */
const inTurnFrom = (first: number): number[] =>
  Array.from({ length: LEVEL_COUNT }, (_, ahead) => ((first - 1 + ahead) % LEVEL_COUNT) + 1);

export const isChapterDone = (chapter: number, solved: Solved): boolean =>
  numbersOfChapter(chapter).every((number) => solved.has(number));

export function openLevels(solved: Solved): number[] {
  const gates = [1];
  if (solved.has(LAST_LESSON)) gates.push(firstOf(2));
  if (isChapterDone(LOANS_CHAPTER, solved)) gates.push(firstOf(SECOND_BOOK_CHAPTER));
  const unsolved = inTurnFrom(1).filter((number) => !solved.has(number));
  return gates.flatMap((gate) => unsolved.filter((number) => number >= gate).slice(0, OPEN_LEVELS));
}

/** The first unsolved level from this one on, or else the first without its star. Practice that was skipped comes last. */
export function nextLevel(from: number, solved: Solved): number | undefined {
  const inTurn = inTurnFrom(from);
  const unsolved = inTurn.filter((number) => !solved.has(number));
  const skipsPractice = solved.has(LAST_LESSON) && !isPractice(from);
  return (
    unsolved.find((number) => !(skipsPractice && isPractice(number))) ??
    unsolved.at(0) ??
    inTurn.find((number) => !solved.get(number)!.star)
  );
}
