// The line about ended work, in a plain page.
import assert from 'node:assert/strict';
import { useBoards } from '../page/pages.mjs';

const ended = { text: 'Failed: <b>build</b> the whole of a project with a long name', failed: true };

describe('the line about ended work', () => {
  const open = useBoards();

  async function say(board) {
    board.post({ type: 'work', work: { ended, namesKey: true } });
    await board.drawn();
    return board.page.getByRole('status').getByRole('button', { name: ended.text });
  }

  const boxes = (board) =>
    board.page
      .locator('.board :is(button, [data-place], .standing)')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

  const LOOKS = { sideBar: 'light', narrowest: 'contrast', panel: 'dark', tab: 'contrastLight' };
  for (const [size, theme] of Object.entries(LOOKS)) {
    it(`moves and covers nothing that is played with: ${size}, ${theme}`, async () => {
      const board = await open({ size, theme });
      await board.act('newGame', 1);
      const before = await boxes(board);
      const line = await (await say(board)).boundingBox();
      assert.deepEqual(await boxes(board), before);
      const isCovered = ({ left, right, top, bottom, height }) =>
        left < line.x + line.width &&
        right > line.x &&
        bottom > line.y &&
        top + height / 4 < line.y + line.height;
      assert.deepEqual(before.filter(isCovered), []);
      assert.deepEqual(await board.violations(), []);
    });
  }

  it('can be reached over a sheet, and leaves the way to close that', async () => {
    const board = await open();
    await board.act('newGame', 1);
    board.post({ type: 'sheet', sheet: { name: 'rules' } });
    await (await say(board)).click({ trial: true });
    await board.button('Close').click();
  });
});
