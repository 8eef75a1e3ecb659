import type { Line } from '../engine/line';
import { positionOf, timelineOf, type Game } from '../game/game';
import { shortTitle } from '../game/game-words';
import type { Scene } from './scene';

/** The saved game's cards and name, for any activity that shows it. */
export function cardsOfGame(
  game: Game,
  today: string,
): Pick<Scene, 'subject' | 'title' | 'position' | 'past' | 'lastStep'> {
  const last = game.cursor - 1;
  return {
    subject: game.id,
    title: shortTitle(game, today),
    position: positionOf(game),
    past: timelineOf(game).slice(0, game.cursor + 1),
    lastStep: last < 0 ? undefined : { before: timelineOf(game)[last], step: game.steps[last] },
  };
}

export const cardsOfLine = (line: Line): Pick<Scene, 'position' | 'past' | 'lastStep'> => ({
  position: line.position,
  past: line.positions.slice(0, line.cursor + 1),
  lastStep: line.lastStep,
});
