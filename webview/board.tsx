import { render, type JSX } from 'preact';
import type { Place } from '../src/engine/notation';
import type { Act } from '../src/protocol/actions';
import type { Settings } from '../src/protocol/table-view';
import type { HomeSnapshot, Sheet, Shown, Snapshot } from '../src/protocol/to-board';
import { sentence } from '../src/text/language';
import { Announcer } from './frame/announcer';
import type { FrameActions } from './frame/footer';
import { Frame, layoutOf, spaceIn } from './frame/frame';
import { LastPicture } from './frame/last-picture';
import { Home } from './home/home';
import { dropHabitualClicks, replaceContextMenu } from './input/click-guards';
import { FocusTrail } from './input/focus-trail';
import { Gaze } from './input/gaze';
import { HostConnection, type News } from './input/host-connection';
import { listenToKeyboard } from './input/keyboard';
import { isPlainKey, press } from './input/keys';
import { PointerInput } from './input/pointer';
import { CardSelection } from './input/selection';
import { previewMoveWords, transferWarning } from './parts/board-words';
import { SheetDialog } from './sheets/sheet-dialog';
import { facesOf, litCardsOf, type Preview, type TableState } from './table/arrangement';
import type { TableProps } from './table/table-cards';
import { takeCourts } from './table/faces';
import { geometryFor, shapeOf, type Shape, type Space } from './table/geometry';
import { Playback, PreviewClock, travelMs } from './table/playback';
import { spreadsOf } from './table/spread';
import { placeAt } from './table/table';

const RIGHT_BUTTON = 2;

const pointerKey = (snapshot: Snapshot | undefined): string => snapshot?.marks.pointer?.moves.join() ?? '';

/** What is shown around the cards while a win's last ones land: the words of the win wait. */
const withoutResult = (snapshot: Snapshot): Snapshot => ({
  ...snapshot,
  caption: undefined,
  buttons: [],
  links: [],
  panels: { ...snapshot.panels, result: undefined },
});

/** Puts the board's parts together, and redraws them from the newest snapshot. */
export class Board {
  readonly host = new HostConnection((news) => this.receive(news));
  private readonly root = Object.assign(document.createElement('div'), { className: 'board' });
  private readonly picture = new LastPicture(this.root, this.host.remembered.picture, (picture) =>
    this.host.remember({ picture }),
  );
  private readonly announcer = new Announcer();
  private readonly playback = new Playback(() => this.draw());
  private readonly clock = new PreviewClock(() => this.draw());
  private readonly selection = new CardSelection(this.host, this.playback, () => this.draw());
  private readonly gaze = new Gaze(this.selection, () => this.draw());
  private readonly pointer = new PointerInput({
    selection: this.selection,
    table: () => this.table!,
    point: this.gaze.point,
    draw: () => this.draw(),
  });

  private readonly resizes = new ResizeObserver(() => this.measure());
  /** The box that holds the table. Home has none. */
  private main: HTMLElement | null = null;
  private readonly trail = new FocusTrail();
  /** While it is set, the snapshot of the cards is not on show. */
  private home?: HomeSnapshot;
  private space?: Space;
  private shape?: Shape;
  private table?: TableProps;
  private sheet?: Sheet;
  private focusesWhenDrawn = false;
  /** Whether a result or a stuck game is on show, with its cards at rest. */
  private showedEnd = false;
  private isDrawing = false;
  private isStale = false;
  /** The place whose prompt says what the transfer mark means, which is said only once. */
  private explainedAt?: Place;

  private readonly act: Act = (action, ...[argument]) => {
    this.host.inOrder(() => this.host.send(action, argument));
    this.selection.pick(undefined);
  };

  private readonly actions: FrameActions = {
    act: this.act,
    step: (by) => this.step(by),
    leave: () => this.act(this.canGoBack ? 'back' : 'home'),
    playSeries: () => this.selection.playSeries(),
    putDown: () => this.selection.pick(undefined),
    point: this.gaze.point,
  };

  private readonly showSheet = (sheet: Sheet | undefined): void => {
    this.sheet = sheet;
    this.pointer.cancel();
    this.draw();
  };

  constructor() {
    document.body.append(this.root, this.announcer.element);
    dropHabitualClicks();
    for (const type of ['keydown', 'click'] as const)
      document.addEventListener(type, (event) => this.interrupt(event), { capture: true });
    replaceContextMenu(({ button }) => {
      // A finger that rests on a card asks for the menu too, and may yet drag it.
      if (button === RIGHT_BUTTON) this.cancellation()?.();
    });
    listenToKeyboard({
      selection: this.selection,
      act: this.act,
      isSheetOpen: () => this.sheet !== undefined,
      isAtHome: () => this.home !== undefined,
      wayBack: () => (this.canGoBack ? () => this.act('back') : undefined),
      closeSheet: () => this.showSheet(undefined),
      listKeys: () => this.showSheet({ name: 'keys' }),
      cancellation: () => this.cancellation(),
      cancelDrag: () => this.pointer.cancel(),
      pointAt: (place) => this.gaze.pointAt(place),
      lightNextRank: (by) => {
        this.gaze.lightNextRank(by);
        this.announcer.say(this.gaze.remark());
      },
      step: this.actions.step,
    });
    document.addEventListener('focusout', ({ target, relatedTarget }) => {
      if (placeAt(target) && !placeAt(relatedTarget)) this.gaze.point({});
    });
    window.addEventListener('focus', () => this.placeStrayFocus());
    window.addEventListener('resize', () => this.draw());
  }

  private get snapshot(): Snapshot | undefined {
    return this.selection.snapshot;
  }

  /** A newcomer's Home has nothing under it. */
  private get canGoBack(): boolean {
    return this.home ? this.home.home.resume !== undefined : this.trail.depth > 0;
  }

  private receive(news: News): void {
    if (news.type === 'snapshot') this.show(news.snapshot);
    else if (news.type === 'sheet') this.showSheet(news.sheet);
    else if (news.type === 'courts') takeCourts(news.pictures);
    else if (!this.snapshot && !this.home) this.focusesWhenDrawn = true;
    else this.focus();
  }

  private show(shown: Shown): void {
    const isFirst = !this.snapshot && !this.home;
    const left = this.trail.follow(shown.depth);
    const heldKeys = this.picture.giveWayTo(shown);
    if ('places' in shown) this.takeUp(shown);
    else this.showHome(shown);
    if (isFirst && this.focusesWhenDrawn) this.focus();
    else if (isFirst) this.placeStrayFocus();
    else if (left && document.hasFocus() && !this.sheet) this.refocus(left);
    heldKeys.forEach(press);
  }

  /** A place that had the focus does not take it from the way on that a result offers. */
  private refocus(selector: string): void {
    const element = this.root.querySelector<HTMLElement>(selector);
    if (!(this.showedEnd && placeAt(element))) element?.focus({ preventScroll: true });
  }

  private showHome(home: HomeSnapshot): void {
    this.home = home;
    this.host.subject = undefined;
    this.selection.picked = undefined;
    this.shape = undefined;
    this.pointer.cancel();
    this.draw();
  }

  private takeUp(snapshot: Snapshot): void {
    const { selection, host, snapshot: before } = this;
    const isSameSubject = snapshot.subject === before?.subject;
    const isSameTable = isSameSubject && !this.home;
    const hasMoved = snapshot.revision !== before?.revision;
    const hasAnswered = snapshot.replies !== before?.replies;
    const isPointedAnew = snapshot.marks.pointer && pointerKey(snapshot) !== pointerKey(before);
    selection.snapshot = snapshot;
    this.home = undefined;
    host.subject = snapshot.subject;
    // A card that was picked while this board's own move was on its way stays picked.
    if (!isSameTable || (!selection.isAheadOfHost && (hasMoved || isPointedAnew)))
      selection.picked = undefined;
    // On a new table, a ring left round a column would look like a hint.
    const startsAfresh = !isSameSubject && !placeAt(document.activeElement);
    const current = selection.place(selection.current);
    if (startsAfresh || !current || (!isSameSubject && current.cards.length === 0))
      selection.current = snapshot.places.find(({ column, movable }) => !column && movable)?.name ?? '1';
    if (!isSameTable) this.shape = undefined;
    // A lit rank would distract from the news.
    if (hasMoved || hasAnswered) this.gaze.pointed = isSameTable ? { place: this.gaze.pointed.place } : {};
    // Nothing happens behind a sheet: a command that moves a card or answers a question closes it.
    if (before && (hasMoved || hasAnswered || snapshot.showing)) this.sheet = undefined;
    this.playback.follow(snapshot);
    if (isSameSubject && !isSameTable) this.playback.skip();
    this.pointer.dropIfMoved(isSameTable);
    this.draw();
    if (!isSameSubject && document.hasFocus() && placeAt(document.activeElement)) selection.focus();
  }

  /** On Home, in a story and at a game's end, Enter presses the thing to do next. */
  private focus(): void {
    if (this.sheet) return;
    const next = this.root.querySelector<HTMLElement>('.filled');
    if (next && (this.home || this.showedEnd || this.snapshot?.activity === 'story')) next.focus();
    else this.selection.focus();
  }

  /** A page that has the focus on none of its parts gives a screen reader nothing to say, and shows no ring. */
  private placeStrayFocus(): void {
    if (document.hasFocus() && document.activeElement === document.body) this.focus();
  }

  private cancellation(): (() => void) | undefined {
    if (this.pointer.isPressed) return () => this.pointer.cancel();
    if (this.selection.picked) return () => this.selection.pick(undefined);
    if (this.snapshot?.links.some(({ id }) => id === 'stop')) return () => this.act('stop');
    const isLitByKey = this.gaze.pointed.rank && !this.gaze.pointed.place;
    return isLitByKey ? () => this.gaze.point({}) : undefined;
  }

  /** A key or a click ends a celebration, or stops a show. VS Code's own shortcuts still work. */
  private interrupt(event: KeyboardEvent | MouseEvent): void {
    if (this.home) return;
    const isKey = event instanceof KeyboardEvent;
    // The rest of the double click, or of the long key press, that began it does not stop it.
    const isLeftOver = isKey ? event.repeat : event.detail > 1;
    if (this.playback.holdsResult) {
      if (!isLeftOver) this.playback.skip();
      // Enter would press the button that has just appeared.
      if (isKey && event.key !== 'Enter' && event.key !== ' ') return;
    } else if (this.snapshot?.showing) {
      if (!isLeftOver) this.host.send('stop');
      const leadsBack = (event.target as Element).closest('.frame > header button') !== null;
      if (isKey ? !isPlainKey(event) || event.key === 'Escape' : leadsBack) return;
    } else {
      return;
    }
    event.stopPropagation();
    event.preventDefault();
  }

  private step(by: 1 | -1): void {
    const isStory = this.snapshot?.panels.steps && this.table?.state.preview?.kind !== 'series';
    if (isStory) this.act(by > 0 ? 'nextMove' : 'previousMove');
    else this.clock.step(by);
  }

  /** What the board says of the picked card, or of the move of a preview that the player has stepped to. */
  private prompt({ snapshot, picked, preview }: TableState): string {
    if (picked?.series && !this.host.remembered.explainedTransferMark) {
      this.host.remember({ explainedTransferMark: true });
      this.explainedAt = picked.name;
    }
    if (picked?.name !== this.explainedAt) this.explainedAt = undefined;
    if (preview && this.clock.isStepped) {
      const hop = preview.hops.at(preview.index);
      return previewMoveWords(preview.moves, preview.index, hop && facesOf(snapshot).get(hop.card));
    }
    if (!picked?.series) return picked?.prompt ?? '';
    const words = sentence(`${picked.series.words}: ${picked.series.detail}`);
    return this.explainedAt ? `${words} ${transferWarning()}` : words;
  }

  private stateOf(snapshot: Snapshot, ms: number): TableState {
    const { arrangement, flying } = this.playback;
    const picked = this.selection.place(this.selection.picked);
    const series =
      picked?.series && !this.pointer.held ? ({ ...picked.series, kind: 'series' } as const) : undefined;
    const shown: Omit<Preview, 'index'> | undefined = series ?? snapshot.marks.pointer;
    const moves = shown?.moves ?? [];
    const restsAt = shown?.kind === 'blame' ? moves.length - 1 : 0;
    this.clock.follow(`${snapshot.revision} ${shown?.kind} ${moves.join()}`, moves.length, restsAt, ms);
    const preview = shown && { ...shown, index: this.clock.index };
    return { snapshot, arrangement, flying, picked, preview, pointed: this.gaze.pointed };
  }

  private measure(): void {
    this.space = this.main ? spaceIn(this.main, layoutOf(innerWidth, innerHeight)) : undefined;
    this.draw();
  }

  /** Drawing can move the focus, which asks for another drawing. That one waits: Preact cannot render inside a render. */
  private draw(): void {
    this.isStale = true;
    if (this.isDrawing) return;
    const hadFocus = document.activeElement !== document.body;
    const { showedEnd } = this;
    this.isDrawing = true;
    try {
      while (this.isStale) {
        this.isStale = false;
        if (this.home) this.drawHome(this.home);
        else if (this.snapshot) this.drawCards(this.snapshot);
      }
    } finally {
      this.isDrawing = false;
    }
    if (this.showedEnd && !showedEnd && document.hasFocus()) this.focus();
    // The button that had the focus may have just gone.
    else if (hadFocus) this.placeStrayFocus();
  }

  private drawHome({ home, refusal, settings }: HomeSnapshot): void {
    this.showedEnd = false;
    this.clock.follow('', 0, 0, 0);
    this.render(
      'home',
      settings,
      <main class="home-place">
        <Home home={home} refusal={refusal} act={this.act} showSheet={this.showSheet} />
      </main>,
    );
  }

  private drawCards(snapshot: Snapshot): void {
    const { root, space } = this;
    const ms = travelMs(snapshot.settings);
    const state = this.stateOf(snapshot, ms);
    const landed = this.playback.holdsResult ? withoutResult(snapshot) : snapshot;
    const isOutdated = snapshot.caption?.isRefusal && this.selection.repliesAtPick === snapshot.replies;
    const framed = isOutdated ? { ...landed, caption: undefined } : landed;
    const prompt = this.prompt(state);
    this.shape = shapeOf(snapshot, litCardsOf(state), this.shape);
    const geometry = space && geometryFor(space, this.shape);
    this.table = geometry && {
      state,
      geometry,
      spreads: spreadsOf(geometry, state),
      held: this.pointer.held,
    };
    const isStuck = snapshot.status === 'stuck' && snapshot.activity === 'game';
    this.showedEnd =
      framed.panels.result !== undefined || (isStuck && (this.showedEnd || state.flying.length === 0));
    const layout = layoutOf(innerWidth, innerHeight);
    const hiddenCards = this.gaze.hiddenCards(this.table?.spreads);

    root.dataset.revision = String(snapshot.revision);
    root.style.setProperty('--travel', `${ms}ms`);
    this.render(
      snapshot.activity,
      snapshot.settings,
      <Frame
        snapshot={framed}
        table={this.table}
        current={this.selection.current}
        layout={layout}
        // Words beside the table take no room from it, so there they need not wait for a caption to go.
        prompt={prompt || (layout === 'low' ? hiddenCards : '')}
        remark={this.gaze.remark() || hiddenCards}
        canGoBack={this.canGoBack}
        actions={this.actions}
      />,
    );
    this.announcer.sayNews(framed, prompt);
  }

  private render(activity: string, settings: Settings, page: JSX.Element): void {
    const { root, sheet, act, showSheet } = this;
    document.body.dataset.table = settings.table;
    root.dataset.activity = activity;
    render(
      <>
        {page}
        {sheet && <SheetDialog sheet={sheet} act={act} showSheet={showSheet} />}
      </>,
      root,
    );
    this.watchSpace();
  }

  private watchSpace(): void {
    const main = this.root.querySelector<HTMLElement>('.frame > main');
    if (main === this.main) return;
    this.main = main;
    this.resizes.disconnect();
    if (main) this.resizes.observe(main);
    this.measure();
  }
}
