import type { Place } from '../src/engine/notation';
import type { PlaceView, Settings } from '../src/protocol/table';
import type { Snapshot } from '../src/protocol/to-board';
import { t } from '../src/text/language';
import { Cards } from './cards';
import { celebrate } from './celebration';
import { html, renderOnChange, setPixels } from './dom';
import { sizeCards } from './faces';
import { geometryFor, type Geometry } from './geometry';
import { overlayOf } from './overlay';
import { Places } from './places';

const TRAVEL_MS: Record<Settings['animationSpeed'], number> = { off: 0, fast: 110, normal: 200, slow: 380 };

function travelMs({ animationSpeed }: Settings): number {
  const reduced =
    document.body.classList.contains('vscode-reduce-motion') ||
    matchMedia('(prefers-reduced-motion: reduce)').matches;
  return reduced ? 0 : TRAVEL_MS[animationSpeed];
}

/** The card table: it draws a snapshot into the space that it is given. */
export class Table {
  readonly cards = new Cards();
  readonly places = new Places();
  private readonly overlay = html('div', { class: 'overlay', 'aria-hidden': 'true' });
  // An application, so that a screen reader hands letters and arrows to the board.
  readonly element = html(
    'div',
    { class: 'table', role: 'application', 'aria-label': t('Card table. Press question mark for the keys.') },
    this.places.felt,
    this.cards.element,
    this.overlay,
    ...this.places.groups,
  );
  snapshot?: Snapshot;
  geometry?: Geometry;

  view(place: Place | undefined): PlaceView | undefined {
    return this.snapshot?.places.find(({ name }) => name === place);
  }

  draw(
    snapshot: Snapshot,
    space: { width: number; height: number },
    selectedPlace: Place | undefined,
    previewDeal: boolean,
  ): void {
    const [before, widthBefore] = [this.snapshot, this.geometry?.columns];
    const longestPile = Math.max(
      ...snapshot.places
        .filter(({ column }) => !column)
        .map(({ cards }) => cards.filter(({ face }) => face).length),
    );
    const geometry = geometryFor(space.width, space.height, longestPile);
    [this.snapshot, this.geometry] = [snapshot, geometry];
    const selected = this.view(selectedPlace);

    // Cards jump when the board is first drawn or resized; a glide would trail behind the places.
    const resized = widthBefore?.x !== geometry.columns.x || widthBefore.width !== geometry.columns.width;
    const ms = resized ? 0 : travelMs(snapshot.settings);
    this.element.style.setProperty('--travel', `${ms}ms`);
    this.element.classList.toggle('scrolls', geometry.height > space.height);
    sizeCards(setPixels(this.element, { height: geometry.height }), geometry);
    this.places.draw(snapshot, geometry, selected);
    this.cards.draw(snapshot, geometry, selected?.movable ? selected.cards.at(-1)?.id : undefined);
    renderOnChange(this.overlay, [snapshot, geometry, selectedPlace, previewDeal], () =>
      overlayOf(snapshot, geometry, selected, previewDeal),
    );

    if (snapshot.revision === before?.revision) return;
    const hops = ms && before?.revision === snapshot.revision - 1 ? snapshot.hops : [];
    this.element.classList.toggle('settling', hops.length > 1);
    this.cards.travel(snapshot, hops, ms, () => {
      this.element.classList.remove('settling');
      if (hops.length && snapshot.status === 'won') celebrate(this.element, this.cards.inColumns());
    });
  }
}
