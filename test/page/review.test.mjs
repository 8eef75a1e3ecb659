import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { expectSoon, useBoards } from './pages.mjs';

/** Stuck after 93 moves. Move 85, 2d, loses, and moves 80 to 83 had losing choices too. */
const { record } = JSON.parse(readFileSync('test/fixtures/losses.json', 'utf8'))[19];
const moves = record.split('moves:')[1].trim().split(/\s+/);
const upTo = (count) => record.replace(/moves:.*/s, `moves: ${moves.slice(0, count).join(' ')}`);

const expectCaption = ({ page }, pattern) =>
  expectSoon(() => page.locator('.caption').textContent(), pattern);
const expectMoveOnShow = ({ page }, pattern) =>
  expectSoon(() => page.locator('.move-list [aria-selected="true"] .unseen').textContent(), pattern);
const labels = ({ page }) =>
  page.locator('[data-place]').evaluateAll((places) => places.map((place) => place.ariaLabel));
const movesMade = ({ session }) => {
  const { steps, cursor } = session.games.current;
  return steps.slice(0, cursor).flat();
};
const boxesOf = ({ page }, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));

describe('looking back, on the board', () => {
  const open = useBoards();

  async function boardAt(text, options) {
    const board = await open(options);
    await board.importGame(text);
    return board;
  }

  it('opens a low strip of moves when asked, shows a position at a click or a key, and saves nothing', async () => {
    const board = await boardAt(upTo(20));
    const { page } = board;
    assert.equal(await page.locator('.moves').count(), 0);
    await board.button('Moves').click();
    await expectMoveOnShow(board, /^Move 20:/);
    const atTwenty = await labels(board);
    const game = board.session.games.current;
    assert.ok((await page.locator('.moves').boundingBox()).height <= 26);

    await page.getByRole('option', { name: /^Move 19:/ }).click();
    await expectCaption(board, /Only looking/);
    assert.notDeepEqual(await labels(board), atTwenty);
    await page.keyboard.press('ArrowLeft');
    await expectMoveOnShow(board, /^Move 18:/);
    await page.keyboard.press('Home');
    await expectMoveOnShow(board, 'Start');
    await page.keyboard.press('End');
    await expectSoon(() => labels(board), atTwenty);
    assert.equal(board.session.games.current, game);
  });

  it('warns before it shows the verdicts of an unfinished game', async () => {
    const board = await boardAt(upTo(84));
    await board.act('review');
    await expectCaption(board, /counts as help/);
    assert.equal(await board.page.locator('.chart-of-turns').count(), 0);
    await board.button('Show Verdicts').click();
    await expectCaption(board, /This turn matters/);
    assert.match(await board.place('2').getAttribute('aria-label'), /loses/i);
  });

  it('explains a stuck game, by keyboard and to a screen reader', async () => {
    const board = await boardAt(record);
    const { page } = board;
    await board.button('See where it went wrong').press('Enter');
    await expectCaption(board, /from pile 2 covers the 8/);
    await expectSoon(() => page.getByRole('log').textContent(), /ace from pile 2 covers the 8/);
    assert.deepEqual(await board.violations(), []);
    await page.keyboard.press('ArrowRight');
    await expectSoon(() => board.snapshot().panels.steps.current, 1);

    await board.button('Review').press('Enter');
    await page.getByRole('img', { name: /Turns that mattered: 5 of \d+\. Move 85 lost the game/ }).waitFor();
    assert.deepEqual(await board.violations(), []);
    await page.keyboard.press('PageUp');
    await expectMoveOnShow(board, /^Move 82:/);
    await expectCaption(board, /This turn matters/);
    await board.setTheme('light');
    assert.deepEqual(await board.violations(), []);

    await page.keyboard.type('6f');
    await expectCaption(board, /^Only a try/);
    await page.keyboard.press('Escape');
    await expectCaption(board, /^This turn matters/);
    await page.locator('.chart-of-turns [data-move="85"]').click();
    await expectCaption(board, /^Move 85 lost the game/);
    await page.keyboard.press('Escape');
    await expectCaption(board, /^Stuck/);
    assert.deepEqual(movesMade(board), moves);
    assert.ok(await page.evaluate(() => document.activeElement !== document.body), 'The focus was lost.');
  });

  it('points from the pile to the place that the losing card took, and lights no other need', async () => {
    const board = await boardAt(JSON.parse(readFileSync('test/fixtures/losses.json', 'utf8'))[8].record);
    await board.act('story');
    await expectCaption(board, /^The losing move: the 9 from pile 3 .* column g/);
    const taken = await board.page.locator('[data-exposed="g"]').boundingBox();
    const tip = await board.page.locator('.arrow .halo').evaluate((path) => {
      const [x, y] = /([\d.]+) ([\d.]+)M/.exec(path.getAttribute('d')).slice(1);
      return new DOMPoint(x, y).matrixTransform(path.getScreenCTM()).toJSON();
    });
    assert.ok(tip.x > taken.x && tip.x < taken.x + taken.width);
    assert.ok(tip.y > taken.y && tip.y < taken.y + taken.height);
    assert.equal(await board.count('.need.lit'), 0);
  });

  for (const [size, russian] of [['sideBar'], ['narrowest', true], ['panel'], ['tab']]) {
    it(`moves no button while a story or a review is stepped: ${size}${russian ? ', in Russian' : ''}`, async () => {
      const board = await boardAt(record, { size, russian });
      const controls = '.buttons button, .steps button, .moves-chart button';
      await board.act('story');
      const inStory = await boxesOf(board, controls);
      assert.equal(inStory.length, 4);
      for (let step = 1; step < board.snapshot().panels.steps.count; step++) {
        await board.act('nextMove');
        assert.deepEqual(await boxesOf(board, controls), inStory);
      }
      await board.act('review');
      const inReview = await boxesOf(board, controls);
      assert.equal(inReview.length, 4);
      for (const action of ['previousKeyTurn', 'nextKeyTurn', 'lastMove', 'firstMove']) {
        await board.act(action);
        assert.deepEqual(await boxesOf(board, controls), inReview);
      }
    });
  }

  it('judges each try, and keeps the old line beside the new', async () => {
    const board = await boardAt(record, { size: 'tab' });
    const { page } = board;
    await board.act('backToWinnable');
    await expectCaption(board, /^This loses: .* Try another way/);
    assert.deepEqual(movesMade(board), moves.slice(0, 84));
    await board.place('1').focus();
    await page.keyboard.type('2d');
    await expectCaption(board, /covers the 8/);
    await board.button('Try Again').click();
    await expectCaption(board, /^This loses: .* Try another way/);
    await page.keyboard.type('5f');
    await expectCaption(board, /^That wins!/);

    await board.button('Moves').click();
    await page.getByRole('option', { name: /^Move 85: ace .* side line/ }).click();
    await page.getByRole('option', { name: /^Move 93: .* side line/ }).waitFor();
  });
});
