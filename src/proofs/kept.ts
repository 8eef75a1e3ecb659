// The one rule of a story: it shows what the losing move took away.
import type { Card } from '../engine/cards';
import { applyStep, replay } from '../engine/moves';
import { sourceOf, targetOf, type CardMove, type Move, type Step } from '../engine/notation';
import { exposedCard, type Position } from '../engine/position';
import { splitAfterPlays } from '../engine/turns';
import { choicesOf } from './choices';

/** More than this is nothing that a person could have seen, or can carry back to the board. */
export const MOST_KEPT = { moves: 8, turns: 4 };
/** A card that is put out of reach is a cause that can be seen, so a story may take this many more moves to show one. */
const WORTH_OF_A_CAUSE = 2;

/** The start of a win, which cannot all be made after the losing move. It ends on a play or deal, as a try does. */
export interface Kept {
  /** From before the losing move's transfers. */
  readonly turns: readonly Step[];
  /** The same from just before the losing move, and the first of those moves that it makes impossible. */
  readonly moves: readonly Move[];
  readonly refused: Move;
  /** The card that the last turn plays. */
  readonly goal?: Card;
  /** The lower, the better a story it makes. */
  readonly cost: number;
}

/** The card that a turn plays. A deal has none. */
export function cardPlayedIn(position: Position, turn: Step): Card | undefined {
  const move = turn[turn.length - 1];
  return move === 'deal' ? undefined : exposedCard(position, sourceOf(move));
}

/** Plays a card, or else deals, by the fewest transfers. Nothing if no transfers let that be done. */
export function afterPlaying(position: Position, card: Card | undefined): Position | undefined {
  const choice = choicesOf(position).find((each) => cardPlayedIn(position, each) === card);
  return choice && applyStep(position, choice);
}

/** The transfers that take these back. */
export const reversed = (transfers: Step): Move[] =>
  (transfers as CardMove[]).map((move) => `${targetOf(move)}${sourceOf(move)}` as Move).reverse();

export function sharedStart(one: readonly Move[], other: readonly Move[]): number {
  const firstOther = one.findIndex((move, index) => move !== other[index]);
  return firstOther < 0 ? one.length : firstOther;
}

/** The same line, from after some transfers. It first takes back those that it does not begin with. */
export function lineAfter(transfers: Step, line: readonly Move[]): Move[] {
  const shared = sharedStart(transfers, line);
  return [...reversed(transfers.slice(shared)), ...line.slice(shared)];
}

/** From `start`, `line` keeps the win and `step` loses it. Nothing if the line takes too long to show why. */
export function keptBy(start: Position, step: Step, line: readonly Move[]): Kept | undefined {
  const after = applyStep(start, step);
  const loser = cardPlayedIn(start, step);
  const all = splitAfterPlays(line).slice(0, MOST_KEPT.turns);
  let winning = start;
  let losing: Position | undefined = after;
  let first: Kept | undefined;
  for (const [index, turn] of all.entries()) {
    const turns = all.slice(0, index + 1);
    const { length } = turns.flat();
    if (length > (first?.cost ?? Infinity) || length > MOST_KEPT.moves) break;
    const goal = cardPlayedIn(winning, turn);
    const wasInReach = losing !== undefined;
    winning = applyStep(winning, turn);
    // The losing line has played its own card already.
    if (losing && goal !== loser) losing = afterPlaying(losing, goal);
    const moves = lineAfter(step.slice(0, -1), turns.flat());
    const refusal = replay(after, moves).refused;
    // The turns that are shown must be ruled out too, and not only the taking back of the transfers.
    if (!refusal || !replay(after, turns.flat()).refused) continue;
    const kept = { turns, moves, refused: moves[refusal.index], goal, cost: length };
    if (goal && wasInReach && !losing) return kept;
    first ??= { ...kept, cost: length + WORTH_OF_A_CAUSE };
  }
  return first;
}

/** A try begins without the losing step's transfers, so each of those counts for only half a move. */
export const costOfStory = (start: Position, step: Step, line: readonly Move[]): number =>
  (keptBy(start, step, line)?.cost ?? Infinity) + (step.length - 1) / 2;
