import { EventEmitter, commands, window, type Terminal } from 'vscode';
import type { Boards } from './boards';

/** No API names the focused part or the side bar's view, so each of the key's bindings says how things stand. */
interface From {
  /** The commands that put back whatever the board is about to displace. */
  readonly putBack?: readonly string[];
  readonly inTerminal?: boolean;
  /** Whether the board's keys are parked, which counts as being at the board. */
  readonly parked?: boolean;
}

/** Where work that has ended can be seen: in a terminal, or by a command. */
export interface Work {
  readonly terminal?: Terminal;
  readonly command?: string;
}

const FOCUS_EDITOR = 'workbench.action.focusActiveEditorGroup';
const FOCUS_TERMINAL = 'workbench.action.terminal.focus';
const SHOW_TERMINAL = 'terminal.focus';
const PREVIOUS_EDITOR = 'workbench.action.openPreviousRecentlyUsedEditor';

/** A view's own command is told to leave the keys alone. It would take them late, even from the step that follows it. */
const quietly = (command: string): unknown =>
  command.endsWith('.focus') ? { command, args: [{ preserveFocus: true }] } : command;

/** The one key that goes to the board, and back to the work. */
export class Toggle {
  /** Takes the board's line about ended work away, and gives that work. */
  takeEndedWork?: () => Work | undefined;
  /** Whether the cursor to go back to is in a terminal. */
  inTerminal = false;
  private putBack: readonly string[] = [];
  private lastPress: Promise<unknown> = Promise.resolve();
  private readonly presses = new EventEmitter<void>();
  readonly onDidPress = this.presses.event;

  constructor(private readonly boards: Boards) {
    let wasVisible = false;
    boards.onDidChange(() => {
      if (wasVisible && !boards.visible) this.putBack = [];
      wasVisible = boards.visible;
    });
  }

  /** Each press waits for the one before it, so that two quick ones go there and back. */
  press(given: unknown): Promise<void> {
    const from = (given ?? {}) as From;
    const pressed = this.lastPress.then(async () => {
      await (from.parked || this.boards.focused ? this.goBack(false) : this.goToBoard(from));
      this.presses.fire();
    });
    this.lastPress = pressed.catch(() => undefined);
    return pressed;
  }

  /** With `toWork`, the work that has ended gets the keys. Otherwise it is only shown, and the cursor has them. */
  async goBack(toWork: boolean): Promise<void> {
    const { boards, inTerminal } = this;
    const work = this.takeEndedWork?.();
    const leavesTab = boards.usesTab && (!inTerminal || this.putBack.length > 0);
    const putBack = leavesTab ? [PREVIOUS_EDITOR] : this.putBack;
    this.putBack = [];
    this.inTerminal = false;
    // All in one message, so that no key typed meanwhile lands on the way. A terminal that has gone is not made anew.
    const cursor = inTerminal && window.activeTerminal ? FOCUS_TERMINAL : FOCUS_EDITOR;
    const shown = putBack.filter((step) => step !== SHOW_TERMINAL || window.activeTerminal).map(quietly);
    const steps = [...shown, work?.command, toWork && work?.command ? undefined : cursor];
    await commands.executeCommand('runCommands', { commands: steps.filter(Boolean) });
    work?.terminal?.show(!toWork && !inTerminal);
    // With no other editor to go to, the tab keeps the keys.
    if (!leavesTab || window.tabGroups.all.flatMap(({ tabs }) => tabs).length > 1)
      await boards.until(() => !boards.focused);
  }

  private async goToBoard({ putBack, inTerminal }: From): Promise<void> {
    const { boards } = this;
    this.inTerminal = inTerminal === true;
    if (!boards.visible) this.putBack = boards.usesTab ? [PREVIOUS_EDITOR] : [putBack ?? []].flat();
    await boards.bringForward();
    await boards.until(() => boards.focused);
  }
}
