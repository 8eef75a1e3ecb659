// How each place's cards and needs are spread down its lane.
import { KING } from '../../src/engine/cards';
import { isPile, type Place } from '../../src/engine/notation';
import { facesOf, litCardsOf, type TableState } from './arrangement';
import { BAND, laneOf, roomUnderPile, type Geometry, type Point } from './geometry';

/** How much of a face-down card shows in a squared pile. */
const FACE_DOWN_EDGE = 3;

export type Showing = 'faceDown' | 'faceUp' | 'lit';

/** The part of a card, or of a need, that shows. */
export interface Band {
  readonly top: number;
  readonly height: number;
  /** Set for a card that shares its row with another. It is half as wide, and lies this far from the left. */
  readonly inset?: number;
}

export interface SpreadCard extends Band {
  /** The card's own top edge, which may be under another card. */
  readonly y: number;
  /** Whether it has given way, so that only its edge shows. */
  readonly squeezed: boolean;
}

export interface Spread {
  readonly x: number;
  /** In the order of the place's cards: the exposed one is last. */
  readonly cards: readonly SpreadCard[];
  /** As many of a column's needs as there is room for. */
  readonly needs: readonly Band[];
}

export type Spreads = ReadonlyMap<Place, Spread>;

/** How much shows of each covered card, from the exposed one outwards. Lit cards have room first, then the nearest. */
function fan(covered: readonly Showing[], strip: number, room: number): Omit<SpreadCard, 'y' | 'top'>[] {
  const heightOf = (depth: number): number => (covered[depth] === 'faceDown' ? FACE_DOWN_EDGE : strip);
  const isLit = (depth: number): number => Number(covered[depth] === 'lit');
  const kept = new Set<number>();
  let used = 0;
  for (const depth of [...covered.keys()].sort((one, other) => isLit(other) - isLit(one))) {
    used += heightOf(depth);
    if (used <= room) kept.add(depth);
  }
  const edge = BAND / (covered.length - kept.size);
  return covered.map((_, depth) => ({
    height: kept.has(depth) ? heightOf(depth) : edge,
    squeezed: !kept.has(depth),
  }));
}

const leftOf = (geometry: Geometry, place: Place): number =>
  laneOf(geometry, place).x + Math.floor((geometry.pitch - geometry.cardWidth) / 2);

/** An aligned column ends in the same row as the others. A hanging one starts there. Its needs follow. */
export function spreadColumn(geometry: Geometry, place: Place, column: readonly Showing[]): Spread {
  const { rows, strip, cardHeight, needHeight, isHanging } = geometry;
  const covered = column.toReversed().slice(1);
  const allRows = rows.covered + rows.later;
  const laterNeeds = Math.max(0, KING - column.length - 1);
  const coveredRows = isHanging ? Math.max(rows.covered, allRows - laterNeeds) : rows.covered;
  const fanned = fan(covered, strip, coveredRows * strip);
  const shown = fanned.filter(({ squeezed }) => !squeezed).length;
  const rowsAbove = isHanging ? shown : rows.covered;
  const end = geometry.columns.y + geometry.label + BAND + rowsAbove * strip;

  const cards: SpreadCard[] = [{ y: end, top: end, height: cardHeight, squeezed: false }];
  let top = end;
  for (const card of fanned) {
    top -= card.height;
    cards.unshift({ ...card, top, y: Math.round(top) });
  }
  const needs = [{ top: end + cardHeight, height: needHeight }];
  for (let row = 0; row < allRows - rowsAbove; row++)
    needs.push({ top: end + cardHeight + needHeight + row * strip, height: strip });
  return { x: leftOf(geometry, place), cards, needs };
}

/** The deepest cards of a pile that is too long lie left and right in turn, like bricks. Gives how many, if that is enough. */
function foldedCount(buried: readonly Showing[], rows: number): number {
  const count = Math.ceil(2 * (buried.length - rows)) + 1;
  return buried.length > rows && count <= buried.length && !buried.includes('faceDown') ? count : 0;
}

/** A pile hangs from its top card, so that the top cards stand in one row. `pile` is bottom card first. */
export function spreadPile(geometry: Geometry, place: Place, pile: readonly Showing[]): Spread {
  const { pileStrip, cardWidth, cardHeight } = geometry;
  const y = geometry.piles.y + geometry.label;
  const cards: SpreadCard[] = pile.length ? [{ y, top: y, height: cardHeight, squeezed: false }] : [];
  let top = y + cardHeight;
  const buried = pile.toReversed().slice(1);
  const room = roomUnderPile(geometry);
  const folded = foldedCount(buried, room / pileStrip);
  for (const card of fan(buried.slice(0, buried.length - folded), pileStrip, room)) {
    cards.unshift({ ...card, top, y: Math.round(top + card.height - cardHeight) });
    top += card.height;
  }
  for (let index = 0; index < folded; index++, top += pileStrip / 2) {
    const inset = ((index % 2) * cardWidth) / 2;
    cards.unshift({
      top,
      height: pileStrip,
      inset,
      y: Math.floor(top + pileStrip - cardHeight),
      squeezed: false,
    });
  }
  return { x: leftOf(geometry, place), cards, needs: [] };
}

export function spreadsOf(geometry: Geometry, state: TableState): Spreads {
  const faces = facesOf(state.snapshot);
  const lit = litCardsOf(state);
  const showingOf = (id: number): Showing => {
    if (!faces.get(id)) return 'faceDown';
    return lit.has(id) ? 'lit' : 'faceUp';
  };
  const spreads = new Map<Place, Spread>();
  for (const [place, ids] of state.arrangement)
    spreads.set(place, (isPile(place) ? spreadPile : spreadColumn)(geometry, place, ids.map(showingOf)));
  return spreads;
}

/** A place's rows are its cards, then its needs. Gives the index of the one that is drawn at this point, or -1. */
export function rowAt({ cardWidth }: Geometry, { x, cards, needs }: Spread, point: Point): number {
  const side = point.x < x + cardWidth / 2 ? 0 : cardWidth / 2;
  return [...cards, ...needs].findIndex(
    ({ top, height, inset = side }) => inset === side && point.y >= top && point.y < top + height,
  );
}
