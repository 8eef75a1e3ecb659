import { isKing } from '../engine/cards';
import type { Layout } from '../engine/layout';
import { applyMove, applyStep, openingOf } from '../engine/moves';
import { isTransfer, sourceOf, type Move } from '../engine/notation';
import { exposedCard, type Position } from '../engine/position';
import { turnStart } from '../engine/turns';
import { costOfStory, reversed, sharedStart } from './kept';

export interface PlayedGame {
  readonly layout: Layout;
  /** The moves that a short game begins after. Moves are numbered from the player's first. */
  readonly given?: readonly Move[];
  readonly moves: readonly Move[];
}

/**
 * A stretch of a game in which only transfers were made. Each can be reversed, so one verdict holds for all of it.
 * However long the record is, a game has at most a hundred stretches.
 */
export interface Stretch {
  /** How many moves had been made when it began, and when it ended. */
  readonly from: number;
  readonly to: number;
  /** The position at its start, and at its end. */
  readonly start: Position;
  readonly position: Position;
  /** The play or deal that ended it. The last stretch has none. */
  readonly move?: Move;
}

export function stretchesOf(played: PlayedGame): Stretch[] {
  const { moves } = played;
  const stretches: Stretch[] = [];
  let position = openingOf(played);
  let start = position;
  let from = 0;
  for (const [index, move] of moves.entries()) {
    const next = applyMove(position, move);
    if (!isTransfer(move)) {
      stretches.push({ from, to: index, start, position, move });
      from = index + 1;
      start = next;
    }
    position = next;
  }
  stretches.push({ from, to: moves.length, start, position });
  return stretches;
}

/** Whether it ends in a deal, or in the play of a card other than a king. */
export function endsInTurn({ position, move }: Stretch): boolean {
  if (!move) return false;
  return move === 'deal' || !isKing(exposedCard(position, sourceOf(move))!);
}

/** The turn that a game's move ends. Moves are numbered from 1. */
export interface PlayedTurn {
  /** How many moves were made before the turn's transfers, and the position then. */
  readonly from: number;
  readonly position: Position;
  /** Its transfers, then the move. */
  readonly step: readonly Move[];
}

export function turnEndingAt(
  played: PlayedGame,
  move: number,
  from = turnStart(played.moves, move),
): PlayedTurn {
  const { moves } = played;
  return {
    from,
    position: applyStep(openingOf(played), moves.slice(0, from)),
    step: moves.slice(from, move),
  };
}

/**
 * The losing move with those of its transfers that the `better` line takes back, and that `line` from before them.
 * The story starts there, and so does a try. A transfer stays made if taking it back is the very thing that was lost.
 */
export function losingTurnOf(
  played: PlayedGame,
  move: number,
  better: readonly Move[] | null,
): PlayedTurn & { readonly line: readonly Move[] | null } {
  const turn = turnEndingAt(played, move);
  if (!better) return { ...turn, line: null };
  const most = sharedStart(reversed(turn.step.slice(0, -1)), better);
  const starts = Array.from({ length: most + 1 }, (_, fewer) => {
    const takenBack = most - fewer;
    return { ...turnEndingAt(played, move, move - 1 - takenBack), line: better.slice(takenBack) };
  });
  const costs = starts.map(({ position, step, line }) => costOfStory(position, step, line));
  return starts[costs.indexOf(Math.min(...costs))];
}
