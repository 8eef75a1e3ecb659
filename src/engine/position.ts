import { KING, isKing, rankInColumn, type Card } from './cards';
import { PILE_SIZE, type Layout } from './layout';
import { indexOfPlace, isPile, type Place } from './notation';

export type Cards = readonly Card[];

export interface Position {
  /** Top card first. */
  readonly piles: readonly Cards[];
  /** Base first. */
  readonly columns: readonly Cards[];
  /** Whether pile 2 has had its one deal. */
  readonly lastDealUsed: boolean;
}

export const holdsOnlyKings = (pile: Cards): boolean => pile.every(isKing);

/** The king rule: how many kings must leave the top of this pile for its bottom. */
export function kingsToSink(pile: Cards): number {
  const firstOther = pile.findIndex((card) => !isKing(card));
  return Math.max(0, firstOther);
}

export function sinkKings(pile: Cards): Cards {
  const kings = kingsToSink(pile);
  return kings ? [...pile.slice(kings), ...pile.slice(0, kings)] : pile;
}

export function setUp(layout: Layout): Position {
  const laid = layout.map((pile, index) =>
    sinkKings(pile.map((face, depth) => ({ ...face, id: index * PILE_SIZE + depth }))),
  );
  return {
    piles: laid.map((pile) => sinkKings(pile.slice(1))),
    columns: laid.map((pile) => [pile[0]]),
    lastDealUsed: false,
  };
}

/** The rank that a column needs next; none once it is complete. */
export const needOf = (column: Cards): number | undefined =>
  column.length < KING ? rankInColumn(column[0].rank, column.length + 1) : undefined;

export const cardsAt = (position: Position, place: Place): Cards =>
  (isPile(place) ? position.piles : position.columns)[indexOfPlace(place)];

/** A pile's top card or a column's last. */
export const exposedCard = (position: Position, place: Place): Card | undefined =>
  cardsAt(position, place).at(isPile(place) ? 0 : -1);

export const onlyKingsLeft = (position: Position): boolean => position.piles.every(holdsOnlyKings);

/** Equal for positions that play alike: suits and ids are left out. */
export function positionKey({ piles, columns, lastDealUsed }: Position): string {
  const pileRanks = piles.map((pile) => pile.map((card) => card.rank.toString(16)).join(''));
  const columnLengths = columns.map((column) => column[0].rank.toString(16) + column.length.toString(16));
  return `${pileRanks.join()} ${columnLengths.join('')} ${Number(lastDealUsed)}`;
}
