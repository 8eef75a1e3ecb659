import type { Loss } from '../analysis/loss';
import type { LitCard, Marks } from '../protocol/table';
import { pointerTo } from './pointer';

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
