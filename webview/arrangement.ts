import type { Place } from '../src/engine/notation';
import type { Hop } from '../src/protocol/table';
import type { Snapshot } from '../src/protocol/to-board';

/** The ids of each place's cards, as they lie. */
export type Arrangement = ReadonlyMap<Place, readonly number[]>;

export const arrangementOf = (snapshot: Snapshot): Arrangement =>
  new Map(snapshot.places.map(({ name, cards }) => [name, cards.map(({ id }) => id)]));

export function afterHop(before: Arrangement, { card, to, under }: Hop): Arrangement {
  return new Map(
    [...before].map(([place, cards]) => {
      const others = cards.filter((id) => id !== card);
      return [place, place !== to ? others : under ? [card, ...others] : [...others, card]];
    }),
  );
}

export const placeOf = (arrangement: Arrangement, card: number): Place =>
  [...arrangement].find(([, cards]) => cards.includes(card))![0];
