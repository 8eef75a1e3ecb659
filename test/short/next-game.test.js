import assert from 'node:assert/strict';
import { seededRandom } from '../../src/engine/random';
import { nextGrade, nextNumber } from '../../src/features/short/next-game';
import { shortGrade } from '../../src/game/short-board';
import { SHORT_COUNT } from '../../src/game/short-games';

const STANDINGS = { w: 'won', h: 'helped', l: 'unfinished' };
/** "1w 2l": a win at the first grade, then a loss at the second. */
const played = (text) =>
  text.split(' ').map(([grade, how]) => ({ number: +grade, standing: STANDINGS[how] }));

describe('the next short game', () => {
  it('goes up after two wins in a row, or one at the first grade, and down after a loss', () => {
    const grades = {
      '1w': 2,
      '2l 2l 2l 2l 1w': 1,
      '2l 2l 2l 2l 1w 1w': 2,
      '1l 1w': 2,
      '2w 2l 2w': 2,
      '1w 1w 2w': 2,
      '2w 2w': 3,
      '3w 3w': 3,
      '3l': 2,
      '1l': 1,
    };
    for (const [text, grade] of Object.entries(grades)) assert.equal(nextGrade(played(text)), grade, text);
    assert.equal(nextGrade([]), 1);
  });

  it('counts a win with help as half', () => {
    assert.deepEqual(
      ['1h', '1h 1h', '2h 2h 2h', '2h 2w 2h'].map((text) => nextGrade(played(text))),
      [1, 2, 2, 3],
    );
  });

  for (const chances of [
    [0.75, 0.4, 0.1],
    [0.9, 0.65, 0.3],
    [0.98, 0.85, 0.5],
  ]) {
    it(`never repeats, and gives about two wins in three to a player whose chances are ${chances.join(', ')}`, () => {
      const random = seededRandom(3);
      const seen = new Set();
      const games = [];
      while (games.length < 600) {
        const number = nextNumber({ seen, latest: games.slice(-12) }, new Set());
        seen.add(number);
        games.push({ number, standing: random() < chances[shortGrade(number) - 1] ? 'won' : 'unfinished' });
      }
      const share = games.filter(({ standing }) => standing === 'won').length / games.length;
      assert.equal(seen.size, games.length);
      assert.ok(Math.abs(share - 2 / 3) < 0.09, String(share));
    });
  }

  it('takes the nearest grade when one is used up, and comes round again when all are', () => {
    const all = Array.from({ length: SHORT_COUNT }, (_, index) => index + 1);
    const after = (seen, number) =>
      nextNumber({ seen: new Set(seen), latest: [{ number, standing: 'unfinished' }] }, new Set());
    assert.equal(
      after(
        all.filter((number) => shortGrade(number) === 1),
        1,
      ),
      2,
    );
    assert.deepEqual([after(all, 4), after(all, SHORT_COUNT)], [7, 2]);
  });
});
