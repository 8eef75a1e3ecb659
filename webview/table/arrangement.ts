// Where the cards lie, and what the player is doing with them.
import type { Face } from '../../src/engine/cards';
import type { Place } from '../../src/engine/notation';
import type { DealView, Hop, PlaceView, Pointer } from '../../src/protocol/table-view';
import type { Snapshot } from '../../src/protocol/to-board';

/** The ids of each place's cards, with the exposed one last. */
export type Arrangement = ReadonlyMap<Place, readonly number[]>;

/** Moves that are shown one at a time: the series of the picked card, or what the host points out. */
export interface Preview extends Omit<Pointer, 'kind'> {
  readonly kind: 'series' | Pointer['kind'];
  /** The move on show. */
  readonly index: number;
}

/** What the player points at, by mouse or by key. */
export interface Pointed {
  readonly place?: Place;
  readonly rank?: number;
  readonly deal?: boolean;
}

/** All that the table draws. */
export interface TableState {
  readonly snapshot: Snapshot;
  /** It lags behind the snapshot while cards are on their way. */
  readonly arrangement: Arrangement;
  /** The cards that are on their way, in the order in which they set off. */
  readonly flying: readonly number[];
  readonly picked?: PlaceView;
  readonly preview?: Preview;
  readonly pointed: Pointed;
}

export const arrangementOf = (snapshot: Snapshot): Arrangement =>
  new Map(snapshot.places.map(({ name, cards }) => [name, cards.map(({ id }) => id)]));

export function afterHop(before: Arrangement, { card, to, under }: Hop): Arrangement {
  const after = new Map<Place, number[]>();
  for (const [place, cards] of before) {
    const others = cards.filter((id) => id !== card);
    after.set(place, others);
  }
  if (under) after.get(to)!.unshift(card);
  else after.get(to)!.push(card);
  return after;
}

export const placeOf = (arrangement: Arrangement, card: number): Place =>
  [...arrangement].find(([, cards]) => cards.includes(card))![0];

export const viewOf = (snapshot: Snapshot | undefined, place: Place | undefined): PlaceView | undefined =>
  snapshot?.places.find(({ name }) => name === place);

/** Each card's face, by its id. A card that lies face down has none. */
export const facesOf = (snapshot: Snapshot): ReadonlyMap<number, Face | undefined> =>
  new Map(snapshot.places.flatMap(({ cards }) => cards.map(({ id, face }) => [id, face] as const)));

/** A column's ranks from its base on, as far as the player is shown them. */
export const ranksOf = ({ cards, column }: PlaceView): number[] =>
  column ? [...cards.map(({ face }) => face!.rank), ...column.needs] : [];

/** The cards that must be in view, however small the board. */
export const litCardsOf = ({ snapshot, preview }: Pick<TableState, 'snapshot' | 'preview'>): Set<number> =>
  new Set([...(snapshot.marks.cards ?? []), ...(preview?.hops.map(({ card }) => card) ?? [])]);

/** Where the next deal's cards would land, while the player points at Deal. */
export const landingsOf = ({ snapshot, pointed, flying }: TableState): DealView['landings'] =>
  pointed.deal && flying.length === 0 ? (snapshot.deal?.landings ?? []) : [];

/** While something is pointed out, nothing else is dressed as an invitation to play. */
export const isInviting = ({ snapshot: { marks }, preview, flying }: TableState): boolean =>
  !marks.choices && !marks.cards?.length && !marks.dimsRest && !preview && flying.length < 2;
