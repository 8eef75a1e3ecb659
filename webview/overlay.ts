import { type Place } from '../src/engine/notation';
import type { DealView, Hop, PlaceView } from '../src/protocol/table';
import type { Snapshot } from '../src/protocol/to-board';
import { afterHop, arrangementOf, placeOf } from './arrangement';
import { drawArrows, type Arrow } from './arrows';
import { html, setPixels } from './dom';
import { paint } from './faces';
import { cornerAt, type Geometry } from './geometry';
import { offsetOfLast } from './places';

const viewOf = (snapshot: Snapshot, place: Place): PlaceView =>
  snapshot.places.find(({ name }) => name === place)!;

/** What is drawn over the cards: transfer marks, and the preview of a series, a hint or the deal. */
export function overlayOf(
  snapshot: Snapshot,
  geometry: Geometry,
  selected: PlaceView | undefined,
  previewDeal: boolean,
): Element[] {
  if (previewDeal && snapshot.deal.landings.length)
    return snapshot.deal.landings.map((landing, index) => ghost(snapshot, geometry, landing, index));
  if (selected?.series) return [drawArrows(arrowsOf(snapshot, geometry, selected.series.hops))];
  const marks = snapshot.places.flatMap((view) =>
    view.series ? [mark(view, view.series.moves.length - 1, geometry)] : [],
  );
  const { pointer } = snapshot.marks;
  if (!pointer) return marks;
  return [...marks, drawArrows(arrowsOf(snapshot, geometry, pointer.hops), pointer.kind)];
}

function mark(view: PlaceView, transfers: number, geometry: Geometry): HTMLElement {
  const { x, y } = cornerAt(geometry, view.name, offsetOfLast(view, geometry.strip));
  return setPixels(html('div', { class: 'mark' }, String(transfers)), {
    left: x + geometry.cardWidth / 2,
    top: y + geometry.cardHeight,
  });
}

/** From where each card will lie when its turn comes, to the slot that it will fill. */
function arrowsOf(snapshot: Snapshot, geometry: Geometry, hops: readonly Hop[]): Arrow[] {
  const { strip, cardWidth, cardHeight } = geometry;
  let arrangement = arrangementOf(snapshot);
  const taken: Arrow['from'][] = [];
  return hops.map((hop, index) => {
    const source = viewOf(snapshot, placeOf(arrangement, hop.card));
    const offset = source.column
      ? (arrangement.get(source.name)!.length - 1) * strip
      : offsetOfLast(source, strip);
    const [start, end] = [
      cornerAt(geometry, source.name, offset),
      cornerAt(geometry, hop.to, (arrangement.get(hop.to)!.length - 1) * strip),
    ];
    arrangement = afterHop(arrangement, hop);
    // A card that is still covered shows only its index, so its number goes over the suit.
    const covered = source.cards.slice(0, -1).some(({ id }) => id === hop.card);
    const from = covered
      ? { x: start.x + cardWidth - 7, y: start.y + strip / 2 }
      : { x: start.x + cardWidth / 2, y: start.y + cardHeight * 0.68 };
    // A column may give up a card twice from one height, and each number must stay readable.
    while (taken.some(({ x, y }) => x === from.x && Math.abs(y - from.y) < 15)) from.y += 4;
    taken.push(from);
    return {
      from,
      to: { x: end.x + cardWidth * 0.8, y: end.y + cardHeight + strip * 0.6 },
      label: hops.length > 1 ? String(index + 1) : undefined,
    };
  });
}

function ghost(
  snapshot: Snapshot,
  geometry: Geometry,
  { to, under, face }: DealView['landings'][number],
  index: number,
): HTMLElement {
  const view = viewOf(snapshot, to);
  const onTop = view.cards.length ? offsetOfLast(view, geometry.strip) + geometry.strip : 0;
  const kingsBefore = snapshot.deal.landings.slice(0, index).filter((landing) => landing.to === to).length;
  const { x, y } = cornerAt(geometry, to, under ? -geometry.strip * (kingsBefore + 1) : onTop);
  // On the longest pile there is no room for a whole card.
  const height = under ? geometry.strip : Math.min(geometry.cardHeight, geometry.height - y - 2);
  return setPixels(paint(html('div', { class: 'card ghost covered' }), face, geometry.cardWidth), {
    left: x,
    top: y,
    height,
  });
}
