// A browser's editor has no file dialogs that can be relied on, so a small page downloads a file or takes one.
import { ViewColumn, window, type Webview } from 'vscode';
import { language } from '../text/language';

export interface PageWords {
  readonly title: string;
  readonly button: string;
}

/** A file that is too large comes without its bytes. */
export interface Upload {
  readonly size: number;
  readonly bytes?: ArrayBuffer;
}

type Task = { readonly name: string; readonly bytes: Uint8Array } | { readonly mostBytes: number };

/** The words and the file come in a message, so no text is ever written into the page. */
const SCRIPT = `
const host = acquireVsCodeApi();
const button = document.querySelector('button');
const input = document.querySelector('input');
addEventListener('focus', () => button.focus());
addEventListener('message', ({ data: { words, name, bytes, mostBytes } }) => {
  document.title = document.querySelector('h1').textContent = words.title;
  button.textContent = words.button;
  button.hidden = false;
  if (document.hasFocus()) button.focus();
  input.onchange = async () => {
    const [file] = input.files;
    host.postMessage({ size: file.size, bytes: file.size > mostBytes ? undefined : await file.arrayBuffer() });
  };
  button.onclick = () => {
    if (!bytes) return input.click();
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    host.postMessage({ size: bytes.length });
  };
});
host.postMessage('ready');`;

const STYLES = `
main { margin-top: 20vh; text-align: center; }
h1 { font-size: 1.5em; font-weight: normal; }
button {
  padding: 6px 14px;
  border: 1px solid var(--vscode-button-border, transparent);
  border-radius: 2px;
  background: var(--vscode-button-background);
  color: var(--vscode-button-foreground);
  font: inherit;
  cursor: pointer;
}
button:focus { outline: 1px solid var(--vscode-focusBorder); outline-offset: 2px; }`;

function fill(webview: Webview): void {
  const nonce = crypto.randomUUID();
  webview.html = `<!DOCTYPE html>
<html lang="${language()}">
<head>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
<style nonce="${nonce}">${STYLES}</style>
</head>
<body>
<main><h1></h1><button hidden></button><input type="file" hidden></main>
<script nonce="${nonce}">${SCRIPT}</script>
</body>
</html>`;
}

/** Settles once the page's button has done its work, or with nothing if its tab is closed first. */
function showPage(words: PageWords, task: Task): Promise<Upload | undefined> {
  const options = { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] };
  const panel = window.createWebviewPanel('countPatience.file', words.title, ViewColumn.Active, options);
  fill(panel.webview);
  return new Promise((resolve) => {
    panel.onDidDispose(() => resolve(undefined));
    panel.webview.onDidReceiveMessage((message: 'ready' | Upload) => {
      if (message === 'ready') return void panel.webview.postMessage({ words, ...task });
      resolve(message);
      // A download reads from its page for as long as the browser takes, so that tab is the player's to close.
      if ('mostBytes' in task) panel.dispose();
    });
  });
}

/** False if the player closed the page instead. */
export const download = async (words: PageWords, name: string, bytes: Uint8Array): Promise<boolean> =>
  (await showPage(words, { name, bytes })) !== undefined;

export const upload = (words: PageWords, mostBytes: number): Promise<Upload | undefined> =>
  showPage(words, { mostBytes });
