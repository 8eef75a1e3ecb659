import { COLUMNS, PILES, PLACES, isPile, type Place } from '../src/engine/notation';
import type { PlaceView } from '../src/protocol/table';
import type { Snapshot } from '../src/protocol/to-board';
import { rankLetter } from '../src/text/cards';
import { t } from '../src/text/language';
import { html, renderOnChange, setClasses, setPixels } from './dom';
import { EDGE, boxOf, cornerAt, type Geometry } from './geometry';

/** How far down its place the last card lies. */
export const offsetOfLast = (view: PlaceView, strip: number): number =>
  view.cards.slice(0, -1).reduce((offset, { face }) => offset + (face ? strip : EDGE), 0);

/** The sixteen places: what is printed on the felt under the cards, and over each a button that takes its input. */
export class Places {
  readonly felt = html('div', { class: 'felt', 'aria-hidden': 'true' });
  readonly buttons = new Map(
    PLACES.map((name) => [
      name,
      html(
        'button',
        { type: 'button', class: 'place', 'data-place': name, tabindex: name === '1' ? 0 : -1 },
        html('span', { class: 'grip' }),
      ),
    ]),
  );
  readonly groups = [
    html(
      'div',
      { role: 'group', 'aria-label': t('Columns') },
      ...COLUMNS.map((name) => this.buttons.get(name)!),
    ),
    html('div', { role: 'group', 'aria-label': t('Piles') }, ...PILES.map((name) => this.buttons.get(name)!)),
  ];
  private readonly prints = new Map(
    PLACES.map((name) => [
      name,
      this.felt.appendChild(html('div', { class: `print ${isPile(name) ? 'of-pile' : 'of-column'}` })),
    ]),
  );
  /** The one place in the tab order. */
  current: Place = '1';

  draw(snapshot: Snapshot, geometry: Geometry, selected: PlaceView | undefined): void {
    for (const view of snapshot.places) {
      const [box, corner] = [boxOf(geometry, view.name), cornerAt(geometry, view.name, 0)];
      const button = setPixels(this.buttons.get(view.name)!, {
        left: box.x,
        top: box.y,
        width: box.width,
        height: box.height,
      });
      setPixels(button, { '--last': geometry.labelHeight + offsetOfLast(view, geometry.strip) });
      if (button.ariaLabel !== view.label) button.ariaLabel = view.label;
      button.ariaPressed = view === selected ? 'true' : null;
      button.classList.toggle('movable', view.movable);

      const print = setPixels(this.prints.get(view.name)!, {
        left: corner.x,
        top: box.y,
        '--label': geometry.labelHeight,
        '--covered': offsetOfLast(view, geometry.strip),
      });
      setClasses(print, {
        complete: view.column?.complete,
        target: selected?.targets.some((target) => target === view.name),
        chosen: view === selected,
      });
      const count = snapshot.settings.squaredPiles && !view.column ? view.cards.length : 0;
      renderOnChange(print, [view.column, count], () => printOf(view, count));
    }
  }

  /** Lights every empty slot that wants this rank. */
  showWanted(rank: number | undefined): void {
    for (const slot of this.felt.querySelectorAll<HTMLElement>('.need'))
      slot.classList.toggle('wanted', Number(slot.dataset.rank) === rank);
  }

  showDropTarget(place: Place | undefined): void {
    for (const [name, print] of this.prints) print.classList.toggle('drop', name === place);
  }

  focus(place = this.current): void {
    this.buttons.get(this.current)!.tabIndex = -1;
    this.current = place;
    const button = this.buttons.get(place)!;
    button.tabIndex = 0;
    button.focus({ preventScroll: true });
  }

  /** Scrolls a place's exposed card into view, on a board too low to show everything. */
  reveal(place: Place): void {
    this.buttons.get(place)!.firstElementChild!.scrollIntoView({ block: 'nearest' });
  }
}

export const placeAt = (target: EventTarget | null): Place | undefined =>
  target instanceof Element
    ? (target.closest<HTMLElement>('[data-place]')?.dataset.place as Place | undefined)
    : undefined;

function printOf({ name, column }: PlaceView, count: number): HTMLElement[] {
  const note = column ? (column.complete ? '✓' : `+${column.step}`) : count ? `×${count}` : '';
  const label = html('div', { class: 'label' }, html('b', {}, name), html('span', {}, note));
  if (!column) return [label, html('div', { class: 'spot' })];
  return [
    label,
    html(
      'div',
      { class: 'needs' },
      ...column.needs.map((rank) => html('div', { class: 'need', 'data-rank': rank }, rankLetter(rank))),
    ),
  ];
}
