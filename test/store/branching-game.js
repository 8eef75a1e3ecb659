import { numberedLayout } from '../../src/engine/layout';
import { applyMove, legalMoves } from '../../src/engine/moves';
import { seededRandom } from '../../src/engine/random';
import { createGame, positionOf, restarted, withCursor, withStep } from '../../src/game/game';

/** One random thing that a player does: a move, a step of two moves, a shown move, a jump or a restart. */
export function withRandomAction(game, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const position = positionOf(game);
  const move = pick(legalMoves(position));
  const roll = random();
  if (roll < 0.03 && game.cursor > 0) return restarted(game);
  if (roll < 0.25 || !move) return withCursor(game, Math.floor(random() * (game.steps.length + 1)));
  if (roll < 0.3) return withStep(game, [move], 'showMe');
  const second = roll < 0.5 ? pick(legalMoves(applyMove(position, move))) : undefined;
  return withStep(game, second ? [move, second] : [move], 'person');
}

export function branchingGame(number, actions) {
  const random = seededRandom(number + actions);
  let game = createGame({ layout: numberedLayout(number), number, kind: 'shuffle' });
  for (let action = 0; action < actions; action++) game = withRandomAction(game, random);
  return game;
}
