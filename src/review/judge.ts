import { replay } from '../engine/moves';
import { onlyKingsLeft, type Position } from '../engine/position';
import type { Budget } from '../solver/protocol';
import { solve } from '../solver/solve';
import { choicesOf, firstChoice } from './choices';
import type { JudgedChoice } from './protocol';

/** Judges each of a position's choices. If none of them wins and another way does, that way is added. */
export function judgeChoices(
  position: Position,
  budget: Budget,
  onProgress?: (choices: readonly JudgedChoice[]) => void,
): JudgedChoice[] {
  const judged: JudgedChoice[] = choicesOf(position).map((moves) => ({ moves, verdict: 'unknown' }));
  const parts = judged.length + 1;
  const each = typeof budget === 'number' ? budget / parts : { positions: budget.positions / parts };
  for (const [index, { moves }] of judged.entries()) {
    const { verdict, moves: line } = solve(replay(position, moves).position, each);
    judged[index] = verdict === 'winnable' ? { moves, verdict, line } : { moves, verdict };
    onProgress?.([...judged]);
  }
  if (onlyKingsLeft(position) || judged.some(({ verdict }) => verdict === 'winnable')) return judged;
  const { verdict, moves: line } = solve(position, each);
  const moves = firstChoice(line);
  if (verdict === 'winnable') judged.push({ moves, verdict, line: line.slice(moves.length) });
  return judged;
}
