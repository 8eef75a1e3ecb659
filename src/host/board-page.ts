import { Uri, l10n, type Webview } from 'vscode';
import { language } from '../text/language';

/** The board's page. Only the extension's own script, styles, font and pictures may load, and nothing may connect. */
export function boardPage(webview: Webview, extensionUri: Uri): string {
  const address = (...path: string[]): string => webview.asWebviewUri(Uri.joinPath(extensionUri, ...path)).toString();
  const nonce = crypto.randomUUID().replaceAll('-', '');
  const own = webview.cspSource;
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; img-src ${own}; font-src ${own}; style-src ${own}; script-src 'nonce-${nonce}'`;
  const bundle = JSON.stringify(l10n.bundle ?? {}).replaceAll('<', '\\u003c');
  return `<!DOCTYPE html>
<html lang="${language()}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Count</title>
<link rel="stylesheet" href="${address('dist', 'webview.css')}">
</head>
<body data-courts="${address('media', 'courts')}">
<script id="bundle" type="application/json">${bundle}</script>
<script nonce="${nonce}" src="${address('dist', 'webview.js')}"></script>
</body>
</html>`;
}
