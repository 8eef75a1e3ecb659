import assert from 'node:assert/strict';
import { LEVEL_COUNT } from '../../src/features/levels/level-catalogue';
import { bestLine } from '../../src/features/levels/level-search';
import { wonUpTo } from '../support/games';
import { sessionAt } from '../support/sessions';

describe('the whole campaign', () => {
  it('leads through every level, marks each end, and offers a short game after the loans and at the end', async () => {
    const session = await sessionAt(wonUpTo(10));
    await session.act('level');
    const [order, large, games] = [[], [], []];
    while (order.length < LEVEL_COUNT) {
      const number = Number(session.snapshot().subject.slice('level '.length));
      order.push(number);
      await session.play(bestLine(session.position()));
      await session.act('stop');
      const { celebration, heading, remark, mark } = session.snapshot().panels.result;
      assert.equal(mark, 'star');
      if (celebration === 'large') large.push(number);
      if (session.filled() === 'shortGame') games.push(number);
      if (number === 20) assert.deepEqual([heading, remark], ['Chapter 2 complete!', 'Next: Borrowing.']);
      if (number === 10) assert.equal(heading, 'All levels solved!');
      else await session.click('nextLevel');
    }
    assert.deepEqual(
      [order.slice(0, 7), order.slice(-6)],
      [
        [1, 2, 3, 4, 5, 11, 12],
        [120, 6, 7, 8, 9, 10],
      ],
    );
    assert.deepEqual(large, [20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 10]);
    assert.deepEqual(games, [30, 120, 10]);
    await session.act('backToGame');
    assert.equal(await session.record(), wonUpTo(10));
  });
});
