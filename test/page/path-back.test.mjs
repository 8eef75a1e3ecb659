// Where the keys are as activities go on the stack and come off, and as one game leads to the next.
import assert from 'node:assert/strict';
import { expectSoon, useBoards } from './pages.mjs';
import { losses, upTo } from './playing.mjs';

const activityOf = (board) => () => board.page.locator('.board').getAttribute('data-activity');
const focusOf = (board) => () =>
  board.page.evaluate(() => {
    const element = document.activeElement;
    return element.matches('.filled') ? 'filled' : (element.dataset.place ?? element.dataset.id);
  });

const WAYS_BACK = {
  Esc: (board) => board.press('Escape'),
  '‹': (board) => board.page.locator('.frame > header button').press('Enter'),
};

describe('the way back and the way on', () => {
  const open = useBoards();

  /** Opens an activity by a button, and gives the check that going back returns there. */
  async function enter(board, name, activity) {
    const under = await activityOf(board)();
    await board.button(name).press('Enter');
    await expectSoon(activityOf(board), activity);
    return async (goBack) => {
      await goBack(board);
      await expectSoon(activityOf(board), under);
      await expectSoon(() => board.button(name).evaluate((each) => each === document.activeElement), true);
    };
  }

  for (const [name, goBack] of Object.entries(WAYS_BACK)) {
    it(`${name} takes the top activity off, and puts the focus back`, async () => {
      const board = await open();
      await board.importGame(losses[19].record);
      const leaveStory = await enter(board, 'See where it went wrong', 'story');
      await expectSoon(focusOf(board), 'filled');
      await leaveStory(goBack);

      await board.act('review');
      await board.page.locator('.chart-of-turns [data-move="85"]').click();
      await (
        await enter(board, 'Why It Lost', 'story')
      )(goBack);
      await goBack(board);
      await expectSoon(activityOf(board), 'game');

      await board.act('story');
      await board.button('Try Again').click();
      await expectSoon(activityOf(board), 'tryAgain');
      await goBack(board);
      await expectSoon(activityOf(board), 'game');

      await board.importGame(upTo(0));
      await (
        await enter(board, 'Home', 'home')
      )(WAYS_BACK.Esc);
      await board.act('showMe');
      await expectSoon(activityOf(board), 'showMe');
      if (name === 'Esc') await goBack(board);
      else await board.button('Back').click();
      await expectSoon(activityOf(board), 'game');
    });
  }

  it('after a level’s replay, the result leaves the cards in view and Enter goes on', async () => {
    const board = await open({ settings: { animationSpeed: 'fast' } });
    await board.act('level', 81);
    while (board.snapshot().activity === 'level' && board.snapshot().status !== 'won') {
      await board.press(...(await board.act('hint')));
      await board.idle();
    }
    await board.page.locator('.result-place.on-piles').waitFor();
    await expectSoon(focusOf(board), 'filled');
  });

  it('moves that come after a short game is won pick no card, and Enter still deals the next', async () => {
    const board = await open({ settings: { animationSpeed: 'slow' } });
    const strays = [
      () => board.press('3', 'a', 'b', 'ArrowLeft'),
      async () => {
        for (const name of 'ab') await board.place(name).click();
      },
      () => board.page.locator('.result h2').click(),
    ];
    for (const [index, stray] of strays.entries()) {
      await board.act('shortGame', index + 1);
      const { subject } = board.snapshot();
      while (board.snapshot().status !== 'won')
        await board.session.request('play', { moves: [await board.session.request('hint')], onBoard: true });
      await board.drawn();
      await stray();
      await board.idle();
      assert.equal(await board.count('[aria-pressed]'), 0);
      await board.press('Enter');
      await expectSoon(() => board.snapshot().subject === subject, false);
    }
  });

  /** Plays the first card that fits, or deals, for as long as that goes. */
  function carelessStep({ places, deal }) {
    const piles = places.filter(({ column }) => !column);
    const pile = piles.find(({ highlighted }) => highlighted);
    if (pile) return [pile.name + pile.targets[0]];
    return piles.find(({ series }) => series)?.series.moves ?? (deal.offered ? ['deal'] : undefined);
  }

  it('after a short game’s win or loss, the next is in one place and on Enter', async () => {
    const board = await open();
    const places = new Map();
    for (let number = 1; places.size < 2; number++) {
      assert.ok(number < 20, 'both a win and a loss came up');
      await board.act('shortGame', number);
      for (let moves; board.snapshot().status === 'playing' && (moves = carelessStep(board.snapshot()));)
        await board.session.request('play', { moves });
      const { status, subject } = board.snapshot();
      if (status === 'playing' || places.has(status)) continue;
      await expectSoon(focusOf(board), 'filled');
      places.set(status, await board.button('Next Game').boundingBox());
      await board.press('Enter');
      await expectSoon(() => board.snapshot().subject === subject, false);
      const first = board.snapshot().places.find(({ column, cards }) => !column && cards.length > 0);
      await expectSoon(focusOf(board), first.name);
    }
    assert.deepEqual(places.get('won'), places.get('stuck'));
  });
});
