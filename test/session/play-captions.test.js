import assert from 'node:assert/strict';
import { isKing } from '../../src/engine/cards';
import { dealsLeft } from '../../src/engine/deal';
import { addDays } from '../../src/game/dates';
import { randomGame } from '../support/games';
import { openSession } from '../support/sessions';

describe('a play that uses up a deal', () => {
  /** The snapshot and the position after each such play, in some random games. */
  async function lapses(settings) {
    const found = [];
    for (let number = 1; number <= 12; number++) {
      const session = openSession({ settings });
      await session.newGame(number);
      for (const move of randomGame(number, 50).moves) {
        const before = dealsLeft(session.position()).length;
        await session.play([move]);
        const position = session.position();
        if (move !== 'deal' && dealsLeft(position).length < before)
          found.push({ ...session.snapshot(), position });
      }
    }
    return found;
  }

  it('says why, and lights the cards that one deal now takes', async () => {
    const kinds = new Set();
    for (const { caption, marks, position } of await lapses()) {
      const cards = position.piles[0].filter((card) => !isKing(card)).map(({ id }) => id);
      kinds.add(cards.length);
      if (cards.length === 0) assert.match(caption.text, /^Pile [12] has no more cards to deal: /);
      else
        assert.match(caption.text, /^Pile 1 is down to 7 cards, and one deal takes them all: 2 deals left/);
      assert.deepEqual(marks.cards ?? [], cards);
    }
    assert.deepEqual([...kinds].sort(), [0, 7]);
  });

  it('turns up no card of a squared pile', async () => {
    const lit = (await lapses({ squaredPiles: true })).map(({ marks }) => marks.cards);
    assert.deepEqual([...new Set(lit)], [undefined]);
  });
});

describe('a daily game’s title', () => {
  it('names its date unless that is today', async () => {
    const session = openSession();
    await session.act('dailyGame');
    assert.equal(session.snapshot().title, 'Daily game');
    const yesterday = addDays(session.today, -1);
    await session.act('dailyGame', yesterday);
    assert.equal(session.snapshot().title, `Daily game ${yesterday}`);
  });
});
