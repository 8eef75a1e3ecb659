import {
  Uri,
  ViewColumn,
  commands,
  window,
  type Disposable,
  type WebviewPanel,
  type WebviewView,
} from 'vscode';
import type { Sheet } from '../protocol/to-board';
import type { Action, ToHost } from '../protocol/to-host';
import type { Session } from '../session/session';
import { t } from '../text/language';
import { Board } from './board';

const VIEW_ID = 'countPatience.board';
const EDITOR_ID = 'countPatience.editor';
/** `focusedView` is unreliable for webviews, so the board's keybindings rest on this key. */
const FOCUS_KEY = 'countPatience.boardFocused';
/** The view is resolved a moment after the command that shows it. */
const RESOLVE_WAIT_MS = 5000;

/** The open boards. Each draws the session's snapshot, and its intents go to the session. */
export class Boards {
  private readonly open = new Set<Board>();
  private view?: Board;
  private editor?: Board;
  private onViewResolved?: () => void;

  constructor(
    private readonly extensionUri: Uri,
    private readonly session: Session,
    private readonly onFault: (error: unknown) => void,
  ) {}

  register(): Disposable[] {
    return [
      { dispose: this.session.stage.listen(() => this.draw()) },
      window.registerWebviewViewProvider(VIEW_ID, {
        resolveWebviewView: (view) => {
          this.view = this.adopt(view);
          this.onViewResolved?.();
        },
      }),
      window.registerWebviewPanelSerializer(EDITOR_ID, {
        deserializeWebviewPanel: (panel) => Promise.resolve(this.adoptEditor(panel)),
      }),
    ];
  }

  get anyVisible(): boolean {
    return [...this.open].some((board) => board.visible);
  }

  async showView(): Promise<void> {
    await commands.executeCommand(`${VIEW_ID}.focus`);
    if (!this.view)
      await new Promise<void>((resolve) => setTimeout((this.onViewResolved = resolve), RESOLVE_WAIT_MS));
    this.view?.postWhenReady({ type: 'focus' });
  }

  showEditor(): void {
    if (this.editor) (this.editor.container as WebviewPanel).reveal();
    else this.adoptEditor(window.createWebviewPanel(EDITOR_ID, t('Count'), ViewColumn.Active));
    this.editor?.postWhenReady({ type: 'focus' });
  }

  /** Focuses the board that the player is using, or else the view, and opens a sheet on it if one is given. */
  async bringForward(sheet?: Sheet): Promise<void> {
    const useEditor = this.editor?.visible && !this.view?.focused;
    if (useEditor) this.showEditor();
    else await this.showView();
    if (sheet) (useEditor ? this.editor : this.view)?.postWhenReady({ type: 'sheet', sheet });
  }

  private adoptEditor(panel: WebviewPanel): void {
    panel.iconPath = Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    this.editor = this.adopt(panel);
  }

  private adopt(container: WebviewView | WebviewPanel): Board {
    const board = new Board(container, this.extensionUri, {
      onMessage: (from, message) => void this.receive(from, message).catch(this.onFault),
      onFault: this.onFault,
      onVisibility: () => this.attentionChanged(),
      onGone: (gone) => {
        this.open.delete(gone);
        if (this.view === gone) this.view = undefined;
        if (this.editor === gone) this.editor = undefined;
        this.attentionChanged();
      },
    });
    this.open.add(board);
    return board;
  }

  private draw(): void {
    const snapshot = this.anyVisible && this.session.stage.snapshot();
    if (!snapshot) return;
    for (const board of this.open) if (board.visible) board.post({ type: 'snapshot', snapshot });
    this.session.coach.watch().catch(this.onFault);
  }

  private attentionChanged(): void {
    void commands.executeCommand(
      'setContext',
      FOCUS_KEY,
      [...this.open].some((board) => board.focused),
    );
    if (this.anyVisible) this.draw();
    else this.session.coach.stopShow();
  }

  private async receive(board: Board, message: ToHost): Promise<void> {
    const { session } = this;
    if (message.type === 'fault') throw new Error(`In the board: ${message.message}`);
    if (message.type === 'ready' || message.type === 'focus') {
      this.attentionChanged();
      // Focus leaving the board is a key or a click somewhere else.
      if (message.type === 'focus' && !message.focused) return session.coach.stopShow();
      return void (await session.refresh());
    }
    try {
      await session.quietly(
        message.type === 'play' ? session.play(message.moves, message.card) : this.act(board, message.action),
      );
    } finally {
      board.post({ type: 'done', ticket: message.ticket });
    }
  }

  private async act(board: Board, action: Action): Promise<unknown> {
    if (action === 'chooseGame') return commands.executeCommand('countPatience.chooseGame');
    if (action !== 'statistics') await this.session.act(action);
    if (action === 'statistics' || action === 'resetStatistics')
      board.post({ type: 'sheet', sheet: { name: 'statistics', tallies: await this.session.statistics() } });
    return undefined;
  }
}
