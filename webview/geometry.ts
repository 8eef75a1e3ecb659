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

/** The pixels that the table may take. */
export interface Space {
  width: number;
  /** With a short message under the table. The cards are sized by this, so that they keep still. */
  usualHeight: number;
  /** With the message that is there now. Only the piles' buried cards give way to it. */
  height: number;
}

/** How many buried ranks a pile holds. */
export interface PileDepths {
  /** At the start. The cards are sized by this. */
  usual: number;
  /** In the longest pile now. */
  most: number;
}

/** One way to lay the table out. */
interface Plan {
  width: number;
  height: number;
  depths: PileDepths;
  sideBySide: boolean;
}

/** Where everything lies, in pixels. */
export interface Geometry extends CardSize {
  /** From one place to the next. */
  pitch: number;
  columnLabel: number;
  pileLabel: number;
  /** The height of the rank that a column needs now. Later needs take a strip each. */
  needHeight: number;
  /** How many covered cards and needs a column has room to show. */
  columnRows: number;
  /** Less than `strip` while a long pile has to fit. */
  pileStrip: number;
  columns: Box;
  piles: Box;
  height: number;
}

/** A column's covered cards and its needs always come to twelve. */
export const ALL_COLUMN_ROWS = 12;
/** Buried cards that have no room for their ranks share a band of this height. */
export const SQUEEZED_BAND = 4;
/** Over a tiny card, a column's letter and step take a line each. */
export const TWO_LINE_LABEL = 24;

/** Each of pile 1's deals puts a card on every other pile. */
const CARDS_FROM_DEALS = 2;
const WIDEST_CARD = 150;
const NARROWEST_CARD = 18;
/** Cards shrink to fit a low board, but not below this width: buried cards give way instead. */
const NARROWEST_FOR_HEIGHT = 34;
const NARROWEST_SIDE_BY_SIDE = 24;
/** The least that shows a whole rank. */
const LEAST_STRIP = 13;
/** On a table lower than this, a tiny column's label is its letter alone. */
const LEAST_HEIGHT_FOR_STEPS = 120;
const MARGIN = 4;
/** Side by side, the piles start this many places from the left. */
const FIRST_PILE_BESIDE = 8.4;

const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));

export function faceSize(cardWidth: number): 'tiny' | 'compact' | 'full' {
  if (cardWidth < 28) return 'tiny';
  return cardWidth < 54 ? 'compact' : 'full';
}

const tallCard = (cardWidth: number): number => Math.round(Math.max(34, cardWidth * 1.28 + 2));
const shortCard = (cardWidth: number): number => Math.round(Math.max(25, cardWidth * 1.1));
const pileLabelFor = (cardWidth: number): number =>
  Math.round(clamp(13, cardWidth * 0.55, Math.max(15, cardWidth * 0.26)));
const gapFor = (cardWidth: number): number => Math.round(Math.max(2, cardWidth * 0.2 - 4));
const usualStrip = (cardWidth: number): number => Math.max(LEAST_STRIP, cardWidth * 0.3);
const widestStrip = (cardWidth: number): number => Math.max(cardWidth * 0.4, Math.min(24, cardWidth * 0.75));
/** How much taller than a strip the present need is. */
const needExtra = (cardWidth: number): number => Math.round(cardWidth * 0.12);
const placesAcross = ({ sideBySide }: Plan): number => (sideBySide ? FIRST_PILE_BESIDE + 8 : 8);
const stripsDown = ({ sideBySide, depths }: Plan): number =>
  ALL_COLUMN_ROWS + (sideBySide ? 0 : depths.usual);

function columnLabelFor(cardWidth: number, height: number): number {
  if (faceSize(cardWidth) !== 'tiny') return pileLabelFor(cardWidth) + 2;
  return height < LEAST_HEIGHT_FOR_STEPS ? pileLabelFor(cardWidth) : TWO_LINE_LABEL;
}

/** The height that is left for strips, once the labels and the exposed cards have theirs. */
function heightForStrips({ height, sideBySide }: Plan, cardWidth: number, cardHeight: number): number {
  const column = columnLabelFor(cardWidth, height) + cardHeight + needExtra(cardWidth);
  const pile = sideBySide ? 0 : pileLabelFor(cardWidth) + cardHeight + MARGIN;
  return height - column - pile - MARGIN;
}

/** The widest card that fits. It ignores the piles' real lengths, so that it holds all game. */
function cardWidthFor(plan: Plan): number {
  const fits = (cardWidth: number): boolean => {
    if ((cardWidth + gapFor(cardWidth)) * placesAcross(plan) > plan.width - MARGIN) return false;
    const forNeed = heightForStrips(plan, cardWidth, shortCard(cardWidth));
    if (forNeed < LEAST_STRIP + SQUEEZED_BAND) return false;
    const forStrips = heightForStrips(plan, cardWidth, tallCard(cardWidth));
    return cardWidth <= NARROWEST_FOR_HEIGHT || forStrips >= stripsDown(plan) * usualStrip(cardWidth);
  };
  let cardWidth = WIDEST_CARD;
  while (cardWidth > NARROWEST_CARD && !fits(cardWidth)) cardWidth--;
  return cardWidth;
}

function arrange(plan: Plan): Geometry {
  const { width, height, depths, sideBySide } = plan;
  const cardWidth = cardWidthFor(plan);
  const strips = stripsDown(plan);
  const isLow = heightForStrips(plan, cardWidth, tallCard(cardWidth)) < strips * LEAST_STRIP;
  const cardHeight = isLow ? shortCard(cardWidth) : tallCard(cardWidth);
  const forStrips = heightForStrips(plan, cardWidth, cardHeight);
  // The columns close up only for a pile so long that it would not fit otherwise.
  const besideLongPile = sideBySide ? Infinity : (forStrips - depths.most * LEAST_STRIP) / ALL_COLUMN_ROWS;
  const strip = Math.floor(
    clamp(LEAST_STRIP, Math.min(forStrips / strips, besideLongPile), widestStrip(cardWidth)),
  );

  const rowsDown = Math.floor((forStrips - 2 * SQUEEZED_BAND) / strip);
  const rowsThatFit = sideBySide ? rowsDown : Math.ceil(rowsDown / 2);
  const columnRows = forStrips >= strips * strip ? ALL_COLUMN_ROWS : clamp(1, rowsThatFit, ALL_COLUMN_ROWS);
  const band = columnRows < ALL_COLUMN_ROWS ? SQUEEZED_BAND : 0;
  const columnLabel = columnLabelFor(cardWidth, height);

  // Spare width goes between the places, up to a point.
  const pitch = Math.floor(Math.min(cardWidth * 1.36, (width - MARGIN) / placesAcross(plan)));
  const columns = {
    x: Math.floor((width - placesAcross(plan) * pitch) / 2),
    y: 0,
    width: 8 * pitch,
    height: columnLabel + band + columnRows * strip + cardHeight + needExtra(cardWidth),
  };
  const pilesTop = sideBySide ? 0 : columns.height + MARGIN;
  const piles = {
    x: sideBySide ? Math.round(columns.x + FIRST_PILE_BESIDE * pitch) : columns.x,
    y: pilesTop,
    width: columns.width,
    height: height - pilesTop,
  };
  return {
    cardWidth,
    cardHeight,
    strip,
    pitch,
    columnLabel,
    pileLabel: sideBySide ? columnLabel : pileLabelFor(cardWidth),
    needHeight: strip + needExtra(cardWidth),
    columnRows,
    pileStrip: strip,
    columns,
    piles,
    height,
  };
}

/** Columns above and piles below, unless the space is so low and wide that side by side reads better. */
function bestArrangement(width: number, height: number, depths: PileDepths): Geometry {
  const stacked = arrange({ width, height, depths, sideBySide: false });
  const sideBySide = arrange({ width, height, depths, sideBySide: true });
  const showsMore =
    sideBySide.columnRows > stacked.columnRows && sideBySide.cardWidth >= NARROWEST_SIDE_BY_SIDE;
  const isMuchLarger = stacked.cardWidth < 44 && sideBySide.cardWidth > stacked.cardWidth * 1.3;
  return showsMore || isMuchLarger ? sideBySide : stacked;
}

const leastPileHeight = ({ pileLabel, cardHeight }: Geometry): number => pileLabel + cardHeight + MARGIN;

export function geometryFor({ width, usualHeight, height }: Space, depths: PileDepths): Geometry {
  const usual = bestArrangement(width, usualHeight, depths);
  const neededHeight = Math.max(usual.columns.height, usual.piles.y + leastPileHeight(usual));
  const geometry = neededHeight <= height ? usual : bestArrangement(width, height, depths);

  const forBuried = Math.max(0, height - geometry.piles.y - leastPileHeight(geometry));
  const pileStrip = Math.floor(clamp(LEAST_STRIP, forBuried / Math.max(1, depths.most), geometry.strip));
  // Spare height allows for the deals' cards, so that what is under the table keeps still.
  const wantedForBuried = Math.max(depths.most, depths.usual + CARDS_FROM_DEALS) * geometry.strip;
  const piles = {
    ...geometry.piles,
    height: leastPileHeight(geometry) + Math.min(forBuried, wantedForBuried),
  };
  return { ...geometry, pileStrip, piles, height: Math.max(geometry.columns.height, piles.y + piles.height) };
}

/** A place's lane: its label, its cards, and the room that they can grow into. */
export function laneOf({ columns, piles, pitch }: Geometry, place: Place): Box {
  const row = isPile(place) ? piles : columns;
  return { x: row.x + indexOfPlace(place) * pitch, y: row.y, width: pitch, height: row.height };
}

/** The top left corner of a column's base, or of a pile's top card. */
export function firstCorner(geometry: Geometry, place: Place): Point {
  const lane = laneOf(geometry, place);
  return {
    x: lane.x + Math.floor((geometry.pitch - geometry.cardWidth) / 2),
    y: lane.y + (isPile(place) ? geometry.pileLabel : geometry.columnLabel),
  };
}

export const contains = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
