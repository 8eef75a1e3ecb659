import { dealSource } from './deal';
import { onlyKingsLeft, type Position } from './position';
import { anyCardCanBeFreed } from './series';

export type Status = 'playing' | 'stuck' | 'won';

export const isWon = (position: Position): boolean => position.piles.every((pile) => pile.length === 0);

export function statusOf(position: Position): Status {
  if (isWon(position)) return 'won';
  if (onlyKingsLeft(position) || dealSource(position) !== undefined) return 'playing';
  return anyCardCanBeFreed(position) ? 'playing' : 'stuck';
}
