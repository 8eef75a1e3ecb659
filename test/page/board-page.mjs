// The webview's real bundle in a plain page, with the real session behind it. It needs no test runner.
import axe from 'axe-core';
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inProject, manifest, root, writeIfChanged } from '../../scripts/lib/project.mjs';
import { writeRussianBundle } from '../../scripts/lib/translations.mjs';

const readJson = (...names) => JSON.parse(readFileSync(inProject(...names), 'utf8'));

/** The classes and variables that VS Code 1.100 gives a webview in its four default themes. */
export const THEMES = readJson('test/page/themes.json');

export const SIZES = { sideBar: [300, 660], narrowest: [200, 660], panel: [1000, 250], tab: [1280, 800] };

const BOARD_KEYS = manifest.contributes.keybindings.filter(({ when }) => when?.includes('boardFocused'));

async function bundleSession() {
  const contents = `
    export * from './test/support/windows.js';
    export { BoardChannel } from './src/host/board-channel';
    export { movesMade } from './src/game/game';
    export { useBundle } from './src/text/language';`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    sourcemap: 'inline',
    write: false,
  });
  const file = inProject('out/page/session.mjs');
  writeIfChanged(file, outputFiles[0].contents);
  return import(pathToFileURL(file));
}

async function bundleWebview() {
  const { outputFiles } = await build({
    entryPoints: [inProject('webview/main.ts')],
    outdir: 'out/page',
    bundle: true,
    target: 'es2023',
    loader: { '.svg': 'text' },
    write: false,
  });
  const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text;
  return { script: textOf('.js'), styles: textOf('.css') };
}

writeRussianBundle();
const RUSSIAN = readJson('l10n/bundle.l10n.ru.json');
const [source, webview] = await Promise.all([bundleSession(), bundleWebview()]);

/** Runs in the page. Like VS Code, it hands on each key that reaches the window. */
function standInForEditor(state) {
  globalThis.acquireVsCodeApi = () => ({
    postMessage: (message) => void globalThis.toHost(JSON.stringify(message)),
    getState: () => state,
    setState: (next) => (globalThis.keptState = state = next),
  });
  addEventListener('keydown', ({ code, ctrlKey, metaKey, altKey, shiftKey }) => {
    if (!ctrlKey && !metaKey && !altKey && !shiftKey) void globalThis.toKeybindings(code);
  });
}

/** With the same content security policy as in the editor. */
const pageOf = (bundle, state = {}) => `<!DOCTYPE html>
<html lang="${bundle.en ?? 'en'}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src blob:; style-src 'nonce-n'; script-src 'nonce-n'">
<title>Count</title>
<style nonce="n">${webview.styles}</style>
</head>
<body>
<script id="bundle" type="application/json">${JSON.stringify(bundle).replaceAll('<', '\\u003c')}</script>
<script nonce="n">(${standInForEditor})(${JSON.stringify(state).replaceAll('<', '\\u003c')})</script>
<script nonce="n">${webview.script}</script>
</body>
</html>`;

/** A board, and the window behind it. Their messages go through the extension's own channel. */
export class BoardPage {
  /** Every intent that the board has sent, and every command that a key has run. */
  intents = [];
  #posted = Promise.resolve();
  #channel;
  #unheard;

  /**
   * `size` is a name in `SIZES`, or a width and a height. Cards do not move unless `settings.animationSpeed` is given.
   * The other options are those of `openWindow`.
   */
  static async open(browser, options = {}) {
    const {
      size = 'sideBar',
      theme = 'dark',
      russian,
      reducedMotion,
      hasTouch,
      scale,
      settings,
      ...rest
    } = options;
    const board = new BoardPage();
    const [width, height] = SIZES[size] ?? size;
    source.useBundle(russian ? RUSSIAN : undefined);
    board.settings = { animationSpeed: 'off', ...settings };
    const showBoard = async (sheet) => board.post(sheet ? { type: 'sheet', sheet } : { type: 'focus' });
    const editor = { showBoard, ...rest.editor };
    board.window = source.openWindow({ ...rest, settings: board.settings, editor });
    board.session = board.window.session;
    board.faults = board.window.faults;
    board.page = await browser.newPage({
      viewport: { width, height },
      deviceScaleFactor: scale,
      hasTouch,
      reducedMotion: reducedMotion ? 'reduce' : 'no-preference',
    });
    await board.#connect(pageOf(russian ? RUSSIAN : {}));
    await board.setTheme(theme);
    await board.page.locator('main').waitFor();
    return board;
  }

  /** Loads the page anew with what VS Code kept for it. It is cut off from the host until the function given is called. */
  async reload() {
    const state = await this.page.evaluate(() => globalThis.keptState);
    this.#unheard = [];
    await this.page.goto('about:blank');
    await this.page.setContent(pageOf({}, state));
    await this.setTheme('dark');
    return async () => {
      const messages = this.#unheard;
      this.#unheard = undefined;
      for (const message of messages) this.#receive(message);
      await this.page.locator('.board:not([inert]) main').waitFor();
      await this.idle();
    };
  }

  snapshot() {
    return this.session.presenter.snapshot();
  }

  /** As a command with an argument. It settles once the board has the result. */
  async act(action, argument) {
    const result = await this.session.request(action, argument);
    await this.drawn();
    return result;
  }

  async importGame(record) {
    await source.putOnTable(this.session, record);
    await this.drawn();
  }

  async configure(settings) {
    Object.assign(this.settings, settings);
    this.session.settingsChanged();
    await this.drawn();
  }

  async setTheme(name) {
    await this.page.evaluate(({ classes, variables }) => {
      document.body.className = classes;
      document.documentElement.style.cssText = '';
      for (const [variable, value] of Object.entries(variables))
        document.documentElement.style.setProperty(variable, value);
    }, THEMES[name]);
  }

  async resize(size) {
    const [width, height] = SIZES[size] ?? size;
    await this.page.setViewportSize({ width, height });
    await this.drawn();
  }

  /** Settles once all that the host has sent is on the screen. */
  async drawn() {
    await new Promise(setImmediate);
    await this.#posted;
    await this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  }

  /** Settles once the host has dealt with all input so far, held input included, and the board has drawn it. */
  async idle() {
    for (let heard; heard !== this.intents.length || this.#channel.isBusy;) {
      heard = this.intents.length;
      await this.drawn();
    }
  }

  /** The moves of the saved game. */
  moves() {
    return source.movesMade(this.session.games.current);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  count(selector) {
    return this.page.locator(selector).count();
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  place(name) {
    return this.page.locator(`[data-place="${name}"]`);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** What axe-core finds serious or critical. */
  async violations() {
    if (!(await this.page.evaluate(() => 'axe' in globalThis))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      globalThis.axe.run({ resultTypes: ['violations'] }),
    );
    return violations
      .filter(({ impact }) => /serious|critical/.test(impact))
      .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }

  async screenshot(path) {
    await this.drawn();
    return this.page.screenshot({ path });
  }

  post(message) {
    if (this.#unheard) return;
    const deliver = () =>
      this.page.evaluate(
        (json) => void dispatchEvent(new MessageEvent('message', { data: JSON.parse(json) })),
        JSON.stringify(message),
      );
    this.#posted = this.#posted.then(deliver).catch((error) => this.isClosed || this.faults.push(error));
  }

  async close() {
    this.isClosed = true;
    this.window.close();
    source.useBundle(undefined);
    await this.page.close();
  }

  async #connect(html) {
    const { page, session } = this;
    await page.exposeFunction('toHost', (json) => this.#receive(JSON.parse(json)));
    await page.exposeFunction('toKeybindings', (code) => {
      const binding = BOARD_KEYS.find(({ key }) => `Key${key.toUpperCase()}` === code);
      if (binding) this.#receive({ type: 'intent', action: binding.command.split('.')[1], ticket: 0 });
    });
    page.on('pageerror', (error) => this.faults.push(error));
    this.#channel = new source.BoardChannel(session, () => [this], {
      read: async (path) => readFileSync(inProject(path), 'utf8'),
    });
    session.add({ onAttentionChange: () => this.#channel.onAttentionChange() });
    session.setAttention({ visible: true, focused: true });
    await page.setContent(html);
  }

  #receive(message) {
    if (this.#unheard) return void this.#unheard.push(message);
    if (message.type === 'intent') this.intents.push(message);
    this.session.inBackground(this.#channel.receive(this, message));
  }
}
