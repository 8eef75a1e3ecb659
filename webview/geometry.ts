import { indexOfPlace, isPile, type Place } from '../src/engine/notation';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface CardSize {
  cardWidth: number;
  cardHeight: number;
  /** How much of a covered card shows. */
  strip: number;
}

/** Where everything lies, in pixels. */
export interface Geometry extends CardSize {
  /** From one place to the next. */
  pitch: number;
  labelHeight: number;
  columns: Box;
  piles: Box;
  height: number;
}

const WIDEST_CARD = 150;
/** Cards shrink to fit a short board, but not below this: it scrolls instead. */
const NARROWEST_FOR_HEIGHT = 34;
const COVERED_IN_COLUMN = 12;
const USUAL_PILE = 12;
const MARGIN = 4;
/** How much of a hidden card shows in a squared pile. */
export const EDGE = 2;

export const faceSize = (cardWidth: number): 'tiny' | 'compact' | 'full' =>
  cardWidth < 28 ? 'tiny' : cardWidth < 54 ? 'compact' : 'full';

const heightOfCard = (cardWidth: number): number =>
  Math.round(cardWidth * (faceSize(cardWidth) === 'tiny' ? 1.6 : 1.38));
/** Over a tiny card, a column's letter and step take a line each. */
const labelFor = (cardWidth: number): number =>
  faceSize(cardWidth) === 'tiny' ? 26 : Math.round(Math.max(17, cardWidth * 0.27));
const gapFor = (cardWidth: number): number => Math.round(Math.max(2, cardWidth * 0.2 - 4));
/** The least that shows a whole rank. */
const leastStrip = (cardWidth: number): number => Math.round(Math.max(14, cardWidth * 0.26));

function arrange(width: number, height: number, longestPile: number, beside: boolean): Geometry {
  const coveredInPile = Math.max(longestPile, USUAL_PILE) - 1;
  const rows = beside ? 1 : 2;
  const stripsFor = (covered: number): number =>
    beside ? Math.max(COVERED_IN_COLUMN, covered) : COVERED_IN_COLUMN + covered;
  const spaceFor = (cardWidth: number): number =>
    height - rows * (heightOfCard(cardWidth) + labelFor(cardWidth) + 2 * MARGIN);
  const across = beside ? 16.4 : 8;

  // The cards' size allows for piles a little longer than at the start, and ignores the real ones, so that it holds all game.
  let cardWidth = WIDEST_CARD;
  const tooTall = (): boolean =>
    cardWidth > NARROWEST_FOR_HEIGHT &&
    spaceFor(cardWidth) < stripsFor(USUAL_PILE + 1) * leastStrip(cardWidth);
  while (cardWidth > 12 && ((cardWidth + gapFor(cardWidth)) * across > width - MARGIN || tooTall()))
    cardWidth--;

  const [cardHeight, labelHeight] = [heightOfCard(cardWidth), labelFor(cardWidth)];
  // Spare width goes between the places, up to a point.
  const pitch = Math.floor(Math.min(cardWidth * 1.36, (width - MARGIN) / across));
  const roomy = Math.max(cardWidth * 0.36, Math.min(24, cardWidth * 0.75));
  const strip = Math.floor(
    Math.max(leastStrip(cardWidth) - 1, Math.min(roomy, spaceFor(cardWidth) / stripsFor(coveredInPile))),
  );
  const area = (covered: number): number => labelHeight + covered * strip + cardHeight + MARGIN;
  const columns = {
    x: Math.floor((width - across * pitch) / 2),
    y: MARGIN / 2,
    width: 8 * pitch,
    height: area(COVERED_IN_COLUMN),
  };
  const piles = beside
    ? { ...columns, x: Math.round(columns.x + 8.4 * pitch), height: area(coveredInPile) }
    : { ...columns, y: columns.y + columns.height + MARGIN, height: area(coveredInPile) };
  return {
    cardWidth,
    cardHeight,
    strip,
    pitch,
    labelHeight,
    columns,
    piles,
    height: Math.max(columns.y + columns.height, piles.y + piles.height),
  };
}

/** Columns above and piles below, unless the space is so low and wide, like the panel, that side by side reads better. */
export function geometryFor(width: number, height: number, longestPile: number): Geometry {
  const [stacked, beside] = [false, true].map((sideBySide) => arrange(width, height, USUAL_PILE, sideBySide));
  const cramped =
    stacked.height > height
      ? beside.cardWidth >= 28
      : stacked.cardWidth < 44 && beside.cardWidth > stacked.cardWidth * 1.3;
  return arrange(width, height, longestPile, cramped);
}

/** A place's whole box: its label, its cards, and the room that they can grow into. */
export function boxOf({ columns, piles, pitch }: Geometry, place: Place): Box {
  const row = isPile(place) ? piles : columns;
  return { x: row.x + indexOfPlace(place) * pitch, y: row.y, width: pitch, height: row.height };
}

/** The corner of a card that lies this many pixels down its place. */
export function cornerAt(geometry: Geometry, place: Place, offset: number): Point {
  const box = boxOf(geometry, place);
  return {
    x: box.x + Math.floor((geometry.pitch - geometry.cardWidth) / 2),
    y: box.y + geometry.labelHeight + offset,
  };
}
