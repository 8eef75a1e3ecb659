import { KING, type Face } from '../src/engine/cards';
import { isPile } from '../src/engine/notation';
import type { Hop } from '../src/protocol/table';
import type { Snapshot } from '../src/protocol/to-board';
import { afterHop, arrangementOf, type Arrangement } from './arrangement';
import { html, setClasses } from './dom';
import { paint } from './faces';
import { EDGE, cornerAt, type Geometry, type Point } from './geometry';

const CARD_COUNT = 104;
const IN_FLIGHT = 40;

/** The 104 cards: long-lived elements that travel by CSS transitions. They take no input; the places under them do. */
export class Cards {
  readonly element = html('div', { class: 'cards', 'aria-hidden': 'true' });
  private readonly cards = Array.from({ length: CARD_COUNT }, () =>
    this.element.appendChild(html('div', { class: 'card' })),
  );
  private readonly faces = new Map<number, Face | undefined>();
  private readonly corners = new Map<number, Point>();
  /** What is on screen, which lags behind `goal` while hops are being shown. */
  private shown: Arrangement = new Map();
  private goal: Arrangement = new Map();
  private geometry?: Geometry;
  private timer?: number;
  private readonly lifted = new Set<number>();

  /** Marks and faces change at once; only the cards' places are animated. */
  draw(snapshot: Snapshot, geometry: Geometry, selected: number | undefined): void {
    this.geometry = geometry;
    for (const { name, cards, highlighted, column } of snapshot.places) {
      cards.forEach(({ id, face }, index) => {
        const exposed = index === cards.length - 1;
        this.faces.set(id, face);
        setClasses(paint(this.cards[id], face, geometry.cardWidth), {
          base: !isPile(name) && index === 0,
          buried: isPile(name) && face?.rank === KING && !exposed,
          playable: exposed && highlighted,
          moved: snapshot.lastMoved.includes(id),
          finished: column?.complete,
          selected: id === selected,
        });
      });
    }
    this.lay(this.shown);
  }

  /** Shows the hops one by one. Any still being shown are cut short, so the cards never fall behind the game. */
  travel(snapshot: Snapshot, hops: readonly Hop[], travelMs: number, onArrival: () => void): void {
    clearTimeout(this.timer);
    for (const card of this.cards) card.classList.remove('flying');
    let arrangement = this.goal;
    this.goal = arrangementOf(snapshot);
    const show = (index: number): void => {
      const hop = hops.at(index);
      if (!hop) {
        for (const card of this.cards) card.classList.remove('flying');
        this.lay(this.goal);
        return onArrival();
      }
      this.cards[hop.card].classList.toggle('flying', !hop.under);
      this.lay((arrangement = afterHop(arrangement, hop)));
      const brisk = isPile(hop.to) || this.faces.get(hop.card)?.rank === KING;
      const pause = index === hops.length - 1 ? 1 : brisk ? 0.55 : 1.25;
      this.timer = window.setTimeout(() => show(index + 1), travelMs * pause);
    };
    show(0);
  }

  /** Takes a card out of its place until it is released: to follow the pointer, or to set off before the host has answered. */
  lift(id: number, corner: Point, how: 'held' | 'sent'): void {
    this.lifted.add(id);
    this.cards[id].classList.add('lifted');
    this.cards[id].classList.toggle('held', how === 'held');
    this.cards[id].style.transform = `translate(${corner.x}px, ${corner.y}px)`;
  }

  release(id: number): void {
    if (!this.lifted.delete(id)) return;
    this.cards[id].classList.remove('lifted', 'held');
    this.lay(this.shown);
  }

  cornerOf(id: number): Point | undefined {
    return this.corners.get(id);
  }

  /** The cards of the columns, left to right, for the celebration. */
  inColumns(): HTMLElement[][] {
    return [...this.goal]
      .filter(([place]) => !isPile(place))
      .map(([, ids]) => ids.map((id) => this.cards[id]));
  }

  private lay(arrangement: Arrangement): void {
    this.shown = arrangement;
    const geometry = this.geometry!;
    for (const [place, ids] of arrangement) {
      let offset = 0;
      ids.forEach((id, index) => {
        const [card, corner] = [this.cards[id], cornerAt(geometry, place, offset)];
        this.corners.set(id, corner);
        offset += this.faces.get(id) ? geometry.strip : EDGE;
        card.classList.toggle('covered', index < ids.length - 1);
        card.style.zIndex = String(index + (card.classList.contains('flying') ? IN_FLIGHT : 0));
        if (!this.lifted.has(id)) card.style.transform = `translate(${corner.x}px, ${corner.y}px)`;
      });
    }
  }
}
