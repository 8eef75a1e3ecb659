import type { Layout } from './layout';
import { isKing } from './cards';
import { dealLandings, dealSource } from './deal';
import {
  type Step,
  indexOfPlace,
  isPile,
  sourceOf,
  targetOf,
  type CardMove,
  type ColumnName,
  type Move,
  type Place,
} from './notation';
import {
  columnsOf,
  hasPlace,
  pilesOf,
  placesOf,
  cardsAt,
  exposedCard,
  needOf,
  sinkKings,
  type Position,
  setUp,
} from './position';

export type Refusal =
  | { kind: 'noSuchPlace' | 'emptyPile' | 'base' | 'sameColumn'; place: Place }
  | { kind: 'complete' | 'wrongRank'; place: ColumnName }
  | { kind: 'noDealLeft' }
  | { kind: 'playRemains'; play: CardMove };

/** The columns that the exposed card of a place may go to. */
export function targetsOf(position: Position, place: Place): ColumnName[] {
  const card = exposedCard(position, place);
  if (!card || (!isPile(place) && cardsAt(position, place).length === 1)) return [];
  return columnsOf(position).filter((_, index) => needOf(position, position.columns[index]) === card.rank);
}

const movesFrom = (position: Position, place: Place): CardMove[] =>
  targetsOf(position, place).map((target): CardMove => `${place}${target}`);

/** The plays of cards other than kings: those that hold up a deal. */
export const plainPlays = (position: Position): CardMove[] =>
  pilesOf(position).flatMap((name, index) =>
    position.piles[index].length && !isKing(position.piles[index][0]) ? movesFrom(position, name) : [],
  );

export function legalMoves(position: Position): Move[] {
  const moves: Move[] = placesOf(position).flatMap((place) => movesFrom(position, place));
  return refusalOf(position, 'deal') ? moves : [...moves, 'deal'];
}

/** Why a move is illegal, or nothing if it is legal. */
export function refusalOf(position: Position, move: Move): Refusal | undefined {
  if (move === 'deal') {
    if (dealSource(position) === undefined) return { kind: 'noDealLeft' };
    const play = plainPlays(position).at(0);
    return play && { kind: 'playRemains', play };
  }
  const from = sourceOf(move);
  const to = targetOf(move);
  const absent = [from, to].find((place) => !hasPlace(position, place));
  if (absent) return { kind: 'noSuchPlace', place: absent };
  const card = exposedCard(position, from);
  if (!card) return { kind: 'emptyPile', place: from };
  if (!isPile(from) && cardsAt(position, from).length === 1) return { kind: 'base', place: from };
  if (from === to) return { kind: 'sameColumn', place: from };
  const need = needOf(position, cardsAt(position, to));
  if (need === undefined) return { kind: 'complete', place: to };
  return need === card.rank ? undefined : { kind: 'wrongRank', place: to };
}

/** The position after a move that is known to be legal. */
export function applyMove(position: Position, move: Move): Position {
  if (move === 'deal') return applyDeal(position);
  const from = indexOfPlace(sourceOf(move));
  const to = indexOfPlace(targetOf(move));
  const piles = [...position.piles];
  const columns = [...position.columns];
  if (isPile(sourceOf(move))) {
    columns[to] = [...columns[to], piles[from][0]];
    piles[from] = sinkKings(piles[from].slice(1));
  } else {
    columns[to] = [...columns[to], ...columns[from].slice(-1)];
    columns[from] = columns[from].slice(0, -1);
  }
  // Searches make millions of moves, and spreading the position would take most of their time.
  const { lastDealUsed, small } = position;
  return small ? { piles, columns, lastDealUsed, small } : { piles, columns, lastDealUsed };
}

export const applyStep = (position: Position, step: Step): Position => step.reduce(applyMove, position);

function applyDeal(position: Position): Position {
  const source = dealSource(position)!;
  const landings = dealLandings(position);
  const piles = [...position.piles];
  for (const { card, pile } of landings)
    piles[pile] = isKing(card) ? [...piles[pile], card] : [card, ...piles[pile]];
  piles[source] = sinkKings(piles[source].slice(landings.length));
  return { ...position, piles, lastDealUsed: source === 1 };
}

export interface Replay {
  /** After the last move, or before the one that was refused. */
  position: Position;
  refused?: { index: number; refusal: Refusal };
}

export function replay(start: Position, moves: readonly Move[]): Replay {
  let position = start;
  for (const [index, move] of moves.entries()) {
    const refusal = refusalOf(position, move);
    if (refusal) return { position, refused: { index, refusal } };
    position = applyMove(position, move);
  }
  return { position };
}

/** The plays that finish a game whose piles hold only kings. */
export function kingsHome(start: Position): CardMove[] {
  const moves: CardMove[] = [];
  let position = start;
  for (const pile of pilesOf(start)) {
    let move = movesFrom(position, pile).at(0);
    while (move) {
      moves.push(move);
      position = applyMove(position, move);
      move = movesFrom(position, pile).at(0);
    }
  }
  return moves;
}

/** Where the player's part of a game begins: after the set-up, and after any given moves. */
export const openingOf = ({ layout, given = [] }: { layout: Layout; given?: Step }): Position =>
  applyStep(setUp(layout), given);
