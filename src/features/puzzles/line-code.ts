import { KING, isKing, rankInColumn } from '../../engine/cards';
import { applyMove, legalMoves } from '../../engine/moves';
import { isTransfer, sourceOf, targetOf, type CardMove, type Move } from '../../engine/notation';
import { cardsAt, exposedCard, onlyKingsLeft, type Position } from '../../engine/position';

/*
 * A line of moves as one number, in base 64. Each move is a digit whose radix is the sum of the weights of the
 * legal moves, so a likely move costs few bits (asymmetric numeral systems). No king is played in a line, and it
 * ends when only kings are left. The stored puzzles rest on this code, so it must never change.
 */

export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
export const BASE = BigInt(DIGITS.length);

/** Of the `total` values of a digit, this move has `weight`, from `first` on. */
interface Share {
  readonly move: Move;
  readonly first: bigint;
  readonly weight: bigint;
}

/** Whether the column that a card goes to then needs the top card of a pile. */
function makesRoom(position: Position, move: CardMove): boolean {
  const column = cardsAt(position, targetOf(move));
  const nextNeed = rankInColumn(column[0].rank, column.length + 2);
  return nextNeed !== KING && position.piles.some((pile) => pile.at(0)?.rank === nextNeed);
}

/** `transfer` is the move before, if it was one. A transfer is nearly always made for the sake of the next move. */
function weightOf(position: Position, move: Move, transfer: CardMove | undefined): bigint {
  if (move === 'deal') return 32n;
  if (!transfer) {
    if (!isTransfer(move)) return 32n;
    return makesRoom(position, move) ? 12n : 3n;
  }
  const followsOn = targetOf(move) === targetOf(transfer) || sourceOf(move) === sourceOf(transfer);
  if (!isTransfer(move)) return followsOn ? 256n : 8n;
  if (sourceOf(move) === targetOf(transfer)) return 1n;
  const weight = followsOn ? 24n : 4n;
  return makesRoom(position, move) ? 4n * weight : weight;
}

export function sharesOf(position: Position, previous: Move | undefined): { shares: Share[]; total: bigint } {
  const transfer = previous && previous !== 'deal' && isTransfer(previous) ? previous : undefined;
  const shares: Share[] = [];
  let total = 0n;
  for (const move of legalMoves(position).sort()) {
    if (move !== 'deal' && isKing(exposedCard(position, sourceOf(move))!)) continue;
    const weight = weightOf(position, move, transfer);
    shares.push({ move, first: total, weight });
    total += weight;
  }
  return { shares, total };
}

export function decodeLine(start: Position, code: string): Move[] {
  let value = 0n;
  for (const digit of code) value = value * BASE + BigInt(DIGITS.indexOf(digit));
  const moves: Move[] = [];
  let position = start;
  while (!onlyKingsLeft(position)) {
    const { shares, total } = sharesOf(position, moves.at(-1));
    const digit = value % total;
    const { move, first, weight } = shares.findLast((share) => share.first <= digit)!;
    value = (value / total) * weight + digit - first;
    moves.push(move);
    position = applyMove(position, move);
  }
  return moves;
}
