// The commands that print a game, a short game, a puzzle or a level by its number.
import { LAST_GAME_NUMBER, numberedLayout, parseGameNumber } from '../engine/layout';
import { openingOf } from '../engine/moves';
import { levelTitle } from '../features/levels/campaign-words';
import { startOf } from '../features/levels/level';
import { LEVEL_COUNT, levelNamed } from '../features/levels/level-catalogue';
import { bestLine } from '../features/levels/level-search';
import { puzzleCount, numberedPuzzle, parsePuzzleNumber } from '../features/puzzles/puzzle-catalogue';
import { shortGrade } from '../game/short-board';
import { SHORT_COUNT, readShortNumber, shortSetup } from '../game/short-games';
import { writeRecord } from '../record/record';
import { solve } from '../solver/solve';
import { sentence } from '../text/language';
import { Refused } from '../text/refused';

export function printLayout(operands: readonly string[]): void {
  const number = operands.length === 1 ? parseGameNumber(operands[0]) : undefined;
  if (!number) throw new Error(`A game number is a whole number from 1 to ${LAST_GAME_NUMBER}.`);
  process.stdout.write(writeRecord({ layout: numberedLayout(number), moves: [], number }));
}

/** A JSON line for each operand. One that is refused gets its error in its place, and the rest go on. */
export function printEach(kind: keyof typeof CATALOGUES, operands: readonly string[]): void {
  const { describe, names } = CATALOGUES[kind];
  if (operands.length === 0) throw new Error(`Name at least one ${names()}.`);
  for (const operand of operands) {
    try {
      console.log(JSON.stringify(describe(operand)));
    } catch (refusal) {
      if (!(refusal instanceof Refused)) throw refusal;
      const error = sentence(refusal.message);
      console.log(JSON.stringify({ error, [kind]: operand }));
      console.error(error);
      process.exitCode = 1;
    }
  }
}

/** Far more than any short game needs. A count of positions gives the same solution on any machine. */
const SHORT_BUDGET = { positions: 200_000 };

function describeShortGame(operand: string): object {
  const setup = shortSetup(readShortNumber(operand));
  const { number, layout, given } = setup;
  const record = writeRecord({ layout, moves: given });
  const solution = solve(openingOf(setup), SHORT_BUDGET, 'simple').moves;
  return { number, of: SHORT_COUNT, grade: shortGrade(number), record, solution };
}

function describePuzzle(operand: string): object {
  const number = parsePuzzleNumber(operand);
  if (!number)
    throw new Refused(`a puzzle's number is a whole number from 1 to ${puzzleCount()}, not "${operand}"`);
  const { layout, gameNumber, moves, plays, rating, themes, solution } = numberedPuzzle(number);
  const record = writeRecord({ layout, moves, number: gameNumber });
  return { number, of: puzzleCount(), record, plays, rating, themes, solution };
}

function describeLevel(operand: string): object {
  const level = levelNamed(operand);
  const { number, date, chapter, columns, piles, deals, par } = level;
  const name = number ? { number, of: LEVEL_COUNT, chapter, title: levelTitle(number) } : { date };
  return { ...name, columns, piles, deals, par, solution: bestLine(startOf(level)) };
}

const CATALOGUES = {
  short: { describe: describeShortGame, names: () => `short game, from 1 to ${SHORT_COUNT}` },
  puzzle: { describe: describePuzzle, names: () => `puzzle, from 1 to ${puzzleCount()}` },
  level: { describe: describeLevel, names: () => `level: a number from 1 to ${LEVEL_COUNT}, or a date` },
};
