import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { numberedLayout } from '../../src/engine/layout';
import { setUp } from '../../src/engine/position';
import daily from '../../src/game/daily.json';
import { dailyDeal, freshDeal, numberedDeal } from '../../src/game/deals';
import grades from '../../src/game/grades.json';
import { solve } from '../../src/solver/solve';
import { playerOf } from '../../tools/grade/grades';
import { openSession } from '../support/sessions';

const sample = (numbers) => numbers.filter((_, index) => index % Math.floor(numbers.length / 20) === 0);

describe('the tables of games', () => {
  it('hold at least 500 games of each grade, and none twice', () => {
    const all = [...Object.values(grades).flat(), ...daily];
    assert.ok(Object.values(grades).every((numbers) => numbers.length >= 500));
    assert.equal(new Set(all).size, all.length);
  });

  for (const [name, numbers] of Object.entries({ ...grades, daily })) {
    it(`a sample of the ${name} games is proved winnable again`, () => {
      for (const number of sample(numbers))
        assert.equal(solve(setUp(numberedLayout(number)), 60_000).verdict, 'winnable', `game ${number}`);
    });
  }

  for (const [grade, least, most] of [
    ['easy', 0.65, 1],
    ['medium', 0.15, 0.5],
    ['hard', 0, 0.05],
  ]) {
    it(`the modelled player wins ${least * 100}% to ${most * 100}% of fresh tries at ${grade} games`, () => {
      const numbers = sample(grades[grade]);
      const share =
        numbers.reduce((wins, number) => wins + playerOf(number, 2).winsOf(8), 0) / (8 * numbers.length);
      assert.ok(share >= least && share <= most, String(share));
    });
  }
});

describe('dealing', () => {
  it('deals an easy game by default, and the grade that is asked for', async () => {
    const session = openSession();
    assert.ok(grades.easy.includes((await session.newGame()).number));
    assert.ok(grades.hard.includes((await session.newGame('hard')).number));
    assert.deepEqual([numberedDeal(grades.medium[0]).kind, numberedDeal(4e9).kind], ['medium', 'shuffle']);
  });

  it('repeats no deal across restarts', async () => {
    const { files } = openSession();
    const numbers = new Set();
    for (let game = 0; game < 120; game++) numbers.add((await openSession({ files }).newGame()).number);
    assert.equal(numbers.size, 120);
  });

  it('once all have been dealt, deals one that was never played', () => {
    const results = grades.easy.flatMap((number, index) =>
      (index === 7 ? ['dealt', 'dealt', 'dealt'] : ['dealt', 'played']).map((event) => ({ event, number })),
    );
    assert.equal(freshDeal('easy', results).number, grades.easy[7]);
  });

  it('gives one daily game for a whole date, and the same one in every version', () => {
    const [morning, night, next] = [
      [25, 0, 1],
      [25, 23, 59],
      [26, 0, 1],
    ].map((time) => dailyDeal(new Date(2026, 11, ...time)));
    assert.deepEqual(morning, night);
    assert.deepEqual([morning.date, morning.number, next.number], ['2026-12-25', 3713, 3730]);
    assert.equal(createHash('sha256').update(daily.join()).digest('hex').slice(0, 16), 'c6f47018a96c97a1');
  });

  it('resumes today’s game rather than dealing it again', async () => {
    const session = openSession();
    await session.dailyGame();
    const move = await session.act('hint');
    await session.play([move]);
    await session.newGame();
    await session.dailyGame();
    assert.deepEqual(session.moves(), [move]);
  });
});
