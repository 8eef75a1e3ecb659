// The row under the table. Undo is always its second button.
import { dealSource } from '../engine/deal';
import { factsOf } from '../engine/facts';
import { refusalOf } from '../engine/moves';
import type { Position } from '../engine/position';
import { undoTakesBack } from '../game/controller';
import { positionOf, type Game } from '../game/game';
import type { Session } from '../session/session';
import type { Button } from '../view/scene';

/** It is filled when nothing else can be done: no card can be played, even after transfers. */
export function dealButton(session: Session, position: Position): Button {
  const isUrged = !refusalOf(position, 'deal') && factsOf(position).series.length === 0;
  return session.button('deal', {
    filled: isUrged && !session.settings().countYourself,
    disabled: dealSource(position) === undefined,
    press: () => session.dispatch('play', { moves: ['deal'], onBoard: true }),
  });
}

/** Deal, Undo and Help, or others in the outer places. A button that is given as filled is the only one that is. */
export function gameRow(
  session: Session,
  game: Game,
  { first, last }: { first?: Button; last?: Button },
): Button[] {
  const deal = dealButton(session, positionOf(game));
  return [
    first ?? { ...deal, filled: deal.filled && !last?.filled },
    session.button('undo', { disabled: game.cursor === 0 && !undoTakesBack(game) }),
    last ?? session.button('help'),
  ];
}
