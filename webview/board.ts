import type { Place } from '../src/engine/notation';
import type { Snapshot, ToBoard } from '../src/protocol/to-board';
import { Announcer } from './announcer';
import { Bridge } from './bridge';
import { html } from './dom';
import { Footer, messageOf } from './footer';
import { Hand } from './hand';
import { Header } from './header';
import { listenToKeyboard } from './keyboard';
import { placeAt } from './places';
import { listenToPointer } from './pointer';
import { Sheets } from './sheets/sheets';
import { Table } from './table';

/** Puts the board's parts together, and redraws them from the newest snapshot. */
export class Board {
  readonly bridge = new Bridge((message) => this.receive(message));
  private readonly table = new Table();
  private readonly hand = new Hand(this.bridge, this.table, () => this.draw());
  private readonly sheets = new Sheets(this.bridge);
  private readonly header = new Header(this.bridge, this.sheets);
  private readonly footer = new Footer(this.bridge, this.hand, (shown) => {
    this.previewDeal = shown;
    this.draw();
  });
  private readonly announcer = new Announcer();
  private readonly main = html('main', {}, this.table.element);
  private snapshot?: Snapshot;
  private previewDeal = false;
  private pointed: { place?: Place; rank?: number } = {};
  private spoken = { revision: 0, message: '', badges: '' };

  constructor() {
    document.body.append(
      this.header.element,
      this.main,
      this.footer.element,
      this.sheets.element,
      this.announcer.element,
    );
    this.stopShowOnInput();
    listenToKeyboard(this.table, this.hand, this.bridge, this.sheets);
    listenToPointer(this.table, this.hand, this.bridge, (place, rank) => this.point(place, rank));
    this.table.element.addEventListener('focusin', ({ target }) => {
      const view = this.table.view(placeAt(target));
      if ((target as Element).matches(':focus-visible'))
        this.point(view?.name, view?.column ? undefined : view?.cards.at(-1)?.face?.rank);
    });
    this.table.element.addEventListener('focusout', () => this.point());
    // On the next frame, since drawing resizes the very boxes that are observed.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.draw()));
    for (const element of [document.body, this.main, this.footer.element]) observer.observe(element);
  }

  private receive(message: Exclude<ToBoard, { type: 'done' }>): void {
    if (message.type === 'sheet') this.sheets.open(message.sheet);
    if (message.type === 'focus' && !this.sheets.isOpen) this.table.places.focus();
    if (message.type !== 'snapshot') return;
    const [before, snapshot] = [this.snapshot, message.snapshot];
    const moved = snapshot.revision !== before?.revision;
    const isNews = moved || snapshot.notice?.text !== before.notice?.text;
    // A card picked while this board's own move was on its way stays picked. Other news drops it, so that the news shows.
    if (isNews && !this.bridge.busy) this.hand.selected = undefined;
    if (moved) this.pointed.rank = undefined;
    // The same refusal twice is said twice.
    if (snapshot.notice?.refusal && this.bridge.busy) this.spoken.message = '';
    if (snapshot.showing && !before?.showing) this.sheets.close();
    this.snapshot = snapshot;
    this.draw();
  }

  private draw(): void {
    const { snapshot, main } = this;
    if (!snapshot) return;
    const hadFocus = document.activeElement;
    const selected = snapshot.places.find(({ name }) => name === this.hand.selected);
    this.header.draw(snapshot);
    this.footer.draw(snapshot, selected);
    // In a wide window the header and footer stand beside the table, and take none of its height.
    const beside = this.footer.element.offsetLeft > 0;
    const height =
      document.body.clientHeight -
      (beside ? 0 : this.header.element.offsetHeight + this.footer.element.offsetHeight);
    this.table.draw(snapshot, { width: main.clientWidth, height }, this.hand.selected, this.previewDeal);
    this.point(this.pointed.place, this.pointed.rank);
    // The button that had the focus may have just gone.
    if (hadFocus && !hadFocus.isConnected && document.hasFocus()) this.table.places.focus();
    this.announce(snapshot, messageOf(snapshot, selected));
  }

  private point(place?: Place, rank?: number): void {
    this.pointed = { place, rank };
    this.header.showSum(this.table.view(place)?.column?.words);
    const held = this.table.view(this.hand.selected);
    this.table.places.showWanted(held?.movable ? held.cards.at(-1)?.face?.rank : rank);
  }

  private announce({ revision, announcement, badges }: Snapshot, message: string): void {
    const settled = badges.filter(({ tone }) => tone !== 'busy');
    const now = {
      revision,
      message,
      badges:
        settled.length < badges.length ? this.spoken.badges : settled.map(({ text }) => text).join(', '),
    };
    const before = this.spoken;
    this.spoken = now;
    this.announcer.say(
      [
        revision === before.revision ? '' : announcement,
        message === before.message ? '' : message,
        now.badges === before.badges ? '' : now.badges,
      ].join(' '),
    );
  }

  /** The key or click that stops Show Me does nothing else on the board, though VS Code's own shortcuts still work. */
  private stopShowOnInput(): void {
    const stop = (event: Event): void => {
      if (!this.snapshot?.showing) return;
      this.bridge.act('stop');
      if (
        event instanceof KeyboardEvent &&
        (event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key))
      )
        return;
      event.stopPropagation();
      event.preventDefault();
    };
    for (const type of ['keydown', 'click']) document.addEventListener(type, stop, { capture: true });
  }
}
