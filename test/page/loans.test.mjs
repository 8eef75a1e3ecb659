import assert from 'node:assert/strict';
import { expectSoon, useBoards } from './pages.mjs';
import { expectText, startGame } from './playing.mjs';

const owedOn = (board) =>
  board.page
    .locator('.need.owed')
    .evaluateAll((needs) => needs.map((need) => need.parentElement.dataset.print + need.textContent));

const spoken = (board, words) => board.page.getByRole('log').getByText(words).waitFor({ state: 'attached' });

describe('a loan', () => {
  const open = useBoards();

  it('is marked and spoken of in a level until it is paid back, and again after an undo', async () => {
    const board = await open({ settings: { animationSpeed: 'fast' } });
    await board.act('level', 21);
    await board.press('2', 'a');
    await board.page.locator('.playable[data-exposed="b"] .tag.transfer').waitFor();
    assert.deepEqual(await owedOn(board), []);

    await board.press('b', 'a');
    await expectSoon(() => owedOn(board), ['bJ']);
    await spoken(board, 'Column b is owed a jack.');
    assert.match(await board.place('b').getAttribute('aria-label'), /is owed a jack\./);
    const stripes = await board.page
      .locator('.owed')
      .evaluate((need) => getComputedStyle(need).backgroundImage);
    assert.match(stripes, /repeating-linear-gradient/);

    await board.press('1', 'a', '1', 'b');
    await board.page.locator('.card.repaid[data-exposed="b"]').waitFor();
    await spoken(board, 'Column b is paid back.');
    assert.deepEqual(await owedOn(board), []);

    await board.act('undo');
    await expectSoon(() => owedOn(board), ['bJ']);
    assert.equal(await board.count('.repaid'), 0);
  });

  it('is marked in a game, and gives no rank away to a player who counts alone', async () => {
    const board = await open();
    await startGame(board, 3, '4c cf');
    assert.match((await owedOn(board)).join(), /^c\w+$/);
    await board.configure({ countYourself: true });
    assert.deepEqual(await owedOn(board), ['c']);
    await board.place('c').hover();
    await expectText(board, '.remark', /^Column c is owed 1 card\.$/);
  });
});
