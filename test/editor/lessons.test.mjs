import axe from 'axe-core';
import assert from 'node:assert/strict';
import { expectMessage, labels, until, useEditor } from './support.mjs';

/** Each lesson's way to its goal. */
const WAYS = [
  '4d 6d 3d 5d 4d',
  '4d 4d 5d',
  'cd 4d 4c',
  'cd ed 4d fd 4d',
  'de 4e 4d',
  '1d deal 3d 5d 2d 7d 4d 8d 6d deal 4d 3d',
  'cd 4d 4c 3c',
  '5d 5e 4e 4d',
];

describe('the lessons', () => {
  const used = useEditor();
  let window;
  let board;
  let firstGame;

  const button = (name) => board.getByRole('button', { name, exact: true });
  const expectLesson = (number) =>
    board.locator('.lesson [aria-current]', { hasText: `${number}` }).waitFor();

  async function type(move) {
    const before = (await labels(board)).join();
    await window.page.keyboard.type(move === 'deal' ? 's' : move);
    await until(async () => (await labels(board)).join() !== before, `the move ${move}`);
  }

  before(async () => {
    window = await used.editor.openWindow();
    board = await window.showBoard();
    await window.setBoardWidth(board, 299);
    firstGame = await labels(board);
  });

  it('are offered with the first game, and lead by the keyboard back to it', async () => {
    await button('New to Count? Take the Lessons').press('Enter');
    for (const [index, way] of WAYS.entries()) {
      await expectLesson(index + 1);
      const isAllInView = await board
        .locator('.goal-place')
        .evaluate((place) => place.scrollHeight <= place.clientHeight);
      assert.ok(isAllInView, `the words of lesson ${index + 1}`);
      for (const move of way.split(' ')) await type(move);
      await button(index + 1 < WAYS.length ? 'Next Lesson' : 'Play a Game').press('Enter');
    }
    await board.locator('.lesson').waitFor({ state: 'detached' });
    assert.deepEqual(await labels(board), firstGame);
    assert.equal(await button('New to Count? Take the Lessons').count(), 0);
  });

  it('are remembered after a reload, and listed by Lessons…', async () => {
    await window.page.reload();
    await window.ready();
    board = await window.showBoard();
    await window.run('Count: Lessons…');
    await until(async () => (await window.rows.filter({ hasText: 'done' }).count()) === WAYS.length);
    await window.choose('The play that covers');
    await expectLesson(7);
  });

  it('answer a wrong move, with nothing serious for axe, and take it back', async () => {
    const start = await labels(board);
    await board.locator('[data-place="3"]').click();
    await expectMessage(board, /The 2 covers the 10/);
    await board.evaluate(axe.source);
    const { violations } = await board.evaluate(() => globalThis.axe.run());
    assert.deepEqual(
      violations
        .filter(({ impact }) => /serious|critical/.test(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    await button('Take That Move Back').press('Enter');
    await until(async () => (await labels(board)).join() === start.join(), 'the move to be taken back');
  });

  it('begin from the walkthrough', async () => {
    await window.run('Count: Learn Count in Two Minutes');
    await until(async () => {
      await window.page.getByText('Start the Lessons').click({ timeout: 2000 });
      return (await board.locator('.lesson [aria-current]').textContent()) === '1';
    });
  });
});
