import { applyMove, legalMoves } from '../../src/engine/moves';
import { setUp } from '../../src/engine/position';
import { writeRecord } from '../../src/record/record';
import { solve } from '../../src/solver/solve';
import { won } from './games';

let found;

/** The winning line up to a late move that throws the game away, that move, and two more. */
export function thrownAway() {
  found ??= findBlunder();
  return found;
}

function findBlunder() {
  let position = setUp(won.layout);
  for (const [index, next] of won.moves.entries()) {
    const loses = (move) => solve(applyMove(position, move), 60_000).verdict === 'lost';
    const blunder = index > 140 && legalMoves(position).find(loses);
    if (blunder) {
      const moves = [...won.moves.slice(0, index), ...withTwoMore(position, blunder)];
      return { record: writeRecord({ layout: won.layout, moves }), index, moves };
    }
    position = applyMove(position, next);
  }
}

function withTwoMore(start, first) {
  const moves = [];
  let position = start;
  let move = first;
  while (move && moves.length < 3) {
    moves.push(move);
    position = applyMove(position, move);
    move = legalMoves(position)[0];
  }
  return moves;
}
