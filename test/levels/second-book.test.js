import assert from 'node:assert/strict';
import { isTransfer } from '../../src/engine/notation';
import { seededRandom } from '../../src/engine/random';
import { insightOf } from '../../src/features/levels/insight';
import { startOf } from '../../src/features/levels/level';
import { bestLine } from '../../src/features/levels/level-search';
import { partsOf, withoutChips } from '../../src/text/chips';
import { speakRussian } from '../support/sessions';
import { firstBook, secondBook } from './catalogue-checks';
import { goesTo, moves, movesFrom, waits } from './insight-checks';
import { CLAIMS } from './insight-claims';
import { after, blindMoves, fewestTransfers, positionsOf } from './search-plain';

const boards = secondBook.map((level) => ({ level, positions: positionsOf(level) }));

function blindCost({ level, positions }, forbids = () => false) {
  const allowed = new Map(
    positions.map((position) => [position, movesFrom(level, position).filter((move) => !forbids(move))]),
  );
  const random = seededRandom(level.number);
  const runs = Array.from({ length: 101 }, () => blindMoves(positions[0], allowed, random));
  return runs.sort((one, other) => one - other)[50] / bestLine(startOf(level)).length;
}

/** The ranks, piles and columns that a sentence speaks of, in either language. */
function namesIn(text) {
  const named = (kind, pattern) =>
    [...withoutChips(text).matchAll(pattern)].map(([, name]) => `${kind} ${name}`);
  const ranks = partsOf(text).flatMap(({ rank }) => (rank ? [`rank ${rank}`] : []));
  const piles = named('pile', /(?:pile|стопк[аеиу]) (\d)\b/gi);
  return [...ranks, ...piles, ...named('column', /(?:column|колонк[аеиу]) ([a-f])\b/gi)];
}

describe('the second book', () => {
  it('has at most twelve cards and 24 moves in a level', () => {
    for (const level of secondBook)
      assert.ok(level.piles.flat().length <= 12 && bestLine(startOf(level)).length <= 24, `${level.number}`);
  });

  it('costs the blind player 6 times each solution, and 13 times at the median', () => {
    const costs = boards.map((board) => blindCost(board)).sort((one, other) => one - other);
    assert.ok(costs[0] >= 6 && costs[19] >= 13, String(costs));
  });

  it('has an insight for each of its levels, and the first book has none', () => {
    assert.deepEqual([...firstBook, ...secondBook].filter(insightOf), secondBook);
  });

  it('would catch a false claim', () => {
    const [{ level, positions }] = boards;
    for (const claim of [waits('3A', '1J'), goesTo('33', 'b'), moves('3', 'a')])
      assert.equal(claim.holds(level, positions), false);
  });

  for (const board of boards) {
    const { level, positions } = board;
    const claims = CLAIMS[level.number];

    it(`has a true insight in level ${level.number}, which makes the rest follow`, () => {
      for (const { holds, names } of claims) assert.ok(holds(level, positions), String(names));
      const told = blindCost(board, (move) => claims.some(({ forbids }) => forbids?.(move)));
      assert.ok(told <= 3, `a player who is told it still needs ${told} times the solution`);

      const { lead, key } = insightOf(level);
      const line = [...lead, ...key];
      assert.equal(
        line.filter(isTransfer).length + fewestTransfers(line.reduce(after, positions[0])),
        level.par,
      );
      assert.ok(key.length >= 3 && key.length <= 6);
    });
  }

  for (const language of ['English', 'Russian']) {
    describe(`in ${language}`, () => {
      if (language === 'Russian') speakRussian();

      it('names in a sentence only what its claims prove, and keeps it short', () => {
        for (const level of secondBook) {
          const { hint, sentence } = insightOf(level);
          const proved = CLAIMS[level.number].flatMap(({ names }) => names);
          assert.ok(namesIn(sentence).length > 1, sentence);
          for (const name of namesIn(sentence)) assert.ok(proved.includes(name), `${level.number}: ${name}`);
          for (const text of [hint, sentence]) assert.ok(withoutChips(text).split(' ').length <= 22, text);
        }
      });
    });
  }
});
