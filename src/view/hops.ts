import { isKing } from '../engine/cards';
import { dealLandings, dealSource } from '../engine/deal';
import { applyMove } from '../engine/moves';
import { PILES, indexOfPlace, isPile, sourceOf, targetOf, type Move, type Place } from '../engine/notation';
import { exposedCard, kingsToSink, type Position } from '../engine/position';
import type { Step } from '../game/game';
import type { Hop } from '../protocol/table';

/** A hop that also knows where it came from, which is always the top of a place. */
type Journey = Hop & { readonly from: Place };

function journeysOf(position: Position, move: Move): Journey[] {
  const from = move === 'deal' ? PILES[dealSource(position)!] : sourceOf(move);
  const moved: Journey[] =
    move === 'deal'
      ? dealLandings(position).map(({ card, pile }) => ({
          card: card.id,
          from,
          to: PILES[pile],
          under: isKing(card),
        }))
      : [{ card: exposedCard(position, from)!.id, from, to: targetOf(move), under: false }];
  if (!isPile(from)) return moved;
  const rest = position.piles[indexOfPlace(from)].slice(moved.length);
  return [
    ...moved,
    ...rest.slice(0, kingsToSink(rest)).map((king) => ({ card: king.id, from, to: from, under: true })),
  ];
}

function journeysOfStep(start: Position, step: Step): Journey[] {
  let position = start;
  return step.flatMap((move) => {
    const journeys = journeysOf(position, move);
    position = applyMove(position, move);
    return journeys;
  });
}

/** Each card's journey in a step, in order, sinking kings included. */
export const hopsOf = (before: Position, step: Step): Hop[] =>
  journeysOfStep(before, step).map(({ card, to, under }) => ({ card, to, under }));

/** The same step, run backwards. */
export const hopsUndoing = (before: Position, step: Step): Hop[] =>
  journeysOfStep(before, step)
    .map(({ card, from }) => ({ card, to: from, under: false }))
    .reverse();
