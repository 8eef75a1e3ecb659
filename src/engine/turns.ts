import { isKing } from './cards';
import { applyMove } from './moves';
import { isTransfer, sourceOf, type Move } from './notation';
import { exposedCard, type Position } from './position';

/** Whether a move counts towards a puzzle's goal: it plays a card other than a king. */
function isCountedPlay(position: Position, move: Move): boolean {
  if (move === 'deal' || isTransfer(move)) return false;
  const card = exposedCard(position, sourceOf(move));
  return card !== undefined && !isKing(card);
}

/** The cards in the piles, kings aside. */
export const cardsToPlay = (position: Position): number =>
  position.piles.flat().filter((card) => !isKing(card)).length;

/** The moves of a line up to its first deal or counted play, that one included. */
export function firstTurn(start: Position, line: readonly Move[]): Move[] {
  let position = start;
  for (const [index, move] of line.entries()) {
    if (move === 'deal' || isCountedPlay(position, move)) return line.slice(0, index + 1);
    position = applyMove(position, move);
  }
  return [...line];
}

/** A legal line, cut after each deal and each card from a pile. */
export function splitAfterPlays(line: readonly Move[]): Move[][] {
  const parts: Move[][] = [[]];
  for (const move of line) {
    parts[parts.length - 1].push(move);
    if (!isTransfer(move)) parts.push([]);
  }
  return parts.filter((part) => part.length > 0);
}

/** How many moves of a line were made before the transfers that lead up to a move. Moves are numbered from 1. */
export const turnStart = (moves: readonly Move[], move: number): number =>
  moves.findLastIndex((each, index) => index < move - 1 && !isTransfer(each)) + 1;
