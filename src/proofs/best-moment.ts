import { applyStep, openingOf } from '../engine/moves';
import { isTransfer, type Move, type Step } from '../engine/notation';
import type { Position } from '../engine/position';
import { turnStart } from '../engine/turns';
import { tripOf, walkLine, type LineMove } from './key-move';
import type { JudgedChoice, Review, Story } from './proved';
import { turnEndingAt, type PlayedGame, type PlayedTurn } from './stretches';
import { storyOfWin } from './win-story';

/** A turn that the player got right, from before its transfers. */
export interface BestMoment extends PlayedTurn {
  /** The number of the move that ends it. */
  readonly move: number;
  /** A plain play or the deal that was on offer, and loses. */
  readonly trap: Step;
  readonly story: Story;
}

/**
 * The hardest turn that the player passed at the first try. `lines` are all that were played in the game. A trap counts
 * only if one click offered it when the turn began, and the player made that play in no other line.
 */
export function bestMoment(
  played: PlayedGame,
  { turns, losingMove }: Review,
  lines: readonly (readonly Move[])[],
): BestMoment | undefined {
  const { moves } = played;
  const start = openingOf(played);
  const forks = lines.map((line) => line.findIndex((move, index) => move !== moves[index]));
  const undone = new Set(lines.flatMap((line, index) => playsFrom(start, line, forks[index])));
  const walked = walkLine(start, moves);
  const moments = turns.flatMap(({ move, choices, opening }) => {
    const from = turnStart(moves, move);
    if (move === losingMove || forks.some((fork) => fork >= from && fork < move)) return [];
    const offered = from === move - 1 ? choices : (opening ?? []);
    const traps = offered.filter((choice) => choice.verdict === 'lost' && choice.moves.length === 1);
    const isUndone = traps.some((trap) =>
      undone.has(keyOf({ move: trap.moves[0], before: walked[from].before })),
    );
    return traps.length === 0 || isUndone
      ? []
      : [{ move, trap: traps[0].moves, hardness: hardnessOf(offered) }];
  });
  const best = moments.sort((one, other) => other.hardness - one.hardness).at(0);
  if (!best) return undefined;
  const { move, trap } = best;
  const turn = turnEndingAt(played, move);
  const winningMoves = moves.slice(turn.from, losingMove === null ? undefined : losingMove - 1);
  return { ...turn, move, trap, story: storyOfWin(turn.position, winningMoves, trap) };
}

/** The share of choices that lose, and one more if nothing at hand wins. */
function hardnessOf(choices: readonly JudgedChoice[]): number {
  const losers = choices.filter(({ verdict }) => verdict === 'lost');
  const needsTransfer = choices.every(({ moves, verdict }) => moves.length > 1 || verdict === 'lost');
  return losers.length / choices.length + Number(needsTransfer);
}

/** The same trap often stands for several turns, so a play is known by its card, and all deals count as one. */
const keyOf = (made: LineMove): number | string => tripOf(made)?.card.id ?? 'deal';

function playsFrom(start: Position, line: readonly Move[], fork: number): (number | string)[] {
  if (fork < 0) return [];
  const left = walkLine(applyStep(start, line.slice(0, fork)), line.slice(fork));
  return left.filter(({ move }) => !isTransfer(move)).map(keyOf);
}
