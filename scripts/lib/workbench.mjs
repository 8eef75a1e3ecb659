// Drives a real VS Code in a browser, for the tests, the benchmark and the pictures.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inProject } from './project.mjs';
import { startRelay } from './relay.mjs';
import { fetchEditorRoot, installExtension, prepareProfile, startServer } from './server.mjs';
import { vsixPath } from './vsix.mjs';

export const THEMES = {
  dark: ['Default Dark Modern', 'vscode-dark'],
  light: ['Default Light Modern', 'vscode-light'],
  contrast: ['Default High Contrast', 'vscode-high-contrast'],
  contrastLight: ['Default High Contrast Light', 'vscode-high-contrast-light'],
};

const BARE_WINDOW = {
  'workbench.startupEditor': 'none',
  'workbench.colorTheme': THEMES.dark[0],
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'files.autoSave': 'off',
  'editor.cursorBlinking': 'solid',
  'editor.minimap.enabled': false,
  'git.enabled': false,
  'workbench.editor.useModal': 'off',
  'workbench.tips.enabled': false,
  'files.simpleDialog.enable': true,
  'chat.disableAIFeatures': true,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
};

/** A webview leaves Ctrl with C, V and some other letters to the browser, whatever else is held. */
const SHORTCUT_LETTERS = 'abdeghijklmoqrtu';

/** Polls until `probe` gives something true, and gives that. A probe that throws is tried again. */
export async function until(probe, what = String(probe), timeoutMs = 30_000) {
  let cause;
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(25)) {
    try {
      const value = await probe();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}${cause ? `: ${cause.message}` : ''}`);
}

/** A server with a clean profile of its own. */
export class Editor {
  profile = mkdtempSync(path.join(os.tmpdir(), 'count-'));
  folder = path.join(this.profile, 'cards');
  saves = path.join(this.profile, 'data/User/globalStorage/count-patience.count-patience');
  #extraArgs = [];
  #contexts = [];
  #relays = [];
  #keys = new Map();

  /**
   * The palette cannot give a command an argument, so `shortcuts` names keybindings for `Window.trigger`. `lean` leaves
   * out the ninety extensions of VS Code's own that Count never meets, which take a sixth of a test's time. With it, `neighbour`
   * adds test/editor/neighbour.
   */
  static async start(browser, options = {}) {
    const { settings = {}, shortcuts = {}, russian = false, install = vsixPath, trust = true } = options;
    const editor = new Editor();
    editor.browser = browser;
    mkdirSync(editor.folder);
    prepareProfile(path.join(editor.profile, 'data/User'), { ...BARE_WINDOW, ...settings });
    editor.#bind(shortcuts);
    if (install) await installExtension(editor.profile, install);
    if (russian) editor.#addEmptyRussianPack();
    if (options.lean) await editor.#keepBuiltIns(['theme-defaults', 'json']);
    if (options.neighbour)
      cpSync(inProject('test/editor/neighbour'), path.join(editor.profile, 'built-in/neighbour'), {
        recursive: true,
      });
    if (trust) editor.#extraArgs.push('--disable-workspace-trust');
    await editor.restart();
    return editor;
  }

  /** Kills the server and its extension hosts, if they run, and starts afresh on the same profile. */
  async restart(whileDown = () => {}) {
    await this.server?.kill();
    await Promise.all(this.#contexts.splice(0).map((context) => context.close()));
    await whileDown();
    this.server = await startServer(this.profile, { extraArgs: this.#extraArgs });
  }

  async newPage(options = {}) {
    const context = await this.browser.newContext({
      viewport: { width: 1366, height: 768 },
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    this.#contexts.push(context);
    return context.newPage();
  }

  /**
   * `query` is the rest of the address: by default the profile's own folder. With `relayed`, the window has a
   * `relay` between it and the server, which can be made slow.
   */
  async openWindow({
    query = `&folder=${encodeURIComponent(remotePath(this.folder))}`,
    relayed = false,
    ...options
  } = {}) {
    const window = new Window(await this.newPage(options), this.#keys);
    const address = new URL(this.server.url + query);
    if (relayed) {
      window.relay = await startRelay(this.server.port);
      this.#relays.push(window.relay);
      address.port = window.relay.port;
    }
    await window.page.goto(address.href);
    await window.ready();
    return window;
  }

  async stop() {
    await Promise.all(this.#contexts.splice(0).map((context) => context.close()));
    for (const relay of this.#relays.splice(0)) relay.close();
    await this.server.kill();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }

  #bind(shortcuts) {
    const bindings = Object.entries(shortcuts).map(([name, [command, args]], index) => {
      const letter = SHORTCUT_LETTERS[index];
      this.#keys.set(name, `Control+Alt+Shift+${letter}`);
      return { key: `ctrl+alt+shift+${letter}`, command, args };
    });
    writeFileSync(path.join(this.profile, 'data/User/keybindings.json'), JSON.stringify(bindings));
  }

  async #keepBuiltIns(names) {
    const all = path.join(await fetchEditorRoot(), 'extensions');
    const kept = path.join(this.profile, 'built-in');
    for (const name of names) cpSync(path.join(all, name), path.join(kept, name), { recursive: true });
    this.#extraArgs.push('--builtin-extensions-dir', kept);
  }

  /** An empty language pack is enough to make `env.language` Russian. */
  #addEmptyRussianPack() {
    const translations = path.join(this.profile, 'ru.json');
    writeFileSync(translations, '{"contents":{}}');
    const pack = {
      hash: 'stub',
      extensions: [{ extensionIdentifier: { id: 'stub.ru' } }],
      translations: { vscode: translations },
    };
    writeFileSync(path.join(this.profile, 'data/languagepacks.json'), JSON.stringify({ ru: pack }));
    this.#extraArgs.push('--locale', 'ru');
  }
}

export const remotePath = (file) => `/${file.replaceAll('\\', '/').replace(/^\//, '')}`;

export class Window {
  constructor(page, keys) {
    this.keys = keys;
    this.page = page;
    this.input = page.locator('.quick-input-widget input[type=text]');
    this.rows = page.locator('.quick-input-widget .monaco-list-row');
  }

  async ready() {
    await this.page.locator('.monaco-workbench .statusbar').waitFor({ timeout: 90_000 });
    await this.page
      .locator('.activitybar .action-label[class*="countPatience"]')
      .first()
      .waitFor({ timeout: 90_000 });
  }

  /** Runs a command from the palette by its title. */
  async run(title) {
    const row = this.rows
      .filter({ has: this.page.locator('.label-name').getByText(title, { exact: true }) })
      .first();
    await until(async () => {
      if (await this.input.isVisible()) await this.input.press('Escape');
      await this.page.keyboard.press('F1');
      await this.input.fill(`>${title}`, { timeout: 2000 });
      await row.waitFor({ timeout: 2000 });
      return true;
    }, `the command ${title}`);
    // A click that is only slow must not be tried again, since it would run the command twice.
    await row.click();
  }

  /** Runs a command that the palette leaves to More…. */
  async more(title, moreTitle = 'Count: More…') {
    await this.run(moreTitle);
    await until(
      async () => (await this.input.inputValue({ timeout: 2000 })) === '' && this.input.isVisible(),
    );
    await this.input.fill(title);
    await this.choose(title);
  }

  /** Presses one of the editor's `shortcuts`. */
  trigger(name) {
    return this.page.keyboard.press(this.keys.get(name));
  }

  async choose(text) {
    await this.rows.filter({ hasText: text }).first().click();
  }

  /** Answers an open or save dialog with this path. */
  async chooseFile(file) {
    // Once the dialog has listed its folder, it writes its own suggestion over whatever was typed.
    await this.rows.getByText('..', { exact: true }).waitFor();
    await this.input.fill(remotePath(file));
    await this.input.press('Enter');
  }

  /** The frames in which this is drawn, once there are so many. */
  frames(selector, count = 1) {
    // A hidden webview may keep its page, which then lies in a frame that is not shown.
    async function shows(frame) {
      if (!(await frame.locator(selector).isVisible())) return false;
      const outer = frame.parentFrame();
      return !outer?.parentFrame() || (await outer.frameElement()).isVisible();
    }
    const found = async () => {
      const frames = [];
      for (const frame of this.page.frames()) if (await shows(frame).catch(() => false)) frames.push(frame);
      return frames.length === count && frames;
    };
    return until(found, `${count} frames with ${selector}`, 60_000);
  }

  boards(count = 1) {
    return this.frames('[data-place="1"][aria-label]', count);
  }

  async board() {
    return (await this.boards(1))[0];
  }

  async showBoard(title = 'Count: Show Board') {
    await this.run(title);
    const board = await this.board();
    await until(
      () =>
        board.evaluate(() => document.hasFocus() && document.activeElement.matches('[data-place], .filled')),
      'the board to have the focus',
    );
    // VS Code focuses a new webview once more a moment later, which would close a prompt opened at once.
    await sleep(400);
    return board;
  }

  async importRecord(record, [command, source, more] = ['Import Game…', 'From the Clipboard']) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), record);
    await this.more(command, more);
    await this.choose(source);
  }

  /** Drags the side bar's edge until the board in it is this wide. */
  async setBoardWidth(board, width) {
    for (let now; (now = await board.evaluate(() => innerWidth)) !== width; await sleep(300)) {
      const bar = await this.page.locator('.part.sidebar').boundingBox();
      await this.page.mouse.move(bar.x + bar.width, 300);
      await this.page.mouse.down();
      await this.page.mouse.move(bar.x + bar.width + width - now, 300, { steps: 3 });
      await this.page.mouse.up();
    }
  }

  async setTheme(board, theme) {
    const [name, kind] = THEMES[theme];
    await this.run('Preferences: Color Theme');
    const label = name
      .replace('Default High Contrast Light', 'Light High Contrast')
      .replace('Default High Contrast', 'Dark High Contrast')
      .replace('Default ', '');
    await this.input.fill(label);
    await this.choose(label);
    await until(
      () => board.evaluate((wanted) => document.body.dataset.vscodeThemeKind === wanted, kind),
      `the ${theme} theme`,
    );
  }

  /** Through the editor, since a server with no native modules does not watch the file. */
  async configure(settings) {
    await this.page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      JSON.stringify({ ...BARE_WINDOW, ...settings }),
    );
    await this.run('Preferences: Open User Settings (JSON)');
    await this.page.locator('.editor-instance .view-lines').click();
    for (const key of ['a', 'v']) await this.page.keyboard.press(`ControlOrMeta+${key}`);
    await this.page.locator('.tab.dirty').waitFor();
    await this.page.keyboard.press('ControlOrMeta+s');
    await this.page.locator('.tab.dirty').waitFor({ state: 'detached' });
    await this.run('View: Close Editor');
  }

  notifications() {
    return this.page.locator('.notifications-toasts .notification-list-item-message').allTextContents();
  }
}
