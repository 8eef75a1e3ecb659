import axe from 'axe-core';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { THEMES } from '../../scripts/lib/workbench.mjs';
import { layoutFaults } from './layout-faults.mjs';
import {
  bindPuzzle,
  example,
  expectCourtPictures,
  expectMessage,
  expectMoves,
  expectSoon,
  labelOf,
  line,
  load,
  numbered,
  place,
  pressOnLayout,
  startBoundPuzzle,
  until,
  upTo,
  useEditor,
} from './support.mjs';

/** In game 3, after these moves, six transfers free pile 1's queen. */
const BEFORE_LONG_SERIES = '1g 2c 3g 4f 7c 8a 4a 3a 8g 8e 3e 4e 1e 4h 3h 1h 3c 3e 1e 3d 6c 2c 2e 1e 1h';
/** Its goal is eleven cards, and 2b loses for a long reason. */
const LONG_PUZZLE = 631;
const SMALL_SIZES = [
  [200, 200],
  [200, 360],
  [250, 280],
  [380, 300],
  [400, 200],
  [752, 221],
];

/** Resizes the window until the board, in an editor tab, has this size. */
async function resizeTab(window, board, width, height) {
  const size = () => board.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  const outer = window.page.viewportSize();
  const inner = await size();
  await window.page.setViewportSize({
    width: outer.width + width - inner.width,
    height: outer.height + height - inner.height,
  });
  await expectSoon(size, { width, height });
  await board.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
}

describe('how the board looks', () => {
  const used = useEditor({ settings: { 'countPatience.animationSpeed': 'off' } });
  let editor, window, board;
  before(async () => {
    editor = used.editor;
    window = await editor.openWindow();
    board = await window.showBoard();
  });
  const expectGoodLayout = (everyRank) =>
    expectSoon(() => board.evaluate(layoutFaults, { everyRank }), [], 5000);
  const styleOf = (selector, property) =>
    board
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], property);
  const resizeBoard = (width, height) => resizeTab(window, board, width, height);

  it('a whole game fits a laptop’s side bar with no scrolling', async () => {
    await window.setBoardWidth(board, 299);
    for (const count of [0, 50, line.length - 5]) {
      await load(window, board, editor, upTo(count));
      await expectGoodLayout(true);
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
      'countPatience.cardFaces': 'classic',
      'countPatience.table': 'editor',
    });
    await board.locator('.badge', { hasText: 'can be won' }).waitFor();
    assert.equal(await board.locator('.need, .tag, .playable').count(), 0);
    assert.ok((await board.locator('.card.back').count()) > 30);
    assert.ok((await board.locator('.card .suit').count()) > 30);
    const sideBarColour = await window.page
      .locator('.part.sidebar')
      .evaluate((sideBar) => getComputedStyle(sideBar).backgroundColor);
    assert.equal(await styleOf('body', 'backgroundColor'), sideBarColour);
    await place(board, '2').click();
    await place(board, 'a').click();
    await expectMessage(board, /^Slip 1: column a needs an ace: 7 \+ 7 − 13/);
    await window.configure({});
    await board.locator('.tag.transfer').first().waitFor();
    assert.equal(await board.locator('.card .suit').count(), 0);
    assert.notEqual(await styleOf('body', 'backgroundColor'), sideBarColour);
  });

  it('cards travel at the set speed, and not at all with reduced motion', async () => {
    const travel = () => styleOf('.card:not(.lit)', 'transitionDuration');
    await window.configure({ 'countPatience.animationSpeed': 'slow' });
    await until(async () => (await travel()) === '0.38s');
    await window.page.emulateMedia({ reducedMotion: 'reduce' });
    await window.run('Count: Undo');
    await until(async () => (await travel()) === '0s');
  });

  it('at 200 px a series’ numbers lie on their own cards, and cover no rank', async () => {
    await load(window, board, editor, numbered(3, BEFORE_LONG_SERIES));
    await window.setBoardWidth(board, 200);
    await place(board, '1').click();
    const numberedRanks = () =>
      board
        .locator('.card:has(.tag.number)')
        .evaluateAll((cards) =>
          cards.map((card) => `${card.lastChild.textContent}:${card.firstChild.textContent}`).sort(),
        );
    await expectSoon(numberedRanks, ['1:4', '2:A', '3:J', '4:8', '5:5', '6:2', '7:Q']);
    await expectGoodLayout(false);
  });

  it('fits from 200 to 2,000 px, early and late, with ranks and needs that grow with the cards', async () => {
    const typeSizes = async () => {
      const sizes = await Promise.all(
        ['.covered .rank', '[data-exposed] .rank', '.need'].map((part) => styleOf(part, 'fontSize')),
      );
      return sizes.map(parseFloat);
    };
    for (const count of [line.length - 5, 0]) {
      await load(window, board, editor, upTo(count));
      for (const width of [200, 600, 299]) {
        await window.setBoardWidth(board, width);
        await expectGoodLayout(true);
      }
    }
    const inSideBar = await typeSizes();
    await window.run('View: Close Primary Side Bar');
    board = await window.showBoard('Count: Open Board in Editor');
    for (const count of [line.length - 5, 0]) {
      await load(window, board, editor, upTo(count));
      for (const [width, height] of [
        [2000, 1100],
        [2000, 310],
        [650, 290],
        [850, 1200],
        [1400, 750],
      ]) {
        await resizeBoard(width, height);
        await expectGoodLayout(count === 0);
      }
    }
    await expectCourtPictures(board);
    for (const [index, size] of (await typeSizes()).entries())
      assert.ok(size > inSideBar[index] * 1.25, `${size} px`);
  });

  it('on a low board the exposed cards, the needs and the buttons are in view together', async () => {
    const scenes = [
      { record: upTo(0) },
      { record: numbered(3, BEFORE_LONG_SERIES), picked: '1' },
      { record: example('an early king leaves the game stuck') },
    ];
    for (const { record, picked } of scenes) {
      await resizeBoard(1400, 750);
      await load(window, board, editor, record);
      if (picked) await place(board, picked).click();
      for (const [width, height] of [
        [752, 221],
        [1400, 200],
        [480, 200],
        [360, 300],
      ]) {
        await resizeBoard(width, height);
        await expectGoodLayout(false);
      }
    }
    await resizeBoard(1400, 750);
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
  const IMPORT = ['Счёт: Импортировать игру…', 'Из буфера обмена'];
  let window;
  before(async () => {
    bindPuzzle(used.editor, LONG_PUZZLE);
    window = await used.editor.openWindow();
  });

  it('a whole game is won on a Cyrillic layout, on the board and in Move…', async () => {
    const { editor } = used;
    const { page } = window;
    let board = await window.showBoard('Счёт: Показать стол');
    await load(window, board, editor, upTo(0), IMPORT);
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
      for (const key of move === 'deal' ? 's' : move) await pressOnLayout(keyboard, inCyrillic(key), key);
      if (move === 'deal') await expectMoves(editor, line.slice(0, index + 1));
    }
    await expectMessage(board, /Пасьянс сошёлся!/);
    assert.deepEqual(await board.locator('.counts span').allTextContents(), ['Ход 194', 'ещё 0 карт']);
  });

  it('the smallest boards keep every button of a stuck game, a review and a puzzle in view', async () => {
    await window.run('View: Close Primary Side Bar');
    const board = await window.showBoard('Счёт: Открыть стол в редакторе');
    async function expectEverySizeToFit() {
      for (const [width, height] of SMALL_SIZES) {
        await resizeTab(window, board, width, height);
        await expectSoon(() => board.evaluate(layoutFaults, { everyRank: false }), [], 5000);
      }
      await resizeTab(window, board, 1000, 600);
    }

    const { record } = JSON.parse(readFileSync('test/fixtures/losses.json', 'utf8'))[13];
    await load(window, board, used.editor, record, IMPORT);
    await expectMessage(board, /Тупик/);
    await expectEverySizeToFit();
    await board.getByRole('button', { name: 'Анализ партии' }).click();
    await expectMessage(board, /^Игру погубил ход/);
    await expectEverySizeToFit();
    await startBoundPuzzle(window);
    await board.getByRole('progressbar', { name: /^Сыграйте 11 карт/ }).waitFor();
    await expectEverySizeToFit();
    await place(board, '2').click();
    await expectMessage(board, /и отменён/);
    await expectEverySizeToFit();
  });
});
