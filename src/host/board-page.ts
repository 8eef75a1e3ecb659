import { Uri, l10n, workspace } from 'vscode';
import { language } from '../text/language';

/**
 * The board's page, with its script, styles and pictures inside it. It may fetch nothing: VS Code serves a webview's files
 * through a service worker, and a request cut off there by a reload or by hiding the view keeps the next board blank for 30 s.
 */
export async function boardPage(extensionUri: Uri): Promise<string> {
  const read = async (name: string): Promise<string> =>
    new TextDecoder().decode(await workspace.fs.readFile(Uri.joinPath(extensionUri, 'dist', name)));
  // esbuild escapes any closing tag in what it writes.
  const [styles, script] = await Promise.all([read('webview.css'), read('webview.js')]);
  const nonce = crypto.randomUUID().replaceAll('-', '');
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; img-src blob:; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  const bundle = JSON.stringify(l10n.bundle ?? {}).replaceAll('<', '\\u003c');
  return `<!DOCTYPE html>
<html lang="${language()}">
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
