import { COLUMNS, type ColumnName, type Place } from '../src/engine/notation';
import type { PlaceView } from '../src/protocol/table';
import type { Bridge } from './bridge';
import { isRepeatClick } from './dom';
import { boxOf, type Geometry, type Point } from './geometry';
import type { Hand } from './hand';
import { placeAt } from './places';
import type { Table } from './table';

/** A press that wanders less than this is a click. */
const DRAG_AFTER = 8;
/** And so is a drag that ends this near to where it began, on no other place. */
const SLIP = 16;

interface Press {
  pointerId: number;
  view: PlaceView;
  card: number;
  start: Point;
  /** Where the card lay. */
  corner: Point;
  dragging: boolean;
  pickedBefore?: Place;
}

/** The column that a card held at this point would land on. One that can take it wins even from a little way off. */
export function dropTarget(
  geometry: Geometry,
  { name, targets }: Pick<PlaceView, 'name' | 'targets'>,
  { x, y }: Point,
): ColumnName | undefined {
  if (y > geometry.columns.y + geometry.columns.height + geometry.labelHeight) return undefined;
  const distance = (column: ColumnName): number =>
    Math.abs(boxOf(geometry, column).x + geometry.pitch / 2 - x) / geometry.pitch;
  const nearest = (columns: readonly ColumnName[], reach: number): ColumnName | undefined =>
    columns
      .filter((column) => distance(column) <= reach)
      .sort((one, other) => distance(one) - distance(other))
      .at(0);
  const under = nearest(COLUMNS, 0.8);
  return under === name ? undefined : (nearest(targets, 0.9) ?? under);
}

/** Clicks, drags and hovering, by mouse, pen or touch. Pointer events, since HTML drag and drop has broken in webviews before. */
export function listenToPointer(
  table: Table,
  hand: Hand,
  bridge: Bridge,
  onHover: (place?: Place, rank?: number) => void,
): void {
  const { element } = table;
  let press: Press | undefined;
  let wasDrag = false;

  const pointOf = (event: PointerEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  element.addEventListener('pointerdown', (event) => {
    wasDrag = false;
    const view = table.view(placeAt(event.target));
    const card = view?.movable ? view.cards.at(-1)?.id : undefined;
    if (!view || card === undefined || event.button !== 0 || press?.dragging) return;
    press = {
      pointerId: event.pointerId,
      view,
      card,
      start: pointOf(event),
      corner: table.cards.cornerOf(card)!,
      dragging: false,
      pickedBefore: hand.selected,
    };
  });

  element.addEventListener('pointermove', (event) => {
    const point = pointOf(event);
    // The button may have come up outside the board, unseen.
    if (press && !press.dragging && event.buttons === 0) press = undefined;
    if (press?.pointerId !== event.pointerId) {
      const view = table.view(placeAt(event.target));
      const card = view?.cards.findLast(({ id }) => (table.cards.cornerOf(id)?.y ?? Infinity) <= point.y);
      const overCard = card && point.y <= table.cards.cornerOf(card.id)!.y + table.geometry!.cardHeight;
      return onHover(view?.name, overCard ? card.face?.rank : undefined);
    }
    const [dx, dy] = [point.x - press.start.x, point.y - press.start.y];
    if (!press.dragging) {
      if (Math.hypot(dx, dy) < DRAG_AFTER) return;
      press.dragging = wasDrag = true;
      // The card comes to the pointer, wherever in the box the press was.
      const { cardHeight } = table.geometry!;
      press.corner = {
        x: press.corner.x,
        y: Math.max(press.start.y - cardHeight, Math.min(press.start.y, press.corner.y)),
      };
      element.setPointerCapture(event.pointerId);
      hand.select(press.view.name);
    }
    table.cards.lift(press.card, { x: press.corner.x + dx, y: press.corner.y + dy }, 'held');
    table.places.showDropTarget(dropTarget(table.geometry!, press.view, point));
  });

  const endPress = (event: PointerEvent): void => {
    if (press?.pointerId !== event.pointerId) return;
    const { view, card, dragging, start, pickedBefore } = press;
    press = undefined;
    if (!dragging) return;
    const end = event.type === 'pointerup' ? pointOf(event) : undefined;
    const target = end && dropTarget(table.geometry!, view, end);
    table.places.showDropTarget(undefined);
    if (target) hand.move(view.name, target, card);
    else hand.select(undefined);
    if (end && !target && Math.hypot(end.x - start.x, end.y - start.y) < SLIP) {
      hand.select(pickedBefore);
      hand.activate(view.name);
    }
    // A refused card stays where it was dropped until the host has said so, then glides back.
    bridge.onAnswer(() => table.cards.release(card));
  };
  element.addEventListener('pointerup', endPress);
  element.addEventListener('pointercancel', endPress);
  element.addEventListener('pointerleave', () => onHover());

  element.addEventListener('click', (event) => {
    const place = placeAt(event.target);
    if ((wasDrag && event.detail > 0) || isRepeatClick(event)) return;
    if (!place) return hand.select(undefined);
    table.places.focus(place);
    hand.activate(place);
  });
}
