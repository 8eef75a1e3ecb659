import { isPile, type Place } from '../src/engine/notation';
import { ALL_COLUMN_ROWS, SQUEEZED_BAND, firstCorner, type Geometry } from './geometry';

/** How much of a face-down card shows in a squared pile. */
const FACE_DOWN_EDGE = 2;

/** The part of a card, or of a need, that shows. */
export interface Row {
  readonly top: number;
  readonly height: number;
}

export interface SpreadCard extends Row {
  /** The card's own top edge, which may be under another card. */
  readonly y: number;
  /** Whether it has given way on a low board, so that only its edge shows. */
  readonly squeezed: boolean;
}

/** How one place's cards and needs are spread down the table. */
export interface Spread {
  readonly x: number;
  /** In the order of the place's cards: the exposed one is last. */
  readonly cards: readonly SpreadCard[];
  /** As many of a column's needs as there is room for. */
  readonly needs: readonly Row[];
  readonly bottom: number;
}

/** A column runs down from its base, and its needs follow. The oldest cards and the last needs give way. */
export function spreadColumn(geometry: Geometry, place: Place, count: number): Spread {
  const { columnRows, strip, cardHeight, needHeight } = geometry;
  const covered = count - 1;
  const rowsForNeeds = Math.max(Math.ceil(columnRows / 2), columnRows - covered);
  const needsShown = Math.min(ALL_COLUMN_ROWS - covered, rowsForNeeds);
  const squeezedCount = Math.max(0, covered - (columnRows - needsShown));

  const corner = firstCorner(geometry, place);
  let top = corner.y;
  const cards: SpreadCard[] = [];
  for (let index = 0; index < count; index++) {
    const squeezed = index < squeezedCount;
    const coveredHeight = squeezed ? SQUEEZED_BAND / squeezedCount : strip;
    const height = index === covered ? cardHeight : coveredHeight;
    cards.push({ y: Math.round(top), top, height, squeezed });
    top += height;
  }
  const needs: Row[] = [];
  for (let index = 0; index < needsShown; index++) {
    const height = index === 0 ? needHeight : strip;
    needs.push({ top, height });
    top += height;
  }
  return { x: corner.x, cards, needs, bottom: Math.round(top) };
}

/**
 * A pile hangs from its top card, so that the top cards stand in one row next to the columns.
 * The deepest cards give way. `faceUp` is in the order of the pile's cards, bottom first.
 */
export function spreadPile(geometry: Geometry, place: Place, faceUp: readonly boolean[]): Spread {
  const { piles, pileStrip, cardHeight } = geometry;
  const corner = firstCorner(geometry, place);
  const lastRankEnds = piles.y + piles.height - SQUEEZED_BAND;
  const cards: SpreadCard[] = [];
  let top = corner.y;
  let squeezedCount = 0;
  for (const [depth, isFaceUp] of faceUp.toReversed().entries()) {
    const buriedHeight = isFaceUp ? pileStrip : FACE_DOWN_EDGE;
    const wanted = depth === 0 ? cardHeight : buriedHeight;
    if (depth > 0 && !squeezedCount && top + wanted > lastRankEnds) squeezedCount = faceUp.length - depth;
    const height = squeezedCount ? SQUEEZED_BAND / squeezedCount : wanted;
    cards.unshift({ y: Math.round(top + height - cardHeight), top, height, squeezed: squeezedCount > 0 });
    top += height;
  }
  return { x: corner.x, cards, needs: [], bottom: Math.max(Math.round(top), corner.y + cardHeight) };
}

export const spreadOf = (geometry: Geometry, place: Place, faceUp: readonly boolean[]): Spread =>
  isPile(place) ? spreadPile(geometry, place, faceUp) : spreadColumn(geometry, place, faceUp.length);

export const rowAt = (rows: readonly Row[], y: number): number =>
  rows.findIndex(({ top, height }) => y >= top && y < top + height);
