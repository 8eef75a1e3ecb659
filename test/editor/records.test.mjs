import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expectMessage, until, upTo, useEditor } from './support.mjs';

const BASES = /The bases are 7, 9, A, 10, 2, A, Q, 2\./;
const foreign = (name) => readFileSync(`test/fixtures/foreign/${name}.txt`, 'utf8');
const piles = upTo(0)
  .split('\n')
  .slice(2, 10)
  .map((line) => line.split(' ').slice(1));

describe('getting a game in and out, with no folder open', () => {
  const used = useEditor();
  let window;
  let page;
  before(async () => {
    window = await used.editor.openWindow({ query: '&ew=true' });
    page = window.page;
  });

  const lens = (text) => page.locator('.codelens-decoration', { hasText: text });
  const notified = (pattern) =>
    until(
      async () => (await window.notifications()).some((text) => pattern.test(text)),
      `the notification ${pattern}`,
    );

  async function pasteIntoPrompt(text) {
    await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await window.run('Count: Import Game…');
    await window.rows.filter({ hasText: 'From the Clipboard' }).waitFor();
    await page.keyboard.press('ControlOrMeta+v');
  }

  it('a layout is typed into the template, checked on the way, played, and turned the right way up', async () => {
    await window.run('Count: Type In a Layout…');
    await lens('Still missing: eight of each rank').waitFor();
    await page.keyboard.type('X ');
    await page.locator('.squiggly-error').waitFor();
    for (const key of ['Backspace', 'Backspace']) await page.keyboard.press(key);
    const fromBottom = piles.map((pile) => pile.toReversed().join(' '));
    for (const pile of fromBottom.slice(0, -1)) {
      await page.keyboard.insertText(pile);
      for (const key of ['ArrowDown', 'End']) await page.keyboard.press(key);
    }
    await page.keyboard.insertText(fromBottom[7].replace('QC 2H', ''));
    await lens('Still missing: one 2 and one queen').waitFor();
    await page.locator('.squiggly-error').waitFor({ state: 'detached' });
    await page.keyboard.type('QC 2H');
    await lens('Play This Game').locator('a').click();

    const board = await window.board();
    await expectMessage(board, /The bases are 7, 10, A, 8, 8, Q, 6, 3\./);
    await board.getByRole('button', { name: 'Other Way Up' }).click();
    await expectMessage(board, BASES);
  });

  it('a record is pasted into the prompt, and a faulty one goes on to a document', async () => {
    await pasteIntoPrompt(foreign('wrong-misspelt-deal'));
    await window.rows.filter({ hasText: /Move 5, “deel”/ }).waitFor();
    await window.choose('Continue in a Document');
    await lens(/Line 14: move 5/).waitFor();

    // Only its line ends show that this table's piles are its columns.
    await pasteIntoPrompt(foreign('piles-as-columns'));
    await window.rows.filter({ hasText: BASES }).waitFor();
    await page.keyboard.press('Enter');
    await expectMessage(await window.board(), /^Game imported\. The bases are 7, 9, A/);
  });

  it('Save Game to File… suggests a name and says that it has saved', async () => {
    await window.run('Count: Save Game to File…');
    await until(async () => (await window.input.inputValue()).endsWith('count-game.txt'), 'the name');
    await page.keyboard.press('Enter');
    await notified(/The game is saved in count-game\.txt/);
    assert.equal(
      readFileSync(path.join(used.editor.profile, 'count-game.txt'), 'utf8').trim(),
      upTo(0).trim(),
    );
  });

  it('any open document is imported, and is underlined if it is faulty', async () => {
    await window.run('File: New Untitled Text File');
    await page.locator('.tab.active:not(.dirty)', { hasText: 'Untitled' }).waitFor();
    await page.keyboard.insertText(foreign('russian-ordinals').replace('7D', '7X'));
    await window.run('Count: Import the Open Document');
    await notified(/not imported: line 1: “7X” in pile 1 is not a card/);
    await lens('Still missing: one 7').waitFor();
    await page.keyboard.press('Backspace');
    await lens('Play This Game').waitFor();
  });

  it('the extension’s page is for players, and is whole', async () => {
    await page.locator('.activitybar .codicon-extensions-view-icon').click();
    await page.locator('.extension-list-item', { hasText: 'Count' }).click();
    const readme = await until(async () => {
      for (const frame of page.frames()) {
        if (await frame.getByText('Uninstalling Count deletes').isVisible()) return frame;
      }
    }, 'the page');
    assert.equal(await readme.locator('img, a[href]:not([href^="#"])').count(), 0);
  });
});
