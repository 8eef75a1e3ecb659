import axe from 'axe-core';
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { THEMES } from '../../scripts/lib/workbench.mjs';
import {
  expectCourtPictures,
  expectMessage,
  expectMoves,
  labelOf,
  line,
  load,
  place,
  until,
  upTo,
  useEditor,
} from './support.mjs';

/** What is wrong with the board's layout, as the browser has it. */
function layoutFaults() {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
  const [places, cards, ranks] = ['[data-place]', '.cards .card', '.cards .rank'].map(boxes);
  const overlap = (a, b) =>
    a.left < b.right - 0.5 && b.left < a.right - 0.5 && a.top < b.bottom - 0.5 && b.top < a.bottom - 0.5;
  const within = (a, b) =>
    a.left >= b.left - 0.5 && a.right <= b.right + 0.5 && a.top >= b.top - 0.5 && a.bottom <= b.bottom + 0.5;
  const rankSize = parseFloat(getComputedStyle(document.querySelector('.rank')).fontSize);
  const faults = {
    'sideways scrolling': [document.documentElement, document.querySelector('main')].some(
      (element) => element.scrollWidth > element.clientWidth,
    ),
    'places outside': places.some(({ left, right }) => left < 0 || right > innerWidth),
    'overlapping places': places.some((one, index) =>
      places.slice(index + 1).some((other) => overlap(one, other)),
    ),
    'a card outside its place':
      cards.length !== 104 || cards.some((card) => !places.some((box) => within(card, box))),
    'a covered rank': ranks.some(
      (rank, index) =>
        !within(rank, cards[index]) ||
        cards.some((card) => card.top > cards[index].top && overlap(card, rank)),
    ),
    'small ranks': rankSize < 10,
  };
  return Object.keys(faults).filter((name) => faults[name]);
}

describe('how the board looks', () => {
  const used = useEditor({ settings: { 'countPatience.animationSpeed': 'off' } });
  let editor, window, board;
  before(async () => {
    editor = used.editor;
    window = await editor.openWindow();
    board = await window.showBoard();
  });
  const expectGoodLayout = (frame) =>
    until(
      async () => (assert.deepEqual(await frame.evaluate(layoutFaults), []), true),
      'a good layout',
      5000,
    );

  it('a whole game fits a laptop’s side bar with no scrolling', async () => {
    await window.setBoardWidth(board, 299);
    for (const count of [0, 50, line.length - 5]) {
      await load(window, board, editor, upTo(count));
      await expectGoodLayout(board);
      assert.ok(await board.locator('main').evaluate((main) => main.scrollHeight <= main.clientHeight));
    }
  });

  it('axe finds nothing serious in any theme, on the table or the sheets', async () => {
    await load(window, board, editor, upTo(60));
    await board.evaluate(axe.source);
    const serious = () =>
      board.evaluate(async () =>
        (await globalThis.axe.run()).violations
          .filter(({ impact }) => /serious|critical/.test(impact))
          .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      );
    const felts = new Set();
    for (const theme of Object.keys(THEMES).reverse()) {
      await window.setTheme(board, theme);
      felts.add(await board.evaluate(() => getComputedStyle(document.body).backgroundColor));
      assert.deepEqual(await serious(), [], theme);
      await place(board, '5').click();
      assert.deepEqual(await serious(), [], `${theme}, with a series`);
      await board.getByRole('button', { name: 'Cancel' }).click();
      await board.getByRole('button', { name: 'How to Play' }).click();
      for (const next of ['Table of Sequences', 'Keys', 'Statistics', 'Close']) {
        assert.deepEqual(await serious(), [], `${theme}, before ${next}`);
        await board.getByRole('dialog').getByRole('button', { name: next, exact: true }).click();
        if (next !== 'Close') await board.getByRole('dialog', { name: next }).waitFor();
      }
    }
    assert.equal(felts.size, 4);
  });

  it('the settings take effect at once', async () => {
    await load(window, board, editor, upTo(60));
    await window.configure({
      'countPatience.countYourself': true,
      'countPatience.squaredPiles': true,
      'countPatience.liveVerdict': true,
    });
    await board.locator('.badge', { hasText: 'can be won' }).waitFor();
    assert.deepEqual(
      [
        await board.locator('.need, .mark, .playable').count(),
        (await board.locator('.card.back').count()) > 30,
      ],
      [0, true],
    );
    await place(board, '2').click();
    await place(board, 'a').click();
    await expectMessage(board, /^Slip 1: column a needs an ace: 7 \+ 7 − 13/);
    await window.configure({});
    await board.locator('.mark').first().waitFor();
  });

  it('cards travel at the set speed, and not at all with reduced motion', async () => {
    const travel = () =>
      board
        .locator('.card')
        .first()
        .evaluate((card) => getComputedStyle(card).transitionDuration);
    await window.configure({ 'countPatience.animationSpeed': 'slow' });
    await until(async () => (await travel()) === '0.38s');
    await window.page.emulateMedia({ reducedMotion: 'reduce' });
    await window.run('Count: Undo');
    await until(async () => (await travel()) === '0s');
  });

  it('fits from 200 to 2,000 px, tall or short, early and late', async () => {
    for (const count of [0, line.length - 5]) {
      await load(window, board, editor, upTo(count));
      for (const width of [200, 600, 299]) {
        await window.setBoardWidth(board, width);
        await expectGoodLayout(board);
      }
    }
    await window.run('View: Close Primary Side Bar');
    board = await window.showBoard('Count: Open Board in Editor');
    for (const count of [0, line.length - 5]) {
      await load(window, board, editor, upTo(count));
      for (const [width, height] of [
        [2048, 1200],
        [2048, 400],
        [700, 380],
        [900, 1300],
        [1448, 800],
      ]) {
        await window.page.setViewportSize({ width, height });
        await until(() => board.evaluate((outer) => outer - innerWidth < 60 && outer > innerWidth, width));
        await expectGoodLayout(board);
      }
    }
    await expectCourtPictures(board);
  });

  it('the walkthrough opens with its pictures', async () => {
    await window.run('Count: Learn Count in Two Minutes');
    await until(async () => {
      await window.page.getByText('Free cards by transfers').click({ timeout: 2000 });
      await sleep(300);
      return window.page
        .locator('.getting-started-media img')
        .evaluate((image) => image.naturalWidth > 0 && /column a to b/.test(image.alt));
    }, 'the picture of a series');
  });
});

describe('in Russian', () => {
  const used = useEditor({ russian: true });

  it('a whole game is won on a Cyrillic layout, on the board and in Move…', async () => {
    const { editor } = used;
    const window = await editor.openWindow();
    const { page } = window;
    let board = await window.showBoard('Счёт: Показать стол');
    await load(window, board, editor, upTo(0), ['Счёт: Импортировать игру…', 'Из буфера обмена']);
    assert.match(await labelOf(board, 'b'), /^Колонка b, шаг 9: .* ждёт пятёрку/);
    assert.deepEqual(await board.locator('.base .rank').allTextContents(), [
      '7',
      '9',
      'Т',
      '10',
      '2',
      'Т',
      'Д',
      '2',
    ]);

    const inCyrillic = (text) =>
      text.replace(/[a-hs]/g, (letter) => 'фисвуапры'['abcdefghs'.indexOf(letter)]);
    await window.run('Счёт: Ход…');
    await window.rows.filter({ hasText: 'из стопки 3 в колонку e' }).waitFor();
    for (const [index, move] of line.slice(0, 12).entries()) {
      await window.input.fill(move === 'deal' ? 'разбор' : inCyrillic(move));
      await page.keyboard.press('Enter');
      await expectMoves(editor, line.slice(0, index + 1));
      await until(async () => (await window.input.inputValue()) === '');
    }
    await page.keyboard.press('Escape');

    board = await window.showBoard('Счёт: Показать стол');
    const keyboard = await page.context().newCDPSession(page);
    for (const [index, move] of [...line.entries()].slice(12)) {
      for (const key of move === 'deal' ? 's' : move) {
        const press = {
          key: inCyrillic(key),
          code: /\d/.test(key) ? `Digit${key}` : `Key${key.toUpperCase()}`,
          windowsVirtualKeyCode: key.toUpperCase().charCodeAt(0),
        };
        for (const type of ['rawKeyDown', 'keyUp'])
          await keyboard.send('Input.dispatchKeyEvent', { type, ...press });
      }
      if (move === 'deal') await expectMoves(editor, line.slice(0, index + 1));
    }
    await expectMessage(board, /Пасьянс сошёлся за 194 хода!/);
  });
});
