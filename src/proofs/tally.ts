import type { JudgedChoice, Turn } from './proved';
import type { Verdict } from '../solver/verdict';

export type ChoiceTally = Readonly<Record<Verdict, number>>;

export function tallyOf(choices: readonly JudgedChoice[]): ChoiceTally {
  const tally = { winnable: 0, lost: 0, unknown: 0 };
  for (const { verdict } of choices) tally[verdict]++;
  return tally;
}

/** A turn is made while the game can be won, so it mattered if a choice is proved to lose, before its transfers or after. */
export const mattered = ({ choices, opening = [] }: Omit<Turn, 'move'>): boolean =>
  tallyOf([...opening, ...choices]).lost > 0;
