import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { WebEditor } from '../../scripts/lib/web-editor.mjs';
import { expectNotified, expectSoon, labels, until, upTo } from './support.mjs';

describe('files in VS Code for the Web, with no folder and no File System Access API', () => {
  let browser, editors, one, other, played;

  async function openTab(editor) {
    const tab = await editor.openTab();
    await tab.page.addInitScript(() => delete window.showDirectoryPicker);
    // Playwright takes a moment to start catching file choosers, and a key press can beat it.
    tab.page.on('filechooser', () => undefined);
    await editor.load(tab);
    return tab;
  }

  /** Presses Enter on the page that a command has opened, and gives the browser's event. */
  async function press({ page }, frames, event) {
    await until(() =>
      frames[0].evaluate(() => document.hasFocus() && document.activeElement.matches('button')),
    );
    const [happened] = await Promise.all([page.waitForEvent(event), page.keyboard.press('Enter')]);
    return happened;
  }

  async function download(tab, command, name) {
    await tab.more(command);
    const file = await press(tab, await tab.frames(`button:text-is("Download ${name}")`), 'download');
    assert.equal(file.suggestedFilename(), name);
    return file.path();
  }

  async function upload(tab, file) {
    const chooser = await press(tab, await tab.frames('button:text-is("Choose a File…")'), 'filechooser');
    await chooser.setFiles(file);
  }

  async function importFile(tab, file) {
    await tab.more('Import Game…');
    await tab.choose('From a File…');
    await upload(tab, file);
  }

  before(async () => {
    browser = await launchBrowser();
    editors = [await WebEditor.start(browser), await WebEditor.start(browser)];
    one = await openTab(editors[0]);
    other = await openTab(editors[1]);
  });
  after(async () => {
    for (const editor of editors ?? []) await editor.stop();
    await browser?.close();
  });

  it('a game comes in from a file, and goes out to one', async () => {
    const buffer = Buffer.from(`\ufeff${upTo(6)}`, 'utf16le');
    await importFile(one, { name: 'game.txt', mimeType: 'text/plain', buffer });
    played = await labels(await one.board());
    const saved = await download(one, 'Save Game to File…', 'count-game.txt');
    assert.equal(readFileSync(saved, 'utf8').trim(), upTo(6));
  });

  it('a backup goes out, and is restored in another profile', async () => {
    const backup = await download(one, 'Back Up Games and Statistics…', 'count-backup.json');
    await expectNotified(one, /Backed up to count-backup\.json/);
    await other.more('Restore from a Backup…');
    await upload(other, backup);
    await expectNotified(other, /1 game restored/);
    await other.more('Recent Games…');
    await other.choose('Imported game');
    await other.run('Count: Show Board');
    await expectSoon(async () => labels(await other.board()), played);
  });

  it('a file in another encoding is refused, with what to do', async () => {
    await importFile(other, 'test/fixtures/typed/wrong-windows-1251.txt');
    await expectNotified(other, /line \d: some characters could not be read; save the file as UTF-8/);
  });
});
