import { isPile, type Place } from '../src/engine/notation';
import { ALL_COLUMN_ROWS, SQUEEZED_BAND, firstCorner, type Geometry } from './geometry';

/** How much of a face-down card shows in a squared pile. */
const FACE_DOWN_EDGE = 2;

/** A marked card is one that the host points out, such as a card of a lock. */
export type Showing = 'faceDown' | 'faceUp' | 'marked';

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

/** The depths, from 0 for the first buried card, of the cards that have room. Marked cards have it first. */
function depthsWithRoom(
  buried: readonly Showing[],
  heightOf: (card: Showing) => number,
  room: number,
): Set<number> {
  const depths = [...buried.keys()];
  const marked = depths.filter((depth) => buried[depth] === 'marked');
  const others = depths.filter((depth) => buried[depth] !== 'marked');
  const kept = new Set<number>();
  let used = 0;
  for (const depth of [...marked, ...others]) {
    used += heightOf(buried[depth]);
    if (used > room) break;
    kept.add(depth);
  }
  return kept;
}

/**
 * A pile hangs from its top card, so that the top cards stand in one row next to the columns.
 * The deepest cards give way. `pile` is bottom card first.
 */
export function spreadPile(geometry: Geometry, place: Place, pile: readonly Showing[]): Spread {
  const { piles, pileStrip, cardHeight } = geometry;
  const corner = firstCorner(geometry, place);
  let top = corner.y + cardHeight;
  if (pile.length === 0) return { x: corner.x, cards: [], needs: [], bottom: top };

  const buried = pile.toReversed().slice(1);
  const heightOf = (card: Showing): number => (card === 'faceDown' ? FACE_DOWN_EDGE : pileStrip);
  const kept = depthsWithRoom(buried, heightOf, piles.y + piles.height - SQUEEZED_BAND - top);
  const cards: SpreadCard[] = [{ y: corner.y, top: corner.y, height: cardHeight, squeezed: false }];
  for (const [depth, card] of buried.entries()) {
    const squeezed = !kept.has(depth);
    const height = squeezed ? SQUEEZED_BAND / (buried.length - kept.size) : heightOf(card);
    cards.unshift({ y: Math.round(top + height - cardHeight), top, height, squeezed });
    top += height;
  }
  return { x: corner.x, cards, needs: [], bottom: Math.round(top) };
}

export const spreadOf = (geometry: Geometry, place: Place, cards: readonly Showing[]): Spread =>
  isPile(place) ? spreadPile(geometry, place, cards) : spreadColumn(geometry, place, cards.length);

export const rowAt = (rows: readonly Row[], y: number): number =>
  rows.findIndex(({ top, height }) => y >= top && y < top + height);
