import * as v from 'valibot';
import { Analysis } from '../analysis/analysis';
import { wasUnanswered, type StartThread } from '../analysis/job-queue';
import { GameController, type Change } from '../game/controller';
import { dateAt } from '../game/dates';
import { freshSetupOf, type Difficulty } from '../game/deals';
import { positionOf, type Game, type GameSetup } from '../game/game';
import type { GameStore, Journal, StoreEvent } from '../game/game-store';
import { gameTitle, refusals } from '../game/game-words';
import type { Action, ArgumentsOf, BareAction, ResultOf } from '../protocol/actions';
import type { Settings } from '../protocol/table-view';
import type { Sheet } from '../protocol/to-board';
import { sentence } from '../text/language';
import { Refused } from '../text/refused';
import type { Button } from '../view/scene';
import { controlsOf } from '../view/snapshot';
import { jumpTransition, type Transition } from '../view/transition';
import type { ActionEntry, Activity, Feature, Handler, LastShown } from './activity';
import { Presenter } from './presenter';
import { Questions, type Question } from './questions';
import { sessionLabels } from './session-words';
import { Stack } from './stack';

export interface MenuRow<T> {
  readonly label: string;
  readonly description?: string;
  readonly detail?: string;
  readonly value: T;
}

/** The little that features need of the editor. */
export interface Editor {
  /** Opens a board if need be, focuses it, and opens a sheet on it if one is given. */
  showBoard(sheet?: Sheet): Promise<void>;
  /** Gives nothing if the list is dismissed. */
  pick<T>(title: string, rows: readonly MenuRow<T>[]): Promise<T | undefined>;
  /** Puts text on the clipboard without waiting, and tells how that went. */
  copy(text: string, words: { copied(): string; notCopied(): string }): void;
}

export interface SessionDeps {
  readonly store: GameStore;
  readonly startThread: StartThread;
  readonly settings: () => Settings & { readonly difficulty: Difficulty };
  readonly editor: Editor;
  readonly onFault: (error: unknown) => void;
}

export interface Attention {
  /** Whether the player can see any board, and is at one. */
  readonly visible: boolean;
  readonly focused: boolean;
  /** Whether a list in the editor shows the position, in place of a board. */
  readonly listing?: boolean;
}

const lastShownSchema = v.object({ activity: v.string(), atHome: v.boolean() });

/** Runs actions, and holds the stack of activities. It has no editor in it, and knows no feature by name. */
export class Session {
  readonly store: GameStore;
  readonly settings: SessionDeps['settings'];
  readonly editor: Editor;
  readonly onFault: SessionDeps['onFault'];
  readonly games: GameController;
  readonly analysis: Analysis;
  readonly presenter: Presenter;
  readonly questions: Questions;
  stack!: Stack;
  /** The activity that plays the saved game, to which the others lead back. */
  main!: Activity;
  attention: Attention = { visible: false, focused: false };
  /** The player's own, as a board last gave it. The extension may be running on a server somewhere else. */
  timeZone?: string;
  private readonly features: Feature[] = [];
  private readonly entries = new Map<string, unknown>();
  private readonly showing: Journal<LastShown>;
  private lastShown?: LastShown;
  private readonly stopListening: () => void;
  private started?: Promise<void>;
  /** Set once the features have started. What they put back on show before that is no change to note. */
  private hasStarted = false;

  constructor(deps: SessionDeps) {
    this.store = deps.store;
    this.settings = deps.settings;
    this.editor = deps.editor;
    this.onFault = deps.onFault;
    this.analysis = new Analysis(deps.startThread, deps.onFault, () => this.broadcast('onSearched'));
    this.games = new GameController(
      deps.store,
      () => this.freshSetup(),
      (change) => this.gameChanged(change),
      () => this.showsCards || this.attention.listing === true,
    );
    this.presenter = new Presenter(
      () => this.stack,
      deps.settings,
      (position) => this.questions.abortUnlessAbout(position),
    );
    this.questions = new Questions(this.presenter, () => this.broadcast('onAttentionChange'));
    this.showing = deps.store.journal('showing', lastShownSchema);
    this.stopListening = deps.store.listen((event) => this.storeChanged(event));
  }

  /** The entry point calls this once, before anything is asked. */
  open(main: Activity, features: readonly Feature[]): void {
    this.main = main;
    this.stack = new Stack(main, (transition, wasOnTable) => this.stackChanged(transition, wasOnTable));
    this.add({
      actions: {
        press: { read: String, run: (id) => this.press(id) },
        stop: { label: sessionLabels.stop, run: () => this.questions.abort() },
        back: { run: () => this.back() },
        backToGame: { label: sessionLabels.backToGame, run: () => this.backToGame() },
      },
    });
    for (const feature of features) this.add(feature);
  }

  add(feature: Feature): void {
    this.features.push(feature);
    for (const [action, entry] of Object.entries(feature.actions ?? {})) {
      if (this.entries.has(action)) throw new Error(`Two features have the action "${action}".`);
      this.entries.set(action, entry);
    }
  }

  /** The activity whose cards are on the table, even if a page lies over them. */
  get activity(): Activity {
    return this.stack.onTable;
  }

  /** Whether a board is visible, with cards on it and no page. */
  get showsCards(): boolean {
    return this.attention.visible && !this.stack.top.page;
  }

  get hasShownCards(): boolean {
    return this.lastShown !== undefined;
  }

  /** By the player's own calendar. */
  get today(): string {
    return dateAt(Date.now(), this.timeZone);
  }

  /** Lets the features go back to what was on show. Whatever changes the game or opens an activity waits for this. */
  start(): Promise<void> {
    this.started ??= this.startFeatures();
    return this.started;
  }

  isAction(name: string): name is Action {
    return this.entries.has(name);
  }

  entryOf<Name extends Action>(action: Name): ActionEntry<Name> {
    const entry = this.entries.get(action);
    if (!entry) throw new Error(`No feature has the action "${action}".`);
    return entry as ActionEntry<Name>;
  }

  /** Does what was asked, and gives its result. It rejects with `Refused` if that cannot be done. */
  async dispatch<Name extends Action>(action: Name, ...argument: ArgumentsOf<Name>): Promise<ResultOf<Name>> {
    // An action that hands on to another must keep its place before the next one.
    if (!this.hasStarted) await this.start();
    return this.handlerOf(action)(...argument);
  }

  /**
   * As `dispatch`, for an argument that comes from a command or a board and has to be checked. `subject` is that of
   * the snapshot which a board was showing.
   */
  async request(action: Action, given: unknown, subject?: string): Promise<unknown> {
    await this.start();
    const { read, onCards } = this.entryOf(action);
    const isStale = subject !== undefined && subject !== this.activity.scene()?.subject;
    if (isStale && (onCards || action === 'press')) throw new Refused(refusals.tableHasChanged());
    const handler = this.handlerOf(action) as (argument: unknown) => unknown;
    return handler(read?.(given));
  }

  /** Waits for work, and tells on the board why it could not be done. */
  async showingRefusal<T>(work: Promise<T>): Promise<T | undefined> {
    try {
      return await work;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.presenter.reply({ text: sentence(error.message), tone: 'bad', refusal: true });
      return undefined;
    }
  }

  /** A button that runs an action, under its usual name. */
  button(action: BareAction, look: Partial<Omit<Button, 'id'>> = {}): Button {
    const { slow, label } = this.entryOf(action);
    return { id: action, label: label!(), slow, press: () => this.dispatch(action), ...look };
  }

  /** The button or link with this id, if it is on show. */
  buttonOnShow(id: unknown): Button | undefined {
    const { state } = this.presenter;
    const { buttons = [], links = [] } = state ? controlsOf(state) : {};
    return [...buttons, ...links].find((button) => button.id === id);
  }

  /** Takes up another window's play. It deals a game only if the table would otherwise be empty. */
  async refresh(): Promise<Game | undefined> {
    await this.start();
    return this.stack.top.playsGame ? this.games.refresh() : this.games.sync();
  }

  /** An activity's position has changed. That is drawn unless other cards lie over it. */
  moved(activity: Activity, transition: Transition): void {
    if (activity === this.activity) this.presenter.moved(transition);
  }

  /** Takes off any page that lies over the cards. */
  leaveHome(): void {
    if (this.stack.top.page) this.stack.returnTo(this.activity);
  }

  /** Leaves any other activity at once, and settles when the game is loaded. */
  async backToGame(): Promise<void> {
    const game = this.games.current;
    const isOnTable = this.activity === this.main;
    this.stack.open(
      [this.main],
      isOnTable ? undefined : jumpTransition(game ? sentence(gameTitle(game)) : ''),
    );
    await this.games.refresh();
  }

  /** A deal that the player has not had, of this difficulty or of their usual. */
  async freshSetup(difficulty = this.settings().difficulty): Promise<GameSetup> {
    const { results } = await this.store.history();
    return freshSetupOf(difficulty, results);
  }

  /** Waits for the game's turn, and ties a question to the position that the game then has. */
  gameFor(question: Question): Promise<Game> {
    return this.games.inTurn((game) => {
      question.signal.throwIfAborted();
      question.position = positionOf(game);
      return game;
    });
  }

  /** For work that nobody waits on. Being cancelled is no fault, and the solver and the store report their own. */
  inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if (!wasUnanswered(error) && !(error instanceof Refused)) this.onFault(error);
    });
  }

  setAttention(change: Partial<Attention>): void {
    const was = this.attention;
    this.attention = { ...this.attention, ...change };
    this.analysis.setBoardVisible(this.attention.visible);
    if (was.visible && !this.attention.visible) this.questions.abort();
    // The player may be coming back from another window.
    if (!was.focused && this.attention.focused) this.lookAgain();
    this.broadcast('onAttentionChange');
  }

  /** The date, or what other windows have saved, may have changed. */
  lookAgain(): void {
    this.broadcast('onStoreChange');
    this.presenter.redraw();
  }

  settingsChanged(): void {
    this.broadcast('onAttentionChange');
    this.presenter.redraw();
  }

  dispose(): void {
    this.stopListening();
    this.questions.abort();
    for (const activity of this.stack.all) activity.leave?.();
    this.broadcast('dispose');
    this.analysis.dispose();
  }

  /** The meaning that the highest activity gives an action, or else the table's. */
  private handlerOf<Name extends Action>(action: Name): Handler<Name> {
    const { run, onCards } = this.entryOf(action);
    const { all } = this.stack;
    if (!onCards) return all.findLast(({ actions }) => actions?.[action])?.actions?.[action] ?? run;
    this.questions.abort();
    this.leaveHome();
    const taker = all.findLast((each) => each.actions?.[action] ?? each.playsGame ?? each.blocks?.(action));
    const handler = taker?.actions?.[action] ?? (taker?.playsGame ? run : undefined);
    if (!taker || !handler) throw new Refused(refusals.notHere());
    if (taker !== this.stack.top) this.stack.returnTo(taker);
    return handler;
  }

  private async back(): Promise<void> {
    this.stack.close(this.stack.top);
    await this.refresh();
  }

  /** A late click on a button that has gone does nothing. */
  private async press(id: string): Promise<void> {
    const button = this.buttonOnShow(id);
    if (button && !button.disabled) await button.press();
  }

  /** What cannot be read just now is not reopened. The store has told the player why. */
  private async startFeatures(): Promise<void> {
    const skip = (error: unknown): undefined => {
      if (!(error instanceof Refused)) this.onFault(error);
      return undefined;
    };
    this.lastShown = (await this.showing.entry().catch(skip))?.value;
    for (const feature of this.features) await feature.start?.(this.lastShown).catch(skip);
    this.hasStarted = true;
  }

  /** A question ends once the activity in which it was asked is out of sight. */
  private stackChanged(transition: Transition | undefined, wasOnTable: Activity): void {
    if (this.stack.top !== wasOnTable) this.questions.abort();
    if (transition) this.presenter.moved(transition);
    else this.presenter.redraw();
    this.broadcast('onAttentionChange');
    if (this.hasStarted) this.noteShown();
  }

  /** So that the next window opens on it. */
  private noteShown(): void {
    const { stack, lastShown } = this;
    const { page } = stack.top;
    const { name } = stack.all.findLast(({ playsGame }) => playsGame) ?? stack.bottom;
    if (name === lastShown?.activity && Boolean(page) === lastShown.atHome) return;
    // A newcomer who has seen no cards has left nothing behind.
    if (!lastShown && page && !page.resume) return;
    this.lastShown = { activity: name, atHome: Boolean(page) };
    this.inBackground(this.showing.add(this.lastShown, 'latest'));
  }

  private gameChanged(change: Change): void {
    const { cause, game, before } = change;
    const { stack, main } = this;
    if (game.id !== before?.id) this.analysis.verdicts.emptyIfFull();
    this.analysis.verdicts.follow(game);
    const wasChosen = cause === 'new' || cause === 'resume';
    if (!wasChosen) stack.drop((activity) => activity.endsWith?.(change) ?? false);
    for (const feature of this.features) feature.onGameChange?.(change);
    if (wasChosen && stack.top !== main) stack.open([main]);
    for (const activity of stack.all) activity.onGameChange?.(change);
  }

  private storeChanged(event: StoreEvent): void {
    if (event.kind === 'saving') {
      this.presenter.saving = event.saving;
      this.presenter.redraw();
    } else {
      if (this.games.current) this.inBackground(this.games.sync());
      this.broadcast('onStoreChange');
    }
  }

  /** One listener's fault must not keep the news from the others, or fail the action that brought it. */
  private broadcast(news: 'onAttentionChange' | 'onSearched' | 'onStoreChange' | 'dispose'): void {
    const listeners: readonly Omit<Feature, 'actions'>[] = [...this.features, ...this.stack.all];
    for (const listener of listeners) {
      try {
        listener[news]?.();
      } catch (error) {
        this.onFault(error);
      }
    }
  }
}
