import type { Position } from '../../engine/position';
import { leavesCardsAlone, type Change } from '../../game/controller';
import { isFinished } from '../../game/game';
import type { Settings } from '../../protocol/table-view';
import type { Activity, Handlers } from '../../session/activity';
import { delay } from '../../session/questions';
import type { Session } from '../../session/session';
import type { Button, Scene } from '../../view/scene';
import { gameTransition } from '../../view/transition';
import { helpLabels, showWords } from './help-words';
import type { Stage } from './stages';

const PACE_MS: Record<Settings['animationSpeed'], number> = { slow: 1300, normal: 800, fast: 400, off: 600 };

/**
 * A board that is being revealed loses and regains the focus several times, late on a slow connection. So a lost
 * focus only holds the show, and pauses it once it has lasted this long: the player has then gone elsewhere.
 */
const AWAY_MS = 1500;
const FOCUS_POLL_MS = 25;

/** Plays a winning line for the player, who can pause it and step both ways. Anything else that they do ends it. */
export class ShowMe implements Activity {
  readonly name = 'showMe';

  readonly actions: Handlers;
  /** Set while the show runs by itself. */
  private running?: AbortController;
  private wasSeen = false;
  private awayTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly session: Session,
    private readonly stage: Stage,
    /** Whether the board has had the focus since the show was asked for. */
    private hadFocus: boolean,
  ) {
    const stepBack = (): Promise<void> => this.stepBack();
    const stepOn = (): Promise<void> => this.stepOn();
    this.actions = {
      stop: () => this.pause(),
      showMe: () => this.resume(),
      undo: stepBack,
      redo: stepOn,
      previousMove: stepBack,
      nextMove: stepOn,
      // A move made on a shown position means nothing in the player's own.
      play: stage.keepsMoves ? undefined : () => stage.backToStart(),
    };
  }

  get position(): Position {
    return this.stage.position;
  }

  scene(): Scene {
    const { stage } = this;
    const isRunning = this.running !== undefined;
    const button = (id: keyof typeof helpLabels, press: () => unknown, look?: Partial<Button>): Button => ({
      id,
      label: helpLabels[id](),
      press,
      ...look,
    });
    const back = button('backToStart', () => stage.backToStart());
    const stepBack = button('stepBack', () => this.stepBack(), { disabled: stage.isAtStart });
    const cards = { ...stage.cards(), isPlain: true, showing: isRunning };
    if (stage.isAtEnd) {
      const notice = { text: showWords.ended(), tone: 'plain' } as const;
      return { ...cards, notice, buttons: [{ ...back, filled: true }, stepBack] };
    }
    const playOn = button('playOn', () => this.session.stack.close(this));
    const toggle = isRunning
      ? button('pause', () => this.pause())
      : button('resume', () => this.resume(), { filled: true });
    return {
      ...cards,
      notice: { text: isRunning ? showWords.playing() : showWords.paused(), tone: 'plain' },
      buttons: [toggle, stepBack, button('stepOn', () => this.stepOn())],
      links: stage.keepsMoves ? [back, playOn] : [back],
    };
  }

  /** On the saved game it takes the place of any tries, which its moves would spoil. */
  begin(): void {
    const { stack, main } = this.session;
    if (this.stage.keepsMoves) stack.open([main, this]);
    else stack.push(this);
    this.run();
  }

  endsWith(change: Change): boolean {
    return (
      this.stage.keepsMoves &&
      !leavesCardsAlone(change) &&
      (isFinished(change.game) || change.cause === 'sync')
    );
  }

  onGameChange(change: Change): void {
    if (!leavesCardsAlone(change) && this.stage.keepsMoves)
      this.session.moved(this, gameTransition(change, this.session.settings()));
  }

  onAttentionChange(): void {
    const { attention, activity } = this.session;
    const showsCards = this.session.showsCards && activity === this;
    if (this.wasSeen && !showsCards) this.pause();
    this.wasSeen = showsCards;
    this.hadFocus ||= attention.focused;
    if (attention.focused) this.stopWaiting();
    else if (this.hadFocus && this.running) this.awayTimer ??= setTimeout(() => this.pause(), AWAY_MS);
  }

  leave(): void {
    this.running?.abort();
    this.running = undefined;
    this.stopWaiting();
  }

  /** Returns at once, and plays on in the background. */
  private run(): void {
    if (this.running) return;
    const running = new AbortController();
    this.running = running;
    // The player may have left during the search.
    this.onAttentionChange();
    this.session.presenter.redraw();
    const played = this.session.showingRefusal(this.playOn(running.signal)).finally(() => {
      if (this.running === running) this.pause();
    });
    this.session.inBackground(played);
  }

  /** Go On may come from a command while the focus is elsewhere, and then it is meant. */
  private resume(): void {
    this.hadFocus = false;
    this.run();
  }

  private pause(): void {
    if (!this.running) return;
    this.leave();
    this.session.presenter.redraw();
  }

  private async playOn(signal: AbortSignal): Promise<void> {
    const { stage, session } = this;
    while (!stage.isAtEnd) {
      while (this.awayTimer) await delay(FOCUS_POLL_MS, signal);
      await stage.stepOn(signal);
      if (stage.isAtEnd) return;
      const wasDeal = stage.cards().lastStep?.step[0] === 'deal';
      await delay(PACE_MS[session.settings().animationSpeed] * (wasDeal ? 2 : 1), signal);
    }
  }

  private async stepOn(): Promise<void> {
    this.pause();
    await this.session.questions.ask((question) => this.stage.stepOn(question.signal));
  }

  private stepBack(): Promise<void> {
    this.pause();
    return this.stage.stepBack();
  }

  private stopWaiting(): void {
    clearTimeout(this.awayTimer);
    this.awayTimer = undefined;
  }
}
