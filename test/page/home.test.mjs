import assert from 'node:assert/strict';
import { SIZES, THEMES } from './board-page.mjs';
import { expectSoon, useBoards } from './pages.mjs';

const titleOf = (board) => board.page.locator('h1').textContent();

async function solveLevel(board, number) {
  await board.act('level', number);
  while (board.snapshot().status !== 'won') await board.act('play', { moves: [await board.act('hint')] });
}

describe('Home on the board', () => {
  const open = useBoards();

  it('gives a newcomer one filled button, which has the keys and starts level 1', async () => {
    const board = await open();
    assert.deepEqual(await board.page.locator('.filled').allTextContents(), [
      'Start Here Level 1 · First cards',
    ]);
    assert.deepEqual((await board.texts('button')).slice(1), [
      'More…',
      'Short  3 minutes',
      'Full  two decks',
      'How to Play',
    ]);
    await board.page.keyboard.press('Enter');
    await expectSoon(async () => (await titleOf(board)).slice(0, 8), 'Level 1 ');
    await board.button('Home').click();
    await board.page.getByRole('button', { name: /^Continue Level 1 / }).click();
    await board.place('1').waitFor();
  });

  it('continues from a solved level with the next', async () => {
    const board = await open();
    await solveLevel(board, 1);
    await board.act('home');
    await board.page.getByRole('button', { name: /^Continue Level 2 / }).click();
    await expectSoon(() => board.snapshot().subject, 'level 2');
  });

  it('begins the next level with the keys on pile 1, under a heading that keeps its shape', async () => {
    const board = await open();
    await board.act('level', 21);
    const standingTop = async () => (await board.page.locator('.standing').boundingBox()).y;
    const atStart = await standingTop();
    await board.press('2', 'a', 'b', 'a');
    await expectSoon(() => board.texts('.standing'), ['1 transfer · par 1']);
    assert.equal(await standingTop(), atStart);
    await board.press('1', 'a', '1', 'b');
    await board.button('Next Level').click();
    await expectSoon(() => board.page.evaluate(() => document.activeElement.dataset.place), '1');
  });

  it('starts a level, today’s level and game, a game of each size and a puzzle', async () => {
    const board = await open();
    await solveLevel(board, 1);
    const kinds = [];
    const ways = {
      'Level 2 ·': 'level',
      'Daily level': 'level',
      'Daily game': 'game',
      Short: 'game',
      Full: 'game',
      Puzzles: 'puzzle',
    };
    for (const [name, activity] of Object.entries(ways)) {
      await board.act('home');
      await board.page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
      await board.page.locator(`.board[data-activity="${activity}"]`).waitFor();
      await board.idle();
      if (activity === 'game') kinds.push(board.session.games.current.kind);
    }
    assert.deepEqual(kinds, ['daily', 'short', 'easy']);
  });

  it('shows every chapter, with only the solved and the next few levels open', async () => {
    const board = await open();
    await solveLevel(board, 1);
    await board.act('home');
    const enabled = () => board.page.locator('.level-tile:enabled').count();
    assert.equal(await enabled(), 4);
    await board.page.getByRole('button', { name: /^Level 1 .*: solved$/ }).waitFor();
    await board.button('Next chapter').click();
    await expectSoon(enabled, 0);
  });

  it('counts the stars, and with every level solved opens on the next missing one and leads to it', async () => {
    const board = await open();
    await solveLevel(board, 1);
    await board.act('home');
    const snapshot = structuredClone(board.snapshot());
    const { campaign } = snapshot.home;
    for (const tile of campaign.chapters.flatMap(({ levels }) => levels))
      tile.state = tile.number === 57 ? 'solved' : 'star';
    campaign.next = 57;
    board.post({ type: 'snapshot', snapshot });
    await board.page.getByText('119 of 120').waitFor();
    await board.page.getByText(/^Chapter 6 /).waitFor();
    await board.page.locator('.chapter-bars i').nth(11).click();
    await board.page.getByText(/^Chapter 12 /).waitFor();
    await board.page.getByRole('button', { name: /^Next Star Level 57 / }).click();
    await expectSoon(() => board.snapshot().subject, 'level 57');
  });

  it('has every way to play above the fold in the bottom panel', async () => {
    const board = await open({ size: [752, 200] });
    const below = (all) => all.filter((each) => each.getBoundingClientRect().bottom > innerHeight).length;
    assert.equal(await board.page.locator('button').evaluateAll(below), 0);
    await solveLevel(board, 1);
    await board.act('home');
    assert.equal(await board.page.locator('button').evaluateAll(below), 0);
  });

  it('passes axe-core in the four themes, and needs no sideways scrolling at any size, in Russian too', async () => {
    const board = await open({ russian: true });
    await solveLevel(board, 1);
    await board.act('home');
    for (const theme of Object.keys(THEMES)) {
      await board.setTheme(theme);
      assert.deepEqual(await board.violations(), [], theme);
    }
    for (const size of [...Object.keys(SIZES), [175, 660], [480, 200]]) {
      await board.resize(size);
      const overflows = (all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).length;
      assert.equal(
        await board.page.locator('main, .home .tile, .home .button').evaluateAll(overflows),
        0,
        size,
      );
    }
  });
});
