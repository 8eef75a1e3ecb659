import { Refused } from '../text/refused';
import { shortNumberRule } from './game-words';
import type { GameSetup } from './game';
import { drawBoard, gameOfBoard } from './short-board';
import draws from './short-draws.json';

export const SHORT_COUNT = draws.length;

/** A short game's number, from a number or its digits. Anything else is refused with the cause. */
export function readShortNumber(value: unknown): number {
  const number = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  if (typeof number === 'number' && Number.isInteger(number) && number >= 1 && number <= SHORT_COUNT)
    return number;
  throw new Refused(shortNumberRule(SHORT_COUNT));
}

export function shortSetup(
  number: number,
): Required<Pick<GameSetup, 'layout' | 'given' | 'kind' | 'number'>> {
  return { ...gameOfBoard(drawBoard(number, draws[number - 1]), number), kind: 'short', number };
}
