import { factsOf } from '../engine/facts';
import { applyMove, openingOf } from '../engine/moves';
import { isTransfer, type Move } from '../engine/notation';
import type { Position } from '../engine/position';
import { isWon } from '../engine/status';
import { turnStart } from '../engine/turns';
import { timelineOf, type Game } from './game';
import { movesOf, pathOf, type Tree, type TreeNode } from './tree';

/** The line by which a game was won, wherever it stands now. Save format 1 kept it only until another was played. */
export function winningMoves(game: Game): readonly Move[] | undefined {
  if (!game.win || game.win.moves) return game.win?.moves;
  return isWon(timelineOf(game).at(-1)!) ? movesOf(game.steps) : undefined;
}

export const dealsUsed = (moves: readonly Move[]): number => moves.filter((move) => move === 'deal').length;

/** The most transfers that led up to one play. Transfers that only came back to where they began are left out. */
export function longestSeries(start: Position, moves: readonly Move[]): number {
  let longest = 0;
  let position = start;
  // The position before each transfer of the series under way.
  let passed: string[] = [];
  for (const move of moves) {
    const before = position;
    position = applyMove(position, move);
    if (isTransfer(move)) {
      passed.push(factsOf(before).key);
      const loopStart = passed.indexOf(factsOf(position).key);
      if (loopStart >= 0) passed.length = loopStart;
    } else {
      if (move !== 'deal') longest = Math.max(longest, passed.length);
      passed = [];
    }
  }
  return longest;
}

/** The numbers of the moves that end those turns of a line in which a hint named a move. */
export function hintedTurns(game: Game, line: readonly Move[]): Set<number> {
  const turns = new Set<number>();
  let position = openingOf(game);
  let isHinted = false;
  for (const [index, move] of line.entries()) {
    isHinted ||= game.hinted?.includes(factsOf(position).key) ?? false;
    position = applyMove(position, move);
    if (isTransfer(move)) continue;
    if (isHinted) turns.add(index + 1);
    isHinted = false;
  }
  return turns;
}

export interface FirstTry {
  /** From the start of the game, up to and including the play or deal that was tried. */
  readonly moves: readonly Move[];
  /** Whether it was Show Me that made it. */
  readonly shown: boolean;
}

/** What was first tried at the turn that ends with this move of a line. Moves are numbered from 1. */
export function firstTryAt(tree: Tree, line: readonly Move[], moveNumber: number): FirstTry {
  const before = line.slice(0, turnStart(line, moveNumber));
  const pending: { node: TreeNode; depth: number }[] = [];
  const addChildren = ({ children }: Tree, depth: number): void => {
    const latestFirst = [...children].sort((one, other) => other.attempt - one.attempt);
    pending.push(...latestFirst.map((node) => ({ node, depth })));
  };
  addChildren(pathOf(tree, before).at(-1) ?? tree, before.length);
  // Transfers commit the player to nothing, so the try is the first play or deal that any of them led to.
  const moves = [...before];
  for (let next = pending.pop(); next; next = pending.pop()) {
    moves.length = next.depth;
    moves.push(next.node.move);
    if (!isTransfer(next.node.move)) return { moves, shown: next.node.shown };
    addChildren(next.node, moves.length);
  }
  throw new Error(`The tree has no turn that ends with move ${moveNumber}.`);
}
