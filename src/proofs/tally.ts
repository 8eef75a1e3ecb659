import { isKing } from '../engine/cards';
import type { Layout } from '../engine/layout';
import { applyMove, openingOf } from '../engine/moves';
import { isTransfer, sourceOf, type Move } from '../engine/notation';
import { exposedCard } from '../engine/position';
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

/** The numbers of a line's deals, and of its plays of cards other than kings. */
export function turnMovesOf(layout: Layout, moves: readonly Move[], given?: readonly Move[]): number[] {
  const numbers = [];
  let position = openingOf({ layout, given });
  for (const [index, move] of moves.entries()) {
    const isTurn = move === 'deal' || (!isTransfer(move) && !isKing(exposedCard(position, sourceOf(move))!));
    if (isTurn) numbers.push(index + 1);
    position = applyMove(position, move);
  }
  return numbers;
}
