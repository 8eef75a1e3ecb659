import {
  EventEmitter,
  TabInputWebview,
  Uri,
  ViewColumn,
  commands,
  l10n,
  window,
  type Tab,
  type WebviewPanel,
  type WebviewView,
} from 'vscode';
import type { Sheet } from '../protocol/to-board';
import { BoardWebview, boardPage, type BoardEvents } from './board-webview';
import { EDITOR_ID, KEEP_PAGE, VIEW_ID } from './manifest';

/** VS Code may never show a board that it was asked for, as when the window is closing. */
const LONGEST_WAIT_MS = 5000;

/** The open boards: the view, and the editor tab. */
export class Boards {
  view?: BoardWebview;
  private tab?: BoardWebview;
  private lastUsed?: BoardWebview;
  private page?: Promise<string>;
  private readonly changes = new EventEmitter<void>();
  /** A board has been opened, shown, hidden or closed, or has gained or lost the focus. */
  readonly onDidChange = this.changes.event;

  constructor(
    private readonly extensionUri: Uri,
    private readonly onMessage: BoardEvents['onMessage'],
  ) {}

  get all(): BoardWebview[] {
    return [this.view, this.tab].filter((board) => board !== undefined);
  }

  get visible(): boolean {
    return this.all.some((board) => board.visible);
  }

  get focused(): boolean {
    return this.all.some((board) => board.focused);
  }

  /** Whether the board to go to is the tab: the one on show, or else the one that was used last. */
  get usesTab(): boolean {
    const { view, tab, lastUsed } = this;
    if (Boolean(view?.visible) !== Boolean(tab?.visible)) return Boolean(tab?.visible);
    return lastUsed ? lastUsed === tab : editorTabs().length > 0;
  }

  adoptView(view: WebviewView): Promise<void> {
    this.view = this.adopt(view);
    this.changes.fire();
    return this.view.filled;
  }

  /** For a tab that VS Code brings back after a reload. */
  async restoreTab(panel: WebviewPanel): Promise<void> {
    if (this.tab) panel.dispose();
    else await this.adoptTab(panel).filled;
  }

  noteFocus(board: BoardWebview, hasFocus: boolean): void {
    board.focused = hasFocus;
    if (hasFocus) this.lastUsed = board;
    this.changes.fire();
  }

  /** Gives the keys to the board that the player is using, and opens a sheet on it if one is given. */
  async bringForward(sheet?: Sheet): Promise<void> {
    const board =
      this.all.find(({ focused }) => focused) ?? (await (this.usesTab ? this.showTab() : this.showView()));
    if (sheet) board?.post({ type: 'sheet', sheet });
  }

  async showTab(): Promise<BoardWebview> {
    this.tab?.reveal();
    // After a reload, a tab in the background has no webview yet, and no call reveals it. A new one takes its place.
    const dormant = this.tab ? [] : editorTabs();
    const column = dormant.at(0)?.group.viewColumn ?? ViewColumn.Active;
    const board =
      this.tab ?? this.adoptTab(window.createWebviewPanel(EDITOR_ID, l10n.t('Count'), column, KEEP_PAGE));
    board.post({ type: 'focus' });
    if (dormant.length > 0) await window.tabGroups.close(dormant, true);
    await board.filled;
    return board;
  }

  /** Settles once this holds of the boards, or has been waited for in vain. */
  until(holds: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      if (holds()) return resolve();
      const settle = (): void => {
        clearTimeout(timer);
        listening.dispose();
        resolve();
      };
      const timer = setTimeout(settle, LONGEST_WAIT_MS);
      const listening = this.onDidChange(() => holds() && settle());
    });
  }

  private async showView(): Promise<BoardWebview | undefined> {
    // The page is read while the window makes room for it.
    await Promise.all([commands.executeCommand(`${VIEW_ID}.focus`), this.readPage()]);
    // The view is resolved a moment after the command that shows it.
    await this.until(() => this.view !== undefined);
    this.view?.post({ type: 'focus' });
    await this.view?.filled;
    return this.view;
  }

  private readPage(): Promise<string> {
    this.page ??= boardPage(this.extensionUri);
    return this.page;
  }

  private adoptTab(panel: WebviewPanel): BoardWebview {
    panel.iconPath = Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    this.tab = this.adopt(panel);
    this.changes.fire();
    return this.tab;
  }

  private adopt(container: WebviewView | WebviewPanel): BoardWebview {
    return new BoardWebview(container, this.readPage(), {
      onMessage: this.onMessage,
      onChange: (board) => {
        if (board.isGone && this.view === board) this.view = undefined;
        if (board.isGone && this.tab === board) this.tab = undefined;
        this.changes.fire();
      },
    });
  }
}

/** VS Code puts a prefix of its own before a tab's view type. */
const editorTabs = (): Tab[] =>
  window.tabGroups.all
    .flatMap((group) => group.tabs)
    .filter(({ input }) => input instanceof TabInputWebview && input.viewType.endsWith(EDITOR_ID));
