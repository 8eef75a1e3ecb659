import assert from 'node:assert/strict';
import { seededRandom } from '../../src/engine/random';
import { levelOfCode } from '../../src/features/levels/level';
import { blindCost } from '../../tools/levels/blind';
import { breedDeep } from '../../tools/levels/deep';
import { codeOf, likenessMarks, relabellings } from '../../tools/levels/boards';
import { statesOf } from '../../tools/levels/graph';
import { measure } from '../../tools/levels/measures';
import { breed } from '../../tools/levels/pool';
import { campaign, firstBook } from './catalogue-checks';
import { carelessChance, fewestTransfers, positionsOf } from './search-plain';

const measured = (level) => measure(level, statesOf(level, Infinity));

describe('the tool that makes levels', () => {
  it('breeds the same boards from the same seed, and others from another', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => breed(400, 6, seededRandom(seed)));
    assert.deepEqual(first, again);
    assert.notDeepEqual(first, other);
  });

  it('agrees with a plain search on par and on the careless player’s chance', () => {
    const bred = breed(1500, 6, seededRandom(3)).map(({ code }) => levelOfCode(code));
    assert.ok(bred.length > 20);
    for (const level of [...bred, ...campaign]) {
      const { par, careless } = measured(level);
      const [start] = positionsOf(level);
      assert.deepEqual([par, level.par], [fewestTransfers(start), par]);
      assert.ok(Math.abs(careless - carelessChance(start)) < 1e-9);
    }
  });

  it('finds each chapter’s idea in every one of its levels', () => {
    const ideas = [
      ({ par }) => par === 0,
      ({ chain, loans }) => chain > 0 && chain < 3 && loans === 0,
      ({ loans }) => loans > 0,
      ({ waits }) => waits > 0,
      ({ deals }) => deals > 0,
      ({ chain }) => chain >= 3,
      ({ depth }) => depth >= 3,
      ({ par }) => par >= 8,
    ];
    for (const level of firstBook)
      assert.ok(ideas[level.chapter - 1](measured(level)), `level ${level.number}`);
  });

  it('costs the blind player what another implementation found', () => {
    // Moves and undos over the solution's length, as that one measured them.
    const costs = {
      l2a1g4e2LfElhcBak2: 146 / 11,
      d1b4f3l2HgAkieGiBa3: 277 / 13,
      d1i5b1c1h3BgJiCkhldJe3: 444 / 14,
    };
    for (const [code, cost] of Object.entries(costs)) {
      const found = blindCost(statesOf(levelOfCode(code), Infinity), seededRandom(1));
      assert.ok(Math.abs(found / cost - 1) < 0.1, `${code}: ${found}`);
    }
  });

  it('finds the kind of rule that a board turns on', () => {
    const [best] = breedDeep(['a2b0g0j3l3CbfLckiA2'], 0, seededRandom(1)).filter(({ kind }) =>
      kind.startsWith('card after its twin'),
    );
    assert.ok(best.blind > 6 && best.told < 2, JSON.stringify(best));
  });

  it('writes the code that the product reads', () => {
    for (const code of ['a3h1KjEl1', 'a2h5j1i2DlgLehCkJb+7']) {
      const level = levelOfCode(code);
      assert.equal(codeOf(level, level.par), code);
    }
  });

  it('knows a board under any labels', () => {
    const marksOf = (board) => likenessMarks(board, statesOf(board, Infinity));
    const level = levelOfCode('k2f2c1AjgBd3');
    for (const board of relabellings(level)) assert.deepEqual(marksOf(board), marksOf(level));
    assert.notEqual(marksOf(levelOfCode('a3h1KjEl1'))[0], marksOf(level)[0]);
  });
});
