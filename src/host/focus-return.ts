import { Disposable, window } from 'vscode';
import type { ActionEntry } from '../session/feature';
import type { BoardWebview } from './board-webview';

/** A palette that has been open for longer than this has probably been closed, and opened again from elsewhere. */
const PALETTE_MS = 30_000;

/**
 * When the palette or a picker closes, VS Code hands the focus to the text editor, even if a webview had it. The
 * player's next move would be typed into their file, so a board that had the focus gets it back. One that had not
 * never takes it.
 */
export class FocusReturn {
  private holder?: { board: BoardWebview; leftAt?: number };
  /** Rises whenever the player is seen at work somewhere else. */
  private departures = 0;
  private readonly subscriptions: Disposable;

  constructor() {
    const onDeparture = (): void => {
      this.departures++;
      if (this.holder?.leftAt !== undefined) this.holder = undefined;
    };
    this.subscriptions = Disposable.from(
      // A change with no kind comes from a program, such as a formatter or a growing log.
      window.onDidChangeTextEditorSelection(({ kind }) => kind !== undefined && onDeparture()),
      window.onDidChangeActiveTerminal(onDeparture),
      window.tabGroups.onDidChangeTabs(({ opened }) => opened.length > 0 && onDeparture()),
    );
  }

  onFocus(board: BoardWebview, focused: boolean, toPalette = false): void {
    if (focused) this.holder = { board };
    else if (this.holder?.board === board) {
      this.holder = toPalette ? { board, leftAt: performance.now() } : undefined;
    }
  }

  /** Notes which board has the focus, or had it until the palette opened. The result gives the focus back to it. */
  remember(): () => void {
    const { holder, departures } = this;
    const awayMs = holder?.leftAt === undefined ? 0 : performance.now() - holder.leftAt;
    const board = awayMs < PALETTE_MS ? holder?.board : undefined;
    return () => {
      if (board?.visible && !board.focused && this.departures === departures) board.focus();
    };
  }

  /** Runs an action, and gives the focus back once any picker of its own has closed. */
  async around<T>(entry: ActionEntry, run: () => Promise<T>): Promise<T> {
    if (entry.movesFocus) return run();
    const giveBack = this.remember();
    if (entry.slow) {
      giveBack();
      return run();
    }
    try {
      return await run();
    } finally {
      giveBack();
    }
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
