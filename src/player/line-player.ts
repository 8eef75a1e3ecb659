import { dealButton } from '../contracts/button-rows';
import { Line } from '../engine/line';
import { isTransfer } from '../engine/notation';
import type { Position } from '../engine/position';
import { refusals } from '../game/game-words';
import type { Activity, Handlers } from '../session/activity';
import type { Session } from '../session/session';
import { Refused } from '../text/refused';
import type { Button } from '../view/scene';
import { jumpTransition, lineTransition, type Transition } from '../view/transition';
import { atStartWords } from './player-words';
import type { Opened, SavedLine, SavedLines } from './saved-lines';

export type LineChange = 'step' | 'restart' | 'elsewhere';

/** A level or a puzzle. */
export interface LineOwner extends Activity {
  /** What a screen reader hears as it begins. */
  announcement(): string;
  /** The line has changed, and is about to be drawn and saved. The owner may change its facts. */
  onLineChange(change: LineChange): void;
  /** A change has been drawn. What it earns is stored first, so that no line is found at its end without it. */
  beforeSaving?(): Promise<void>;
}

/** Plays the line of a level or a puzzle: undo, redo, restart, what was shown, other windows' play, and saving. */
export class LinePlayer<Facts extends object> {
  line: Line;
  /** Whether a move has been shown since the line was last begun. */
  isShown = false;
  /** Until the next change: where the cursor stood before a restart, which Undo takes back. */
  private restartedFrom?: number;
  /** What this window last wrote or read, so that another window's play can be told from it. */
  private lastSaved?: string;

  constructor(
    private readonly session: Session,
    private readonly owner: LineOwner,
    private readonly lines: SavedLines<Facts>,
    start: Position,
    /** They are saved with the line. */
    public facts: Facts,
  ) {
    this.line = Line.from(start);
  }

  /** Undo, Redo and Restart. An owner may have more to do in each turn. */
  actions(inTurn = (task: () => Promise<void>): Promise<void> => this.inTurn(task)): Handlers {
    return {
      undo: () => inTurn(() => this.undo()),
      redo: () => inTurn(() => this.redo()),
      restart: () => inTurn(() => this.restart()),
    };
  }

  /** The cursor before the transfers that lead up to this one. */
  turnStart(cursor = this.line.cursor): number {
    return this.line.steps.slice(0, cursor).findLastIndex((step) => !step.every(isTransfer)) + 1;
  }

  /** Puts it on the table as the player's choice: where it was left, unless `isOver` says that of the saved line. */
  open(isOver: () => boolean, transition = (): Transition => this.opening()): Promise<void> {
    return this.lines.queue.run(async () => {
      const afreshOver = await this.load(isOver);
      this.session.stack.open([this.owner], transition());
      await this.lines.noteOpened({ facts: this.facts, afreshOver });
    });
  }

  /** Reads it as it stood when it was last on show. */
  async recall({ afreshOver }: Opened<Facts>): Promise<void> {
    await this.lines.queue.run(() => this.load((id) => id === afreshOver));
  }

  opening(): Transition {
    return jumpTransition(this.owner.announcement());
  }

  /** Runs a task once all that was asked before is saved, and another window's play is taken up. */
  inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    return this.lines.queue.run(async () => {
      const saved = (await this.lines.read(this.facts))?.value;
      if (saved && this.textOf(saved) !== this.lastSaved) {
        this.adopt(saved);
        this.owner.onLineChange('elsewhere');
        // A story or a show of the line as it was is over.
        const transition = { ...jumpTransition(''), kind: 'fromElsewhere' } as const;
        const { stack } = this.session;
        if (stack.has(this.owner))
          stack.open([this.owner, ...stack.all.filter(({ page }) => page)], transition);
      }
      return task();
    });
  }

  refresh(): Promise<void> {
    return this.inTurn(() => undefined);
  }

  /** Draws a change, then saves it. With no transition the cards run there; with null they are there already. */
  async goTo(line: Line, transition?: Transition | null, change: LineChange = 'step'): Promise<void> {
    const from = this.line;
    this.line = line;
    this.restartedFrom = change === 'restart' && line.nextStep ? from.cursor : undefined;
    this.owner.onLineChange(change);
    if (transition === null) this.session.presenter.redraw();
    else this.session.moved(this.owner, transition ?? lineTransition(from, line, this.session.settings()));
    await this.owner.beforeSaving?.();
    await this.save();
  }

  /** Goes back to where the line could still be won. Redo makes the later steps again. */
  tryAgainFrom(cursor: number): Promise<void> {
    this.session.stack.returnTo(this.owner);
    return this.goTo(this.line.at(cursor), this.opening());
  }

  /** In a turn only. */
  save(): Promise<void> {
    const { steps, cursor } = this.line;
    const saved = { ...this.facts, steps: steps.map((step) => [...step]), cursor, shown: this.isShown };
    this.lastSaved = this.textOf(saved);
    return this.lines.write(saved);
  }

  /** Deal or Restart, then Undo and Help. Where Deal has its place, Restart is a link. */
  controls(hasDeals: boolean, { urgesUndo = false } = {}): { buttons: Button[]; links: Button[] } {
    const { session, line } = this;
    const undo = session.button('undo', {
      disabled: line.cursor === 0 && !this.restartedFrom,
      filled: urgesUndo,
    });
    const restart = session.button('restart', { disabled: !this.canRestart });
    // Whether it is time to deal is the player's to work out, so Deal is never filled.
    const first = hasDeals ? { ...dealButton(session, line.position), filled: false } : restart;
    return {
      buttons: [first, undo, session.button('help')],
      links: hasDeals && this.canRestart ? [restart] : [],
    };
  }

  private get canRestart(): boolean {
    return this.line.cursor > 0 || this.isShown;
  }

  /** Gives the id of the saved line, if that is to be begun again. */
  private async load(isOver: (id: string) => boolean): Promise<string | undefined> {
    const { facts } = this;
    const saved = await this.lines.read(facts);
    if (!saved) return undefined;
    this.adopt(saved.value);
    if (!isOver(saved.id)) return undefined;
    this.facts = facts;
    this.line = Line.from(this.line.start);
    this.isShown = false;
    return saved.id;
  }

  private adopt(saved: SavedLine<Facts>): void {
    this.line = Line.from(this.line.start, saved.steps).at(saved.cursor);
    this.isShown = saved.shown;
    this.facts = this.lines.factsOf(saved);
    this.restartedFrom = undefined;
    this.lastSaved = this.textOf(saved);
  }

  private textOf(saved: SavedLine<Facts>): string {
    return JSON.stringify([saved.steps, saved.cursor, saved.shown, this.lines.factsOf(saved)]);
  }

  private undo(): Promise<void> {
    const cursor = this.restartedFrom ?? this.line.cursor - 1;
    if (cursor < 0) throw new Refused(refusals.nothingToUndo());
    return this.goTo(this.line.at(cursor));
  }

  private redo(): Promise<void> {
    if (!this.line.nextStep) throw new Refused(refusals.nothingToRedo());
    return this.goTo(this.line.at(this.line.cursor + 1));
  }

  private restart(): Promise<void> {
    if (!this.canRestart) throw new Refused(atStartWords());
    const back = lineTransition(this.line, this.line.at(0), this.session.settings());
    // A clean start cannot bring back, by Undo or Redo, a line in which a move was shown.
    const line = this.isShown ? Line.from(this.line.start) : this.line.at(0);
    this.isShown = false;
    return this.goTo(line, { ...back, announcement: this.owner.announcement() }, 'restart');
  }
}
