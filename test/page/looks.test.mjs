import assert from 'node:assert/strict';
import { layoutFaults } from './layout-faults.mjs';
import { expectSoon, THEMES, useBoards } from './pages.mjs';
import { allButLastMove, example, expectText, line, losses, startGame, upTo } from './playing.mjs';

/** In game 3, after these moves, six transfers free pile 1's queen. */
const BEFORE_LONG_SERIES = '1g 2c 3g 4f 7c 8a 4a 3a 8g 8e 3e 4e 1e 4h 3h 1h 3c 3e 1e 3d 6c 2c 2e 1e 1h';
/** Its goal is eleven cards, and 2b loses for a long reason. */
const LONG_PUZZLE = 631;
const USUAL_SIZES = ['sideBar', 'narrowest', 'panel', 'tab', [1230, 500]];
const LOW_SIZES = [
  [752, 221],
  [1400, 200],
  [480, 200],
  [360, 300],
];
const SMALLEST_SIZES = [
  [200, 200],
  [200, 360],
  [250, 280],
  [380, 300],
  [400, 200],
  [752, 221],
];

async function expectToFit(board, sizes, options) {
  for (const size of sizes) {
    await board.resize(size);
    assert.deepEqual(await board.page.evaluate(layoutFaults, options), [], `at ${size}`);
  }
}

const boxesOf = (board, selector) =>
  board.page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const topsOf = async (board, selector) => new Set((await boxesOf(board, selector)).map(({ top }) => top));
const styleOf = (board, selector, property) =>
  board.page
    .locator(selector)
    .first()
    .evaluate((element, name) => getComputedStyle(element)[name], property);

/** Runs in the board. axe-core cannot judge text on overlapping cards, so this works the contrast out itself. */
function faintRanks() {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const luminanceOf = (...colours) => {
    for (const colour of colours) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const ground = getComputedStyle(document.body).backgroundColor;
  return [...document.querySelectorAll('.card:not(.squeezed), .need, .chip, .ghost, .label b')].flatMap(
    (element) => {
      const { color, backgroundColor } = getComputedStyle(element);
      const ratio = luminanceOf(color) / luminanceOf(ground, backgroundColor);
      const contrast = Math.max(ratio, 1 / ratio);
      return contrast < 4.5 ? `${element.className} ${element.textContent}: ${contrast.toFixed(2)}` : [];
    },
  );
}

describe('how the board looks', () => {
  const open = useBoards();

  it('the columns’ last cards, their needs and the piles’ top cards stand in three rows', async () => {
    const board = await open();
    await board.importGame(upTo(60));
    const rows = ['.card:not(.covered)', '.need.next'];
    assert.deepEqual(await Promise.all(rows.map(async (row) => (await topsOf(board, row)).size)), [2, 1]);
    const needs = await boxesOf(board, '[data-print="b"] .need');
    const [topCard] = await boxesOf(board, '[data-exposed="2"]');
    const gap = topCard.top - needs.at(-1).bottom;
    assert.ok(needs.length >= 5 && gap > 0 && gap < 30, `${needs.length} needs, then ${gap} px`);

    await board.configure({ columns: 'hanging' });
    assert.ok((await topsOf(board, '.need.next')).size > 3);
    await expectToFit(board, USUAL_SIZES);
  });

  it('each rank has one colour of its own, on cards and in a caption', async () => {
    const board = await open();
    await startGame(board, 3);
    await board.act('hint');
    const looks = await board.page
      .locator('.card:not(.covered), .chip')
      .evaluateAll((all) => all.map((each) => [each.dataset.rank, getComputedStyle(each).backgroundColor]));
    const distinct = (read) => new Set(looks.map(read)).size;
    assert.ok((await board.count('.caption .chip')) > 0 && distinct(([rank]) => rank) > 8);
    assert.equal(
      distinct(String),
      distinct(([rank]) => rank),
    );
    assert.equal(
      distinct(String),
      distinct(([, colour]) => colour),
    );
  });

  it('fits from 200 to 2,000 px, early and late, with ranks and needs that grow with the cards', async () => {
    const board = await open();
    const typeSizes = () =>
      Promise.all(
        ['.covered:not(.squeezed) .rank', '[data-exposed] .rank', '.need'].map(
          async (part) => (await boxesOf(board, part))[0].height,
        ),
      );
    for (const count of [line.length - 5, 50, 0]) {
      await board.importGame(upTo(count));
      await expectToFit(board, ['narrowest', [600, 660], [2000, 1100], [850, 1200], 'sideBar'], {
        everyRank: true,
      });
      await expectToFit(board, [[2000, 310], [650, 290], 'panel'], { everyRank: count === 0 });
    }
    await board.resize('sideBar');
    const inSideBar = await typeSizes();
    await expectToFit(board, [[1400, 750]], { everyRank: true });
    for (const [index, size] of (await typeSizes()).entries())
      assert.ok(size > inSideBar[index] * 1.25, `${size} px`);
    const places = await boxesOf(board, '[data-place]');
    assert.ok(Math.abs(places[0].left - (1400 - places.at(-1).right)) <= 1, 'the table is centred');
    assert.equal(await board.count('.card'), 104);
    assert.equal(await board.count('.moves-place'), 0);
  });

  it('on a low board the exposed cards, the needs and the buttons are in view together', async () => {
    const board = await open();
    await board.importGame(upTo(0));
    await expectToFit(board, LOW_SIZES);
    await board.importGame(example('an early king leaves the game stuck'));
    await expectToFit(board, LOW_SIZES);
    await startGame(board, 3, BEFORE_LONG_SERIES);
    await board.press('1');
    assert.equal(await board.count('.card.lit'), 7);
    await expectToFit(board, [...LOW_SIZES, 'narrowest']);
  });

  it('a level shows only its own places, with large cards, five of each column and six needs', async () => {
    const board = await open();
    for (const level of [1, 25, 55, 80]) {
      await board.act('level', level);
      const { places } = board.snapshot();
      assert.equal(await board.count('[data-place]'), places.length);
      for (const size of USUAL_SIZES) {
        await expectToFit(board, [size], { everyRank: true });
        for (const { name, cards, column } of places.filter((place) => place.column)) {
          const lastFive = cards.slice(-5).map(({ id }) => `[data-card="${id}"].squeezed`);
          assert.equal(await board.count(lastFive.join()), 0, `level ${level} at ${size}`);
          assert.equal(await board.count(`[data-print="${name}"] .need`), Math.min(6, column.needs.length));
        }
      }
      await board.resize('sideBar');
      assert.ok((await boxesOf(board, '.card'))[0].width >= 40);
    }
  });

  it('each step of a story has its cards lit and in view at any size, and its buttons keep still', async () => {
    const board = await open();
    for (const { record } of [losses[13], losses[2]]) {
      await board.importGame(record);
      await board.act('story');
      await expectSoon(() => board.count('.steps'), 1);
      const controls = new Set();
      for (let step = 0; step < board.snapshot().panels.steps.count; step++) {
        await expectToFit(board, USUAL_SIZES.toReversed());
        const lit = await board.page
          .locator('.dims .card.lit')
          .evaluateAll((cards) => cards.map((card) => Number(card.dataset.card)));
        assert.deepEqual(new Set(lit), new Set(board.snapshot().marks.cards));
        assert.equal(await board.count('.arrow'), board.snapshot().marks.pointer ? 1 : 0);
        controls.add(JSON.stringify(await boxesOf(board, 'footer button')));
        await board.press('ArrowRight');
        await board.idle();
      }
      assert.equal(controls.size, 1);
    }
  });

  it('picking a card under a level’s longest captions hides no pile card', async () => {
    const board = await open({ size: [250, 660] });
    for (const level of [11, 21]) {
      await board.act('level', level);
      await board.place('b').click();
      await expectText(board, '.prompt', /./);
      await expectToFit(board, [[250, 660], 'sideBar'], { everyRank: true });
    }
  });

  it('a result fits at any size', async () => {
    const board = await open();
    await board.act('play', { moves: [await allButLastMove(board, 1)] });
    await expectToFit(board, USUAL_SIZES);
    await board.importGame(example('won'));
    await board.page.locator('.result').waitFor();
    await expectToFit(board, USUAL_SIZES);
  });

  it('every rank is readable in each theme and on the green table, lit, quiet or dimmed', async () => {
    const board = await open();
    await board.importGame(upTo(60));
    const grounds = new Set();
    for (const key of ['Escape', '5']) {
      await board.press(key);
      for (const table of ['editor', 'green']) {
        await board.configure({ table });
        for (const theme of Object.keys(THEMES)) {
          await board.setTheme(theme);
          grounds.add(await styleOf(board, 'body', 'backgroundColor'));
          assert.deepEqual(await board.page.evaluate(faintRanks), [], `${theme}, ${table}`);
        }
      }
    }
    assert.equal(grounds.size, 5);
  });

  for (const [theme, table] of [...Object.keys(THEMES).map((name) => [name, 'editor']), ['light', 'green']]) {
    it(`axe finds nothing serious on the table, a result or the sheets: ${theme}, ${table}`, async () => {
      const board = await open({ theme, settings: { table } });
      await board.importGame(upTo(60));
      await board.act('hint');
      assert.deepEqual(await board.violations(), []);
      await board.place('5').click();
      assert.deepEqual(await board.violations(), [], 'with a series');
      await board.act('play', { moves: [await allButLastMove(board, 1)] });
      assert.deepEqual(await board.violations(), [], 'with a result');
      await board.press('?');
      for (const next of ['Table of Sequences', 'How to Play', 'Statistics', 'Close']) {
        assert.deepEqual(await board.violations(), [], `before ${next}`);
        await board.page.getByRole('dialog').getByRole('button', { name: next, exact: true }).click();
        if (next !== 'Close') await board.page.getByRole('dialog', { name: next }).waitFor();
      }
    });
  }

  it('the settings take effect at once', async () => {
    const board = await open({ size: 'tab' });
    await board.importGame(upTo(60));
    assert.equal(await styleOf(board, 'body', 'backgroundColor'), 'rgb(24, 24, 24)');
    assert.equal(await board.count('.card .suit'), 0);
    await board.configure({ cardFaces: 'classic', table: 'green' });
    assert.notEqual(await styleOf(board, 'body', 'backgroundColor'), 'rgb(24, 24, 24)');
    assert.equal(await board.count('.card .suit'), 104);
    const courts = board.page.locator('img.court');
    await expectSoon(
      () => courts.evaluateAll((all) => all.filter((court) => court.naturalWidth > 0).length),
      24,
    );

    await board.configure({ countYourself: true, squaredPiles: true, liveVerdict: true });
    await board.page.locator('.badge', { hasText: 'can be won' }).waitFor();
    assert.equal(await board.count('.need[data-rank], .tag, .playable'), 0);
    assert.ok((await board.count('.card.back')) > 30);
    assert.equal(await board.count('.card.back[data-rank]'), 0);
    await board.place('2').click();
    await board.place('a').click();
    await expectText(board, '.caption', /^Slip 1: column a needs .*: 7 \+ 7 − 13/);
    await board.configure({ countYourself: false });
    assert.ok((await board.count('.tag.transfer')) > 0);
  });

  it('in Russian no word is cut off, and the smallest boards keep every button in view', async () => {
    const board = await open({ russian: true });
    const expectEverySizeToFit = async () => {
      await expectToFit(board, SMALLEST_SIZES, { mayScrollWords: true });
      await expectToFit(board, USUAL_SIZES);
    };
    await board.importGame(losses[13].record);
    await expectText(board, '.caption', /Тупик/);
    await expectEverySizeToFit();
    await board.act('story');
    await expectSoon(() => board.count('.steps'), 1);
    await expectEverySizeToFit();
    await board.act('review');
    await board.page.locator('.moves-place').waitFor();
    await expectEverySizeToFit();
    await board.act('puzzle', LONG_PUZZLE);
    await board.page.getByRole('progressbar', { name: /^Сыграйте 11 карт/ }).waitFor();
    await expectEverySizeToFit();
    await board.press('2', 'b');
    await expectText(board, '.caption', /./);
    await expectEverySizeToFit();
  });
});
