// Writes what line-code.ts and stored-puzzles.ts read.
import { applyMove } from '../../src/engine/moves';
import type { Move } from '../../src/engine/notation';
import type { Position } from '../../src/engine/position';
import { BASE, DIGITS, sharesOf } from '../../src/features/puzzles/line-code';
import { bitOf, type Listing, type StoredPuzzle } from '../../src/features/puzzles/stored-puzzles';

export function encodeLine(start: Position, moves: readonly Move[]): string {
  const digits = [];
  let position = start;
  for (const [index, move] of moves.entries()) {
    const { shares, total } = sharesOf(position, moves[index - 1]);
    const share = shares.find((each) => each.move === move);
    if (!share) throw new Error(`Move ${index + 1}, ${move}, cannot be stored.`);
    digits.push({ ...share, total });
    position = applyMove(position, move);
  }
  // The last digit written is the first one read.
  let value = 0n;
  for (const { first, weight, total } of digits.reverse())
    value = (value / weight) * total + first + (value % weight);
  let code = '';
  while (value > 0n) {
    code = DIGITS[Number(value % BASE)] + code;
    value /= BASE;
  }
  return code;
}

export function storedPuzzle(
  puzzle: Pick<Listing, 'movesBefore' | 'plays' | 'rating' | 'themes'>,
): StoredPuzzle {
  const themeBits = puzzle.themes.reduce((bits, theme) => bits | bitOf(theme), 0);
  return [puzzle.movesBefore, puzzle.plays, puzzle.rating / 10, themeBits];
}
