import { Disposable, Uri, l10n, workspace, type WebviewPanel, type WebviewView } from 'vscode';
import type { ToBoard } from '../protocol/to-board';
import type { WorkMessage } from '../protocol/work-messages';

type Message = ToBoard | WorkMessage;

export interface BoardEvents {
  onMessage(board: BoardWebview, raw: unknown): void;
  /** It was loaded, shown, hidden or closed. */
  onChange(board: BoardWebview): void;
}

/** One webview that shows the game: the view, or the editor tab. It keeps its page while it is hidden. */
export class BoardWebview {
  /** As the page last reported it. */
  focused = false;
  /** Set once the page has said anything. */
  isReady = false;
  isGone = false;
  /** Settles once the page has been handed to VS Code. */
  readonly filled: Promise<void>;
  private readonly outbox: Message[] = [];

  constructor(
    private readonly container: WebviewView | WebviewPanel,
    page: Promise<string>,
    events: BoardEvents,
  ) {
    const { webview } = container;
    const onChange = (): void => {
      // A page that is hidden or closed may never say that it lost the focus.
      this.focused &&= this.visible;
      events.onChange(this);
    };
    const subscriptions = Disposable.from(
      webview.onDidReceiveMessage((raw: unknown) => {
        if (!this.isReady) {
          this.isReady = true;
          for (const waiting of this.outbox.splice(0)) this.post(waiting);
          events.onChange(this);
        }
        events.onMessage(this, raw);
      }),
      'onDidChangeVisibility' in container
        ? container.onDidChangeVisibility(onChange)
        : container.onDidChangeViewState(onChange),
      container.onDidDispose(() => {
        subscriptions.dispose();
        this.isGone = true;
        onChange();
      }),
    );
    webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [] };
    this.filled = page.then((html) => {
      // It may have been closed while the page was being read.
      if (!this.isGone) webview.html = html;
    });
  }

  get visible(): boolean {
    return !this.isGone && this.container.visible;
  }

  /** Reveals the board, and gives it the focus. */
  reveal(): void {
    if ('reveal' in this.container) this.container.reveal();
    else this.container.show();
  }

  post(message: Message): void {
    if (this.isGone) return;
    if (!this.isReady) this.outbox.push(message);
    // A webview that is closing rejects, and has no use for the message.
    else this.container.webview.postMessage(message).then(undefined, () => undefined);
  }
}

export const readOwn = async (extensionUri: Uri, path: string): Promise<string> =>
  new TextDecoder().decode(await workspace.fs.readFile(Uri.joinPath(extensionUri, path)));

/**
 * The board's page, with its script and styles inside it. It may fetch nothing: VS Code serves a webview's files
 * through a service worker, and a request cut off there by a reload or by hiding the view keeps the next board blank for 30 s.
 */
export async function boardPage(extensionUri: Uri): Promise<string> {
  // esbuild escapes any closing tag in what it writes.
  const [styles, script] = await Promise.all(
    ['css', 'js'].map((ending) => readOwn(extensionUri, `dist/webview.${ending}`)),
  );
  const nonce = crypto.randomUUID().replaceAll('-', '');
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; img-src blob:; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  const bundle = JSON.stringify(l10n.bundle ?? {}).replaceAll('<', '\\u003c');
  return `<!DOCTYPE html>
<html lang="${l10n.bundle?.en ?? 'en'}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Count</title>
<style nonce="${nonce}">${styles}</style>
</head>
<body>
<script id="bundle" type="application/json">${bundle}</script>
<script nonce="${nonce}">${script}</script>
</body>
</html>`;
}
