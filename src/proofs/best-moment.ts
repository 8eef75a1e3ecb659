import { type Move, type Step } from '../engine/notation';
import type { Position } from '../engine/position';
import { turnStart } from '../engine/turns';
import { cardPlayedIn } from './kept';
import type { JudgedChoice, Review, Story } from './proved';
import { storyOfWin } from './story';
import { stretchesOf, turnEndingAt, type PlayedGame, type PlayedTurn } from './stretches';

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
  const forks = lines.map((line) => line.findIndex((move, index) => move !== moves[index]));
  const undone = new Set(lines.flatMap((line, index) => playsFrom({ ...played, moves: line }, forks[index])));
  const moments = turns.flatMap(({ move, choices, opening }) => {
    const from = turnStart(moves, move);
    if (move === losingMove || forks.some((fork) => fork >= from && fork < move)) return [];
    const offered = from === move - 1 ? choices : (opening ?? []);
    const traps = offered.filter((choice) => choice.verdict === 'lost' && choice.moves.length === 1);
    const isUndone = traps.some((trap) => undone.has(keyOf(turnEndingAt(played, move).position, trap.moves)));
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
const keyOf = (position: Position, step: Step): number | string => cardPlayedIn(position, step)?.id ?? 'deal';

function playsFrom(line: PlayedGame, fork: number): (number | string)[] {
  if (fork < 0) return [];
  return stretchesOf(line).flatMap(({ to, position, move }) =>
    move && to >= fork ? [keyOf(position, [move])] : [],
  );
}
