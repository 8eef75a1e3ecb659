import { isKing } from '../engine/cards';
import type { Layout } from '../engine/layout';
import { applyMove } from '../engine/moves';
import { isTransfer, sourceOf, type Move } from '../engine/notation';
import { exposedCard, setUp, type Position } from '../engine/position';
import type { Budget } from '../solver/protocol';
import { solve } from '../solver/solve';
import { reasonFor } from './explain';
import { judgeChoices } from './judge';
import type { Review } from './protocol';

export interface ReviewOptions {
  /** What an earlier review of the same moves found, such as its last report. */
  readonly known?: Partial<Review>;
  /** Hears the whole review so far, each time that it grows. */
  readonly onProgress?: (review: Review) => void;
}

/** Finds the move that lost a game and why it did, and judges the choices of each turn. */
export function review(
  game: { readonly layout: Layout; readonly moves: readonly Move[] },
  budget: Budget,
  { known, onProgress }: ReviewOptions = {},
): Review {
  const { moves } = game;
  const each = typeof budget === 'number' ? budget / 8 : { positions: budget.positions / 8 };
  const positions = [setUp(game.layout)];
  for (const move of moves) positions.push(applyMove(positions[positions.length - 1], move));
  let won = known?.lastWinnable ?? -1;
  let lost = known?.firstLost ?? positions.length;
  while (lost - won > 1) {
    const middle = (won + lost) >> 1;
    const { verdict } = solve(positions[middle], each);
    if (verdict === 'unknown') break;
    if (verdict === 'lost') lost = middle;
    else won = middle;
  }
  const isNamed = won >= 0 && lost === won + 1 && lost < positions.length;
  const toJudge = [...moves.keys()].filter((index) => index <= won && isTurn(positions[index], moves[index]));
  let found: Review = {
    lastWinnable: won < 0 ? null : won,
    firstLost: lost < positions.length ? lost : null,
    losingMove: isNamed ? lost : null,
    better: isNamed ? solve(positions[won], budget).moves : null,
    reason: isNamed ? reasonFor(positions[won], moves[won]) : null,
    turns: known?.turns ?? [],
    turnCount: toJudge.length,
  };
  onProgress?.(found);
  for (const index of toJudge.reverse().slice(found.turns.length)) {
    const choices = judgeChoices(positions[index], each).map(({ moves, verdict }) => ({ moves, verdict }));
    found = { ...found, turns: [{ move: index + 1, choices }, ...found.turns] };
    onProgress?.(found);
  }
  return found;
}

const isTurn = (position: Position, move: Move): boolean =>
  move === 'deal' || (!isTransfer(move) && !isKing(exposedCard(position, sourceOf(move))!));
