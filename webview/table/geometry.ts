// How large the cards are, and where each place lies, in pixels.
import { KING } from '../../src/engine/cards';
import { COLUMNS, indexOfPlace, isPile, type ColumnName, type Place } from '../../src/engine/notation';
import type { PlaceView } from '../../src/protocol/table-view';
import type { Snapshot } from '../../src/protocol/to-board';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Space {
  readonly width: number;
  /** With a short caption under the table. The cards are sized by this, so that they keep still. */
  readonly usualHeight: number;
  /** With the caption that is there now. Only the piles' buried cards give way to it. */
  readonly height: number;
}

/** Counts of strips: a column's covered cards, its needs after the next one, and a pile's buried cards. */
export interface Rows {
  readonly covered: number;
  readonly later: number;
  readonly buried: number;
}

/** What has to fit on the table. */
export interface Shape {
  readonly columns: number;
  readonly piles: number;
  readonly isHanging: boolean;
  /** The cards shrink to show these rows. */
  readonly wanted: Rows;
  /** The rows that are worth any height that is left over. */
  readonly welcome: Rows;
  /** The rows that lit cards need. They never give way. */
  readonly least: Rows;
  /** The buried cards of the longest pile. */
  readonly deepest: number;
}

interface CardSize {
  readonly cardWidth: number;
  readonly cardHeight: number;
  /** How much of a covered card shows. */
  readonly strip: number;
  readonly label: number;
  /** The height of a column's next need, with the gaps around it. */
  readonly needHeight: number;
}

export interface Geometry extends CardSize {
  /** From one place to the next. */
  readonly pitch: number;
  readonly rows: Rows;
  /** Less than `strip` while a long pile has to fit. */
  readonly pileStrip: number;
  readonly isHanging: boolean;
  /** Whether the piles lie beside the columns, and not under them. */
  readonly isBeside: boolean;
  readonly columns: Box;
  readonly piles: Box;
}

/** Cards that have no room for their ranks share a band of this height. */
export const BAND = 4;
/** The least strip that shows a whole rank. */
const LEAST_STRIP = 13;
const MARGIN = 4;
const WIDEST_CARD = 112;
/** Cards shrink to this width for the wanted rows, and to the narrowest only for the lit ones. */
const NARROW_CARD = 28;
const NARROWEST_CARD = 20;
/** A game has many cards, which must not get small. A level can show more of each column. */
const GAME_ROWS: Rows = { covered: 3, later: 3, buried: 12 };
const LEVEL_ROWS: Rows = { covered: 4, later: 5, buried: Infinity };
const WELCOME_ROWS = { covered: 6, later: 6 };
/** A game's result lies on the piles, so they keep this many rows. */
const LEAST_GAME_BURIED = 7;
/** A hanging column's covered cards and later needs always come to eleven. */
const HANGING_ROWS = { covered: 6, later: 5 };
const PARTS = ['covered', 'later', 'buried'] as const;

const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));
const most = (counts: number[]): number => Math.max(0, ...counts);

/** A table wants only the rows that it can use. Given its shape `before`, they never shrink, so the cards keep still. */
export function shapeOf({ places, deal, settings }: Snapshot, lit: Set<number>, before?: Shape): Shape {
  const columns = places.filter(({ column }) => column);
  const piles = places.filter(({ column }) => !column);
  const isGame = columns.length === COLUMNS.length;
  const litUnder = ({ cards }: PlaceView): number =>
    cards.slice(0, -1).filter(({ id }) => lit.has(id)).length;
  const deepest = most(piles.map(({ cards }) => cards.filter(({ face }) => face).length - 1));
  const deepestAtStart = most(piles.map(({ atStart }) => atStart - 1)) + (deal ? 1 : 0);
  const shortest = Math.min(...columns.map(({ atStart }) => atStart));
  const laterNeeds = most(columns.map(({ column }) => column!.needs.length - 1));
  // A column that lends a card has one need more than at the start.
  const later = Math.max((isGame ? KING : KING - 1) - shortest, laterNeeds, before?.welcome.later ?? 0);
  const buried = isGame
    ? Math.max(LEAST_GAME_BURIED, deepestAtStart)
    : Math.max(deepestAtStart, deepest, before?.welcome.buried ?? 0);
  const isHanging = settings.columns === 'hanging';
  const welcome = {
    // Columns that start short would leave these rows blank for most of the game.
    covered: clamp(LEVEL_ROWS.covered, most(columns.map(({ atStart }) => atStart)), WELCOME_ROWS.covered),
    later: Math.min(later, WELCOME_ROWS.later),
    buried,
    ...(isHanging && HANGING_ROWS),
  };
  const rows = { ...(isGame ? GAME_ROWS : LEVEL_ROWS), ...(isHanging && HANGING_ROWS) };
  return {
    columns: columns.length,
    piles: piles.length,
    isHanging,
    wanted: { ...rows, later: Math.min(rows.later, welcome.later), buried: Math.min(rows.buried, buried) },
    welcome,
    least: { covered: most(columns.map(litUnder)), later: 0, buried: most(piles.map(litUnder)) },
    deepest,
  };
}

function sizeOf(cardWidth: number, isLow = false): CardSize {
  return {
    cardWidth,
    cardHeight: Math.round(isLow ? cardWidth * 0.85 + 8 : cardWidth * 1.05 + 10),
    strip: Math.round(Math.max(LEAST_STRIP, cardWidth * 0.24 + 5)),
    label: Math.round(isLow ? 13 : clamp(16, cardWidth * 0.2 + 12, 28)),
    needHeight: Math.round(isLow ? cardWidth * 0.5 + 8 : cardWidth * 0.55 + 13),
  };
}

/** Shares out the strips, each to the part that has the least of what it wants. */
function shareRows(count: number, least: Rows, wanted: Rows, parts: readonly (keyof Rows)[]): Rows {
  const rows = { ...least };
  const shareOf = (part: keyof Rows): number => (rows[part] + 0.5) / wanted[part];
  for (let given = sumOf(least, parts); given < count; given++) {
    const short = parts.filter((part) => rows[part] < wanted[part]);
    if (short.length === 0) break;
    rows[short.reduce((one, other) => (shareOf(other) < shareOf(one) ? other : one))]++;
  }
  return rows;
}

const sumOf = (rows: Rows, parts: readonly (keyof Rows)[]): number =>
  parts.reduce((sum, part) => sum + rows[part], 0);

function arrange(width: number, height: number, shape: Shape, isBeside: boolean): Geometry {
  const across = isBeside ? shape.columns + shape.piles + 0.5 : Math.max(shape.columns, shape.piles);
  const parts = isBeside ? PARTS.slice(0, 2) : PARTS;
  const stripsOf = (rows: Rows): number => Math.max(sumOf(rows, parts), isBeside ? rows.buried - 1 : 0);
  const roomFor = ({ label, cardHeight, needHeight }: CardSize): number =>
    height - (label + BAND + cardHeight + MARGIN) * (isBeside ? 1 : 2) - needHeight;
  const fits = (size: CardSize, rows: Rows): boolean => roomFor(size) >= stripsOf(rows) * size.strip;

  // A few large cards can spare a wider margin.
  const widestPitch = (width - 2 * MARGIN) / (across < 8 ? across + 0.2 : across);
  let size = sizeOf(Math.floor(Math.min(WIDEST_CARD, widestPitch * 0.82 + 3)));
  while (size.cardWidth > NARROW_CARD && !fits(size, shape.wanted)) size = sizeOf(size.cardWidth - 1);
  const isLow = !fits(size, shape.wanted);
  size = sizeOf(size.cardWidth, isLow);
  while (size.cardWidth > NARROWEST_CARD && !fits(size, shape.least)) size = sizeOf(size.cardWidth - 1, true);

  // Half of any spare height makes the strips taller, and the rest shows more of them, while there are more.
  const room = roomFor(size);
  const roomy = Math.max((size.strip + room / stripsOf(shape.wanted)) / 2, room / stripsOf(shape.welcome));
  const strip = Math.floor(clamp(size.strip, roomy, size.strip + 13));
  const count = Math.floor(room / strip);
  const rows = shareRows(count, shareRows(count, shape.least, shape.wanted, parts), shape.welcome, parts);
  const pitch = Math.floor(Math.min(size.cardWidth * 1.24, widestPitch));
  const top = Math.floor(clamp(0, (room - stripsOf(shape.welcome) * strip) / 4, size.cardWidth / 2));
  const strips = (rows.covered + rows.later) * strip;
  const columnsHeight = size.label + BAND + strips + size.cardHeight + size.needHeight + MARGIN;
  const leftOf = (places: number): number => Math.floor((width - places * pitch) / 2);
  const columns = {
    x: leftOf(isBeside ? across : shape.columns),
    y: top,
    width: shape.columns * pitch,
    height: columnsHeight,
  };
  const pilesTop = isBeside ? top : top + columnsHeight;
  const piles = {
    x: isBeside ? columns.x + columns.width + Math.floor(pitch / 2) : leftOf(shape.piles),
    y: pilesTop,
    width: shape.piles * pitch,
    height: height - pilesTop,
  };
  return {
    ...size,
    strip,
    pitch,
    rows,
    pileStrip: strip,
    isHanging: shape.isHanging,
    isBeside,
    columns,
    piles,
  };
}

/** Columns above and piles below, unless the space is so low and wide that side by side reads better. */
function bestArrangement(width: number, height: number, shape: Shape): Geometry {
  const stacked = arrange(width, height, shape, false);
  const beside = arrange(width, height, shape, true);
  const isCramped = PARTS.some((part) => stacked.rows[part] < shape.wanted[part]);
  const isBetter = isCramped
    ? beside.cardWidth >= NARROWEST_CARD
    : beside.cardWidth > stacked.cardWidth * 1.5;
  return isBetter ? beside : stacked;
}

export function geometryFor({ width, usualHeight, height }: Space, shape: Shape): Geometry {
  const leastPile = ({ label, cardHeight }: Geometry, buried: number): number =>
    label + cardHeight + buried * LEAST_STRIP + BAND + MARGIN;
  const usual = bestArrangement(width, usualHeight, shape);
  const needed = Math.max(
    usual.columns.y + usual.columns.height,
    usual.piles.y + leastPile(usual, shape.least.buried),
  );
  const geometry = needed <= height ? usual : bestArrangement(width, height, shape);
  const pilesHeight = Math.max(height - geometry.piles.y, leastPile(geometry, shape.least.buried));
  const forBuried = pilesHeight - leastPile(geometry, 0);
  const pileStrip = Math.floor(clamp(LEAST_STRIP, forBuried / Math.max(1, shape.deepest), geometry.strip));
  return { ...geometry, pileStrip, piles: { ...geometry.piles, height: pilesHeight } };
}

/** The height that a pile's buried cards may take. */
export const roomUnderPile = ({ piles, label, cardHeight }: Geometry): number =>
  piles.height - label - cardHeight - BAND - MARGIN;

/** A place's lane: its label, its cards, and the room that they can grow into. */
export function laneOf({ columns, piles, pitch }: Geometry, place: Place): Box {
  const row = isPile(place) ? piles : columns;
  return { x: row.x + indexOfPlace(place) * pitch, y: row.y, width: pitch, height: row.height };
}

/** How far from a column's middle a drop still lands on it, in places. One that takes the card reaches further. */
const REACH = 0.8;
const LEGAL_REACH = 0.9;

/** The column that a card would land on if it were let go at this point. */
export function dropTarget(
  geometry: Geometry,
  all: readonly ColumnName[],
  { name, targets }: Pick<PlaceView, 'name' | 'targets'>,
  { x, y }: Point,
): ColumnName | undefined {
  const { columns, piles, pitch, isBeside } = geometry;
  if (y < columns.y || y >= columns.y + columns.height || (isBeside && x >= piles.x)) return undefined;
  const distance = (column: ColumnName): number =>
    Math.abs(laneOf(geometry, column).x + pitch / 2 - x) / pitch;
  const nearest = (among: readonly ColumnName[], reach: number): ColumnName | undefined =>
    among
      .filter((column) => distance(column) <= reach)
      .sort((one, other) => distance(one) - distance(other))
      .at(0);
  const under = nearest(all, REACH);
  return under === name ? undefined : (nearest(targets, LEGAL_REACH) ?? under);
}
