import { COLUMNS, type ColumnName, type Place } from '../../src/engine/notation';
import type { PlaceView } from '../../src/protocol/table-view';
import { facesOf, ranksOf, type Pointed } from '../table/arrangement';
import type { HeldCard, TableProps } from '../table/table-cards';
import { dropTarget, type Point } from '../table/geometry';
import { rowAt } from '../table/spread';
import { placeAt } from '../table/table';
import type { CardSelection } from './selection';

/** A press that wanders this many pixels lifts its card. */
const LIFT_AFTER = 8;
/** One that never wanders this far was still meant as a click. */
const DRAG_AFTER = 16;
const MAIN_BUTTON = 0;
const ONLY_MAIN_BUTTON_DOWN = 1;

interface Press {
  readonly pointerId: number;
  readonly place: PlaceView;
  readonly card: number;
  readonly start: Point;
  readonly pickedBefore?: Place;
  /** The furthest that the pointer has been from the start. */
  furthest: number;
  /** From the pointer to the card's corner, once the card is lifted. */
  hold?: Point;
}

interface PointerTargets {
  readonly selection: CardSelection;
  /** The table as it was last drawn. */
  table(): TableProps;
  point(pointed: Pointed): void;
  draw(): void;
}

const tableElement = (): Element => document.querySelector('.table')!;

function pointOf({ clientX, clientY }: PointerEvent): Point {
  const { left, top } = tableElement().getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** Clicks, drags and pointing, by mouse, pen or touch. HTML's own drag and drop is unreliable in webviews. */
export class PointerInput {
  held?: HeldCard;
  private press?: Press;
  /** The browser sends a click at the end of a drag too, and of a press that was called off. */
  private ignoresClick = false;
  /** The place or button that the pointer was over when it last moved. */
  private over?: Element | null;

  constructor(private readonly board: PointerTargets) {
    document.addEventListener('pointerdown', (event) => this.onDown(event));
    document.addEventListener('pointermove', (event) => this.onMove(event));
    document.addEventListener('pointerup', (event) => this.onUp(event));
    document.addEventListener('pointercancel', () => this.cancel());
    document.addEventListener('click', (event) => this.onClick(event));
    document.documentElement.addEventListener('pointerleave', () => board.point({}));
    window.addEventListener('blur', () => this.cancelDrag());
  }

  get isPressed(): boolean {
    return this.press !== undefined;
  }

  /** Calls a press off: its card goes back, and letting go does nothing. */
  cancel(): void {
    if (!this.press) return;
    this.press = undefined;
    this.held = undefined;
    this.ignoresClick = true;
    this.board.selection.pick(undefined);
  }

  /** A key or another window may move a card, or start another game, while it is being dragged. */
  dropIfMoved(isSameTable: boolean): void {
    const { press } = this;
    const card = this.board.selection.place(press?.place.name)?.cards.at(-1)?.id;
    if (press && (!isSameTable || card !== press.card)) this.cancelDrag();
  }

  /** Like `cancel`, but a press that has lifted no card may still become a click. */
  private cancelDrag(): void {
    if (this.press?.hold) this.cancel();
    else this.press = undefined;
  }

  private onDown(event: PointerEvent): void {
    if (this.press?.hold || event.button !== MAIN_BUTTON) return;
    this.ignoresClick = false;
    const { selection } = this.board;
    const place = selection.place(placeAt(event.target));
    if (!place?.movable || selection.isWon) return;
    this.press = {
      pointerId: event.pointerId,
      place,
      card: place.cards.at(-1)!.id,
      start: pointOf(event),
      pickedBefore: selection.picked,
      furthest: 0,
    };
  }

  private onMove(event: PointerEvent): void {
    const { press } = this;
    if (press?.pointerId !== event.pointerId) {
      this.hover(event);
      return;
    }
    // A second button arrives as a move. The first may also have come up outside the board, unseen.
    if (event.buttons !== ONLY_MAIN_BUTTON_DOWN) {
      this.cancel();
      return;
    }
    const point = pointOf(event);
    press.furthest = Math.max(press.furthest, Math.hypot(point.x - press.start.x, point.y - press.start.y));
    if (press.furthest < LIFT_AFTER) return;
    press.hold ??= this.lift(press);
    const corner = { x: point.x + press.hold.x, y: point.y + press.hold.y };
    this.held = { card: press.card, corner, over: this.targetOf(press, point) };
    this.board.draw();
  }

  /** Points at Deal, or at the rank of the card or the need under the pointer. */
  private hover(event: PointerEvent): void {
    const place = this.board.selection.place(placeAt(event.target));
    const left = this.over;
    this.over = (event.target as Element).closest('button');
    // Deal may have taken another button's place under a resting pointer, which asks for no preview.
    if (this.over !== left && this.over?.matches('.deal') && left?.isConnected !== false)
      this.board.point({ deal: true });
    else if (this.over !== left && left?.matches('.place, .deal') && !place) this.board.point({});
    if (!place) return;
    const { state, geometry, spreads } = this.board.table();
    const row = rowAt(geometry, spreads.get(place.name)!, pointOf(event));
    const card = state.arrangement.get(place.name)![row];
    const rank = place.column ? ranksOf(place)[row] : facesOf(state.snapshot).get(card)?.rank;
    this.board.point({ place: place.name, rank });
  }

  /** The card comes to the pointer, wherever in its place the press was. */
  private lift({ pointerId, place, start }: Press): Point {
    const { geometry, spreads } = this.board.table();
    const { x, cards } = spreads.get(place.name)!;
    const above = start.y - (cards.at(-1)?.y ?? start.y);
    this.ignoresClick = true;
    tableElement().setPointerCapture(pointerId);
    this.board.point({});
    this.board.selection.pick(place.name);
    return { x: x - start.x, y: -Math.min(geometry.cardHeight, Math.max(0, above)) };
  }

  private targetOf({ place, furthest }: Press, point: Point): ColumnName | undefined {
    const columns = COLUMNS.filter((name) => this.board.selection.place(name));
    return furthest < DRAG_AFTER ? undefined : dropTarget(this.board.table().geometry, columns, place, point);
  }

  private onUp(event: PointerEvent): void {
    const { press } = this;
    const { selection } = this.board;
    if (press?.pointerId !== event.pointerId) return;
    this.press = undefined;
    this.held = undefined;
    if (!press.hold) return;
    const target = this.targetOf(press, pointOf(event));
    if (press.furthest < DRAG_AFTER) {
      selection.pick(press.pickedBefore);
      selection.activate(press.place.name);
    } else if (target) {
      selection.move(press.place.name, target, press.card, true);
    } else {
      selection.pick(undefined);
    }
  }

  private onClick({ target, detail }: MouseEvent): void {
    // A click that a screen reader makes has no count, and ends no press.
    if (this.ignoresClick && detail > 0) return;
    const { selection } = this.board;
    const place = placeAt(target);
    if (place) {
      selection.focus(place);
      selection.activate(place);
    } else if (target instanceof Element && target.closest('.table')) {
      selection.pick(undefined);
    }
  }
}
