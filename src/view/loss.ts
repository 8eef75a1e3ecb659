import type { Loss } from '../analysis/loss';
import type { Move } from '../engine/notation';
import type { Position } from '../engine/position';
import type { Hop } from '../protocol/to-board';
import { hopsOf } from './hops';

interface LitCard {
  readonly card: number;
  readonly role: 'cause' | 'blocked' | 'look';
  readonly label?: string;
}
interface Pointer {
  readonly kind: 'hint' | 'blame';
  readonly moves: readonly Move[];
  readonly hops: readonly Hop[];
}
interface Marks {
  readonly pointer?: Pointer;
  readonly cards?: readonly LitCard[];
}

/** A step from this position, to be drawn as arrows. */
export function pointerTo(position: Position, moves: readonly Move[], kind: Pointer['kind']): Pointer {
  const cardMoves = moves.filter((move) => move !== 'deal');
  return { kind, moves, hops: hopsOf(position, cardMoves).slice(0, cardMoves.length) };
}

/** For the position before a losing step: its transfers, the move that loses, and the cards that the reason names. */
export const marksBeforeLoss = (loss: Loss): Marks => ({
  pointer: pointerTo(loss.position, loss.step, 'blame'),
  cards: namedCards(loss),
});

/** For the position after a losing step: the card that was played, and those that the reason names. */
export function marksAfterLoss(loss: Loss): Marks {
  const { damage } = loss;
  const played: LitCard[] = damage.kind === 'play' ? [{ card: damage.card.id, role: 'cause' }] : [];
  return { cards: [...played, ...namedCards(loss)] };
}

/** For the end of the furthest line: the nearest card of each rank that the columns wait for. */
export function marksOfStall({ reason }: Loss): Marks {
  const nearest = new Set(reason.waiting.map((wait) => wait.nearest.card.id));
  return { cards: [...nearest].map((card) => ({ card, role: 'blocked' })) };
}

function namedCards({ damage, reason }: Loss): LitCard[] {
  const lit = new Map<number, LitCard>();
  const light = (card: LitCard): unknown => lit.set(card.card, card);
  if (damage.kind === 'deal') {
    for (const { card } of damage.freeable) light({ card: card.id, role: 'blocked' });
  } else {
    light({ card: damage.covered.id, role: 'look' });
    const cutOff = [...damage.blocked, ...damage.rivals, ...damage.crowded];
    for (const { card } of cutOff) light({ card: card.id, role: 'blocked' });
  }
  for (const { cards } of reason.lock ?? []) {
    for (const [index, card] of cards.entries())
      light({ card: card.id, role: 'blocked', label: String(index + 1) });
  }
  return [...lit.values()];
}
