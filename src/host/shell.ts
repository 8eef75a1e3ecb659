import type { Uri, WebviewPanel, WebviewView } from 'vscode';
import type { BoardWebview } from './board-webview';
import { Boards } from './boards';
import { Toggle } from './toggle';

/** The game's code, once it is loaded. */
export interface Host {
  receive(this: void, board: BoardWebview, raw: unknown): void;
  openLink(uri: Uri): Promise<void>;
  runCommand(name: string, given: unknown): Promise<unknown>;
}

/** Opens a board without the game's code. Loading that would hold the page up, so it waits for the page's first word. */
export class Shell {
  readonly boards: Boards;
  readonly toggle: Toggle;
  private started?: Promise<Host>;

  constructor(
    extensionUri: Uri,
    private readonly load: (shell: Shell) => Promise<Host>,
  ) {
    this.boards = new Boards(
      extensionUri,
      (board, raw) => void this.host().then((host) => host.receive(board, raw)),
    );
    this.toggle = new Toggle(this.boards);
  }

  /** Every caller waits for the same promise, so commands keep their order. */
  host(opening?: Promise<unknown>): Promise<Host> {
    this.started ??= Promise.allSettled([opening]).then(() => this.load(this));
    return this.started;
  }

  async runCommand(name: string, given: unknown): Promise<unknown> {
    if (name === 'toggle') return this.toggle.press(given);
    const opening = name === 'show' && !this.started ? this.open() : undefined;
    return (await this.host(opening)).runCommand(name, given);
  }

  adopt(container: WebviewView | WebviewPanel): Promise<void> {
    return 'reveal' in container ? this.boards.restoreTab(container) : this.boards.adoptView(container);
  }

  private async open(): Promise<void> {
    const { boards } = this;
    await boards.bringForward();
    await boards.until(() => boards.all.some(({ isReady }) => isReady));
  }
}
