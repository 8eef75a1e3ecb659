import assert from 'node:assert/strict';
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  clickMove,
  expectCourtPictures,
  expectMessage,
  expectMoves,
  expectSoon,
  labels,
  line,
  load,
  saveFiles,
  until,
  upTo,
  useEditor,
} from './support.mjs';

const sameOnAll = (boards, expected) =>
  until(
    async () => (await Promise.all(boards.map(labels))).every((shown) => shown.join() === expected.join()),
    'the boards to agree',
  );

describe('nothing is lost in a real VS Code', () => {
  const used = useEditor();
  let editor, window, board;
  const open = async (options) => {
    window = await editor.openWindow(options);
    board = await window.showBoard();
  };
  const warnings = async (pattern) =>
    (await window.notifications()).filter((text) => pattern.test(text)).length;
  const type = async (from, to) => {
    await window.page.keyboard.type(line.slice(from, to).join(''));
    await until(async () => (await board.getByRole('log').textContent()).length > 0);
  };
  // A window each, so that one test's failure is not the next one's.
  beforeEach(() => {
    editor = used.editor;
    return open();
  });
  afterEach(() => window?.page.close());

  it('the view and the tab show one game, through hiding, moving and reloading', async () => {
    await load(window, board, editor, upTo(0));
    await window.run('Count: Open Board in Editor');
    const both = await window.boards(2);
    await clickMove(both[1], '3e');
    await clickMove(both[0], '6a');
    const shown = await labels(both[0]);
    await sameOnAll(both, shown);

    await window.run('View: Close Primary Side Bar');
    await window.run('Count: Show Board');
    await sameOnAll(await window.boards(2), shown);
    for (const [destination, part] of [
      ['New Secondary Side Bar Entry', 'auxiliarybar'],
      ['New Panel Entry', 'panel'],
      ['New Side Bar Entry', 'sidebar'],
    ]) {
      await window.run('View: Move View');
      await window.input.fill('Count');
      await window.choose('Count');
      await window.choose(destination);
      await window.page.locator(`.part.${part}`).getByRole('button', { name: /^Hint/ }).waitFor();
      await until(async () => sameOnAll(await window.boards(2), shown));
    }

    await Promise.all([window.page.waitForEvent('load'), window.run('Developer: Reload Window')]);
    await sameOnAll(await window.boards(2), shown);
    // Each of these catches the boards the moment that they are drawn.
    for (let again = 0; again < 4; again++) {
      await window.page.reload();
      await sameOnAll(await window.boards(2), shown);
    }
  });

  it('the board fetches nothing, so it leaves no request behind to hold up the next one', async () => {
    await window.run('View: Close Primary Side Bar');
    board = await window.showBoard('Count: Open Board in Editor');
    await expectCourtPictures(board);
    assert.deepEqual(
      await board.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name)),
      [],
    );
  });

  it('two windows, one with no folder, each take up the other’s moves', async () => {
    await load(window, board, editor, upTo(0));
    const other = await editor.openWindow({ query: '&ew=true' });
    const otherBoard = await other.showBoard();
    await clickMove(otherBoard, '3e');
    await expectMoves(editor, ['3e']);
    board = await window.showBoard();
    await sameOnAll([board], await labels(otherBoard));
    await type(1, 4);
    await expectMoves(editor, line.slice(0, 4));
    await other.run('Count: Undo');
    await expectMoves(editor, line.slice(0, 3));
    await other.page.close();
  });

  it('with the folder unusable, play goes on, the player is told once, and saving resumes by itself', async () => {
    await load(window, board, editor, upTo(0));
    board = await window.showBoard();
    // A file in the folder's place stops even root.
    renameSync(editor.saves, `${editor.saves}-away`);
    writeFileSync(editor.saves, '');
    await type(0, 6);
    await board.locator('.badge', { hasText: 'not saved' }).waitFor();
    await sleep(3500);
    assert.equal(await warnings(/not being saved/), 1);
    rmSync(editor.saves);
    renameSync(`${editor.saves}-away`, editor.saves);
    await expectMoves(editor, line.slice(0, 6));
    await board.locator('.badge').waitFor({ state: 'detached' });
  });

  it('after a kill, a damaged save and a newer one are told of and kept, and the last good one opens', async () => {
    await load(window, board, editor, upTo(6));
    board = await window.showBoard();
    await type(6, 8);
    await expectMoves(editor, line.slice(0, 8));
    await sleep(300);
    const damaged = saveFiles(editor).at(-1);
    const newer = path.join(path.dirname(damaged), `${Date.now()}-future-abc.json`);
    await editor.restart(() => {
      writeFileSync(damaged, '{"format":1,"chec');
      writeFileSync(newer, '{"format":99}');
    });
    await open();
    await expectSoon(() => Promise.all([warnings(/was damaged/), warnings(/newer version/)]), [1, 1]);
    await type(7, 9);
    await expectMoves(editor, line.slice(0, 9));
    // A damaged file is set aside once it is a minute old, which it may be by now on a slow machine.
    const kept = existsSync(damaged) ? damaged : path.join(editor.saves, 'damaged', path.basename(damaged));
    assert.deepEqual(
      [kept, newer].map((file) => readFileSync(file, 'utf8')),
      ['{"format":1,"chec', '{"format":99}'],
    );
  });

  it('a backup brings the game back after the saves are deleted, and a cut one is refused', async () => {
    const backup = path.join(editor.folder, 'backup.json');
    const cut = path.join(editor.folder, 'cut.json');
    const runOnFile = async (title, file, outcome) => {
      await window.run(title);
      await window.chooseFile(file);
      await until(() => warnings(outcome), String(outcome));
    };
    await load(window, board, editor, upTo(6));
    await runOnFile('Count: Back Up Games and Statistics…', backup, /^Backed up .* uninstalling/);
    writeFileSync(cut, readFileSync(backup).subarray(0, 500));
    await window.page.close();
    // As uninstalling does.
    rmSync(editor.saves, { recursive: true });
    await open();
    await runOnFile('Count: Restore from a Backup…', cut, /not restored: the backup is cut short/);
    await expectMoves(editor, []);
    await runOnFile('Count: Restore from a Backup…', backup, /games? restored/);
    await expectMoves(editor, line.slice(0, 6));
  });
});

describe('in a restricted workspace', () => {
  const used = useEditor({ trust: false, settings: { 'security.workspace.trust.startupPrompt': 'never' } });

  it('it plays in an untrusted folder', async () => {
    const window = await used.editor.openWindow();
    await window.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
    const board = await window.showBoard();
    await window.run('Count: Hint');
    await expectMessage(board, /^Hint: /);
  });

  it('it plays in a virtual folder', async () => {
    const window = await used.editor.openWindow({ query: `&folder=${encodeURIComponent('tmp:/')}` });
    const board = await window.showBoard();
    await window.run('Count: Hint');
    await expectMessage(board, /^Hint: /);
  });
});
