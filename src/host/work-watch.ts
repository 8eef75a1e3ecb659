import {
  Disposable,
  debug,
  tasks,
  window,
  workspace,
  type Memento,
  type Terminal,
  type TerminalShellExecution,
} from 'vscode';
import type { WorkView } from '../protocol/work-messages';
import { inert } from '../text/language';
import type { Boards } from './boards';
import { commandName } from './command-name';
import { onWorkInFile } from './focus-return';
import { workWords } from './host-words';
import { SECTION } from './manifest';
import type { Toggle, Work } from './toggle';

/** A terminal command that is quicker than this was not waited for. */
const LEAST_COMMAND_MS = 3000;
/** Endings that come within this time are said once. */
const BURST_MS = 100;
const LONGEST_NAME = 60;
const SETTING = 'sayWhenWorkEnds';
const KEY_USED = 'toggleUsed';

interface Ending {
  readonly name: string;
  /** Missing where VS Code does not know it. */
  readonly exitCode?: number;
  /** Missing for a debug session. */
  readonly terminal?: () => Terminal | undefined;
}

const hasFailed = (ending: Ending | undefined): boolean => Boolean(ending?.exitCode);

/** Has the board say that a task, a terminal command or a debug session has ended, and name the key. It stores no name. */
export class WorkWatch {
  private ending?: Ending;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly subscriptions: Disposable;

  constructor(
    private readonly boards: Boards,
    toggle: Toggle,
    private readonly state: Memento,
  ) {
    const starts = new WeakMap<TerminalShellExecution, number>();
    toggle.takeEndedWork = () => this.take();
    this.subscriptions = Disposable.from(
      window.onDidStartTerminalShellExecution(({ execution }) => starts.set(execution, performance.now())),
      window.onDidEndTerminalShellExecution(({ execution, exitCode, terminal }) => {
        // A command with no known start began before Count did.
        const ms = performance.now() - (starts.get(execution) ?? -Infinity);
        const line = execution.commandLine.value;
        // A task's terminal reports its ending too, with no command line.
        if (!this.isWanted || !line || ms < LEAST_COMMAND_MS) return;
        this.note({ name: commandName(line) ?? workWords.command(), exitCode, terminal: () => terminal });
      }),
      tasks.onDidEndTaskProcess(({ execution: { task }, exitCode }) => {
        const terminal = (): Terminal | undefined =>
          window.terminals.findLast(({ name }) => name.includes(task.name)) ?? window.activeTerminal;
        this.note({ name: task.name, exitCode, terminal });
      }),
      debug.onDidTerminateDebugSession(({ name, parentSession }) => {
        if (!parentSession) this.note({ name });
      }),
      tasks.onDidStartTask(({ execution: { task } }) => {
        if (task.name === this.ending?.name) this.set(undefined);
      }),
      onWorkInFile(() => boards.focused || this.set(undefined)),
      boards.onDidChange(() => boards.visible || this.set(undefined)),
      workspace.onDidChangeConfiguration(() => this.isWanted || this.set(undefined)),
      toggle.onDidPress(() => {
        if (!state.get(KEY_USED)) void state.update(KEY_USED, true).then(() => this.draw());
      }),
    );
  }

  draw(): void {
    const { ending } = this;
    const ended = ending && {
      text: workWords.ended(inert(ending.name.slice(0, LONGEST_NAME)), ending.exitCode),
      failed: hasFailed(ending),
    };
    const work: WorkView = { ended, namesKey: !this.state.get(KEY_USED) };
    for (const board of this.boards.all) board.post({ type: 'work', work });
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }

  private get isWanted(): boolean {
    return this.boards.visible && workspace.getConfiguration(SECTION).get(SETTING) !== false;
  }

  /** The line holds the latest ending, but a failure gives way only to another, or to the same work's success. */
  private note(ending: Ending): void {
    const hidesFailure = hasFailed(this.ending) && !hasFailed(ending) && ending.name !== this.ending?.name;
    if (this.isWanted && !hidesFailure) this.set(ending);
  }

  private set(ending: Ending | undefined): void {
    if (ending === this.ending) return;
    this.ending = ending;
    clearTimeout(this.timer);
    if (ending) this.timer = setTimeout(() => this.draw(), BURST_MS);
    else this.draw();
  }

  private take(): Work | undefined {
    const { ending } = this;
    this.set(undefined);
    if (!ending) return undefined;
    if (!ending.terminal) return { command: 'workbench.debug.action.focusRepl' };
    const terminal = ending.terminal();
    return terminal && window.terminals.includes(terminal) ? { terminal } : undefined;
  }
}
