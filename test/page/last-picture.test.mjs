// What a board shows while the game's code is still loading.
import assert from 'node:assert/strict';
import { expectSoon, useBoards } from './pages.mjs';
import { expectMoves, line, upTo } from './playing.mjs';

describe('the last picture', () => {
  const open = useBoards();
  const hasPicture = (board) => () => board.page.evaluate(() => globalThis.keptState?.picture !== undefined);
  const boxes = (board) =>
    board.page
      .locator('.card')
      .evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON()));

  async function leftAt(count) {
    const board = await open();
    await board.importGame(upTo(count));
    await expectSoon(hasPicture(board), true);
    return board;
  }

  it('has the cards where they lay, and makes a move that was typed for the same position', async () => {
    const board = await leftAt(0);
    const before = await boxes(board);
    const load = await board.reload();
    assert.deepEqual([before.length, await boxes(board)], [104, before]);
    await board.press(...line[0]);
    await load();
    await expectMoves(board, line.slice(0, 1));
    assert.equal(await board.count('.board'), 1);
  });

  it('drops what was typed or clicked if the position has changed since', async () => {
    const board = await leftAt(0);
    const load = await board.reload();
    await board.session.request('play', { moves: line.slice(0, 1) });
    await board.press(...line[1]);
    assert.equal(await board.count('[data-place], [data-exposed]'), 0);
    await board.page.locator('.card.playable').first().click({ force: true });
    await load();
    await expectMoves(board, line.slice(0, 1));
  });

  it('is not shown at another size, nor kept once Home is on show', async () => {
    const board = await leftAt(0);
    await board.page.setViewportSize({ width: 400, height: 660 });
    const load = await board.reload();
    assert.equal(await board.count('.card'), 0);
    await load();
    await board.act('home');
    await expectSoon(hasPicture(board), false);
  });
});
