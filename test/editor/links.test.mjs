import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Editor } from '../../scripts/lib/workbench.mjs';
import { cli, expectNotified, expectSoon, labels, typeMoves, until, useEditor } from './support.mjs';

describe('a result that is copied in one profile', () => {
  const used = useEditor({
    shortcuts: { level: ['countPatience.level', 12], share: ['countPatience.shareResult'] },
  });
  let reader, window, board, result, opening;

  /** As the system hands the editor a link that was clicked. The editor then asks whether to open it. */
  async function click(link) {
    await window.run('Developer: Open URL');
    await window.page.getByText('URL to open').waitFor();
    await window.input.fill(link);
    await window.input.press('Enter');
    await window.page
      .locator('.monaco-dialog-box')
      .getByRole('button', { name: 'Open', exact: true })
      .click();
  }

  before(async () => {
    const sender = await used.editor.openWindow();
    await sender.trigger('level');
    const own = await sender.board();
    await until(() => own.evaluate(() => document.hasFocus()));
    opening = await labels(own);
    await typeMoves(sender.page, own, JSON.parse(cli('level', '12')).solution);
    await sender.trigger('share');
    result = await until(async () => {
      const text = await sender.page.evaluate(() => navigator.clipboard.readText());
      return text.includes('https:') && text;
    }, 'the result');
    await sender.page.close();
    reader = await Editor.start(used.browser, { lean: true });
    window = await reader.openWindow();
  });
  after(() => reader?.stop());

  it('opens its board in another by its link, which starts Count', async () => {
    await click(new URL(result.trim().split('\n').at(-1)).searchParams.get('url'));
    board = await window.board();
    await expectSoon(() => labels(board), opening);
  });

  it('and by pasting all of it into Import', async () => {
    await click('vscode://count-patience.count-patience/game/13');
    await until(async () => (await labels(board)).length === 16, 'the full game');
    // A link gives the board the keys a moment later, which would close a palette that was opened at once.
    await until(() => board.evaluate(() => document.hasFocus()), 'the board to have the keys');
    await sleep(400);
    await window.page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      `Ann 10:42\n${result}\n2 replies`,
    );
    await window.more('Import Game…');
    await window.rows.getByText('From the Clipboard').waitFor();
    await window.input.press('ControlOrMeta+v');
    await window.rows.getByText('Level 12').waitFor();
    await window.input.press('Enter');
    await expectSoon(() => labels(board), opening);
    await until(() => board.evaluate(() => document.hasFocus()), 'the board to have the keys');
  });

  it('is refused with its cause once it is wrong, and its text stays text', async () => {
    await click('vscode://count-patience.count-patience/[a](command:undo)b');
    await expectNotified(window, /not opened: the link ends in “\[a\].?\(command:undo\)b”/);
    assert.equal(await window.page.locator('.notification-list-item-message a').count(), 0);
    assert.deepEqual(await labels(board), opening);
  });
});
