import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  clickMove,
  drag,
  example,
  expectMessage,
  expectMoves,
  expectPrompt,
  expectRemark,
  expectSoon,
  labelOf,
  labels,
  line,
  load,
  place,
  savedMoves,
  until,
  upTo,
  useEditor,
} from './support.mjs';

describe('playing the .vsix in a real VS Code', () => {
  const used = useEditor();
  let editor, window, page, board;
  const open = async () => {
    window = await editor.openWindow({ hasTouch: true });
    page = window.page;
    board = await window.showBoard();
  };
  const start = async (record) => {
    await load(window, board, editor, record);
    board = await window.showBoard();
  };
  before(async () => {
    editor = used.editor;
    await open();
  });

  async function typeInPalette(moves) {
    await window.run('Count: Move…');
    await window.rows
      .filter({ hasText: /from (pile|column)/ })
      .first()
      .waitFor();
    for (const move of moves) {
      const before = savedMoves(editor);
      await window.input.pressSequentially(move);
      await page.keyboard.press('Enter');
      await until(
        async () => savedMoves(editor).length > before.length && (await window.input.inputValue()) === '',
        `the move ${move}`,
      );
    }
  }

  it('a whole game is won by mouse and palette, across a killed editor', async () => {
    await start(upTo(0));
    for (const [index, move] of line.slice(0, 60).entries()) {
      // One click may choose the other of two columns that are alike, and the line names one of them.
      if (move !== 'deal' && /column \w,? or/.test(await labelOf(board, move[0])))
        await drag(page, board, move);
      else await clickMove(board, move);
      await expectMoves(editor, line.slice(0, index + 1));
      await board
        .locator('.counts')
        .getByText(`Move ${index + 1}`, { exact: true })
        .waitFor();
      await expectSoon(() => board.locator('[aria-pressed]').count(), 0);
    }
    await page.getByRole('button', { name: /^Undo/ }).click();
    await expectMoves(editor, line.slice(0, 59));
    await board.locator('.counts', { hasText: 'Move 59' }).waitFor();
    const before = await labels(board);

    await editor.restart();
    await open();
    assert.deepEqual(await labels(board), before);
    await page.getByRole('button', { name: /^Redo/ }).click();
    await expectMoves(editor, line.slice(0, 60));
    await typeInPalette(line.slice(60));
    await page.locator('.quick-input-title', { hasText: 'It came out' }).waitFor();
    await page.keyboard.press('Escape');
    await expectMessage(board, /It came out!/);
    assert.deepEqual(await board.locator('.counts span').allTextContents(), ['Move 194', '0 cards left']);
  });

  it('a whole game is won by keyboard alone, and each move is announced', async () => {
    await start(upTo(0));
    await page.keyboard.type('3e');
    await board
      .getByRole('log')
      .getByText('4 of clubs from pile 3 to column e.')
      .waitFor({ state: 'attached' });
    for (const [index, move] of line.entries()) {
      if (index > 0) await page.keyboard.type(move === 'deal' ? 's' : move);
      if (move === 'deal') await expectMoves(editor, line.slice(0, index + 1));
    }
    await expectMessage(board, /It came out/);
    assert.ok(
      await board.evaluate(() => document.hasFocus() && document.activeElement.matches('[data-place]')),
    );
  });

  it('arrows and Enter play, the rebindable keys work, and ? lists them', async () => {
    await start(upTo(0));
    for (const key of ['1', 'Escape', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await expectMoves(editor, ['3e']);
    await page.keyboard.press('u');
    await expectMoves(editor, []);
    await page.keyboard.press('r');
    await expectMoves(editor, ['3e']);
    await page.keyboard.press('i');
    await expectMessage(board, /^Hint: /);
    await board.locator('.arrows.hint').waitFor();
    await page.keyboard.press('?');
    await board.getByRole('dialog', { name: 'Keys' }).waitFor();
    await page.keyboard.press('Escape');
    await page.keyboard.type('6a');
    await expectMoves(editor, ['3e', '6a']);
  });

  it('Ctrl+Z on the board never touches a document, and the board’s keys never leave it', async () => {
    await start(upTo(2));
    await window.run('File: New Untitled Text File');
    await page.locator('.editor-instance .view-lines').click();
    await page.keyboard.type('suit');
    const text = () => page.locator('.editor-instance .view-lines').textContent();
    await until(async () => (await text()) === 'suit');
    board = await window.showBoard();
    await page.keyboard.press('ControlOrMeta+z');
    await expectMoves(editor, ['3e']);
    assert.equal(await text(), 'suit');
    await window.run('View: Revert and Close Editor');
  });

  it('a double-click plays one card, and a hundred quick clicks leave the board as the record has it', async () => {
    await start(upTo(0));
    await place(board, '3').dblclick();
    await expectMoves(editor, ['3e']);
    await sleep(400);
    assert.deepEqual(savedMoves(editor), ['3e']);
    await board.evaluate(() => {
      for (let click = 0; click < 100; click++)
        document.querySelectorAll('[data-place]')[(click * 7) % 16].click();
    });
    // The second redo is refused once every click before it has had its turn.
    for (const key of ['i', 'u', 'Escape', 'ControlOrMeta+y', 'ControlOrMeta+y'])
      await page.keyboard.press(key);
    await expectMessage(board, /nothing to redo/);
    const shown = await labels(board);
    const moves = savedMoves(editor);
    assert.ok(moves.length > 3);
    await start(`${upTo(0)} ${moves.join(' ')}`);
    assert.deepEqual(await labels(board), shown);
  });

  it('a click that slips a few pixels is still a click', async () => {
    await start(upTo(0));
    const { x, y } = await place(board, '3').locator('.grip').boundingBox();
    await page.mouse.move(x + 15, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + 17, y + 21, { steps: 2 });
    await page.mouse.up();
    await expectMoves(editor, ['3e']);
  });

  it('a finger drags a card, and a refused drag returns it and says why', async () => {
    await start(upTo(0));
    const cardAt = () =>
      board.locator('.card').evaluateAll((cards) => cards.map((card) => card.style.transform));
    const before = await cardAt();
    await drag(page, board, '3b');
    await expectMessage(board, /Column b needs a 5: 9 \+ 9 − 13/);
    await until(async () => (await cardAt()).join() === before.join());

    const touch = await page.context().newCDPSession(page);
    const from = await place(board, '3').locator('.grip').boundingBox();
    const to = await place(board, 'h').boundingBox();
    const at = (share) => [
      { x: from.x + 15 + (to.x - from.x) * share, y: from.y + 15 + (to.y + 80 - from.y) * share },
    ];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    for (const share of [0.2, 0.6, 1])
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectMoves(editor, ['3h']);
  });

  it('a marked card previews its series, confirming plays it, and one undo takes it back', async () => {
    await start(upTo(60));
    await place(board, '5').click();
    await expectPrompt(board, /^Three transfers free the jack on pile 5: /);
    assert.deepEqual((await board.locator('.tag.number').allTextContents()).sort(), ['1', '2', '3', '4']);
    await board.getByRole('button', { name: 'Play the Series' }).click();
    await until(() => savedMoves(editor).length === 64);
    await page.keyboard.press('ControlOrMeta+z');
    await expectMoves(editor, line.slice(0, 60));
    for (const key of ['5', 'Enter']) await page.keyboard.press(key);
    await until(() => savedMoves(editor).length === 64);
  });

  it('pointing shows a column’s sum, where a rank is wanted, and where a deal would land', async () => {
    await start(upTo(0));
    await place(board, 'b').hover();
    await expectRemark(board, /^Column b needs a 5: 9 \+ 9 = 18, 18 − 13 = 5\./);
    await place(board, '3').locator('.grip').hover();
    await until(async () => (await board.locator('.need.wanted').allTextContents()).join('') === '44444444');
    await board.locator('.deal').hover();
    await until(
      async () => (await board.locator('.ghost .rank').allTextContents()).join(' ') === 'A 2 4 5 2 5 4',
    );
  });

  it('a stuck game offers the ways out, and goes back to where it could be won', async () => {
    await start(example('an early king leaves the game stuck'));
    assert.deepEqual((await board.locator('footer .actions button').allTextContents()).slice(0, 4), [
      'Back to Where I Could Win',
      'Undo',
      'Restart',
      'New Game',
    ]);
    await board.getByRole('button', { name: 'Back to Where I Could Win' }).click();
    await expectMessage(board, /What lost the game was move \d+/);
  });

  it('Show Me plays until a key is pressed', async () => {
    await start(upTo(0));
    await window.run('Count: Show Me');
    await until(() => savedMoves(editor).length >= 2);
    await page.keyboard.press('3');
    await until(async () => !/Showing/.test(await board.locator('.message').textContent()));
    const stoppedAt = savedMoves(editor);
    await sleep(1800);
    assert.deepEqual(savedMoves(editor), stoppedAt);
  });

  it('Recent Games… resumes the game before, and the statistics count only dealt games', async () => {
    await start(upTo(7));
    await page
      .getByRole('button', { name: /^New Game/ })
      .first()
      .click();
    await expectMessage(board, /New game/);
    await window.run('Count: Hint');
    await expectMessage(board, /^Hint/);
    const hint = await board.locator('footer .message').textContent();
    const [, from, to] = /from \w+ (\w) to column (\w)/.exec(hint) ?? [];
    await clickMove(board, from ? from + to : 'deal');
    await until(() => savedMoves(editor).length === 1);
    await window.run('Count: Recent Games…');
    await window.rows.filter({ hasText: '· 7 moves' }).first().waitFor();
    await page.keyboard.press('Enter');
    await expectMoves(editor, line.slice(0, 7));
    await window.run('Count: Statistics');
    await board.locator('[data-kind="all"]', { hasText: 'Won 0 of 1' }).waitFor();
    assert.deepEqual(await board.locator('[data-kind="all"] dd strong').allTextContents(), ['0', '0']);
    await board.getByRole('button', { name: 'Reset Statistics' }).click();
    await board.getByRole('button', { name: 'Yes, Reset' }).click();
    await board.getByText('No games yet.').waitFor();
    await board.getByRole('button', { name: 'Close' }).click();
  });

  it('a game is imported from a file in any encoding, and saved to one', async () => {
    const chooseFile = (name) => window.chooseFile(path.join(editor.folder, name));
    for (const name of ['utf-16.txt', 'ranks-russian-1251.txt']) {
      await start(upTo(0));
      copyFileSync(`test/fixtures/typed/${name}`, path.join(editor.folder, name));
      await window.run('Count: Import Game…');
      await window.choose('From a File');
      await chooseFile(name);
      await expectMoves(editor, line.slice(0, 12));
    }
    await start(upTo(5));
    await window.run('Count: Save Game to File…');
    await chooseFile('saved.txt');
    await until(() => readFileSync(path.join(editor.folder, 'saved.txt'), 'utf8') === `${upTo(5)}\n`);
  });

  it('a link in a faulty record stays text', async () => {
    await start(upTo(5));
    await window.importRecord(upTo(5).replace('KC', '[x](command:undo)<b>'));
    await until(async () =>
      (await window.notifications()).some((text) => /not imported: line 3: .*not a card/.test(text)),
    );
    assert.equal(await page.locator('.notification-list-item-message :is(a, b)').count(), 0);
    assert.deepEqual(savedMoves(editor), line.slice(0, 5));
  });

  it('with the board closed, a hint and a refusal come in words', async () => {
    const statusBar = page.locator('.statusbar');
    await window.run('View: Close Primary Side Bar');
    await window.run('Count: Hint');
    await statusBar.getByText(/Hint: .+ from (pile|column) \w to column \w/).waitFor();
    await window.run('Count: Redo');
    await statusBar.getByText('There is nothing to redo.').waitFor();
  });
});
