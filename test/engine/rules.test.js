import fc from 'fast-check';
import assert from 'node:assert/strict';
import { cardCode, rankInColumn } from '../../src/engine/cards';
import { dealSource, dealsLeft } from '../../src/engine/deal';
import {
  LAST_GAME_NUMBER,
  miscountedRanks,
  numberedLayout,
  parseGameNumber,
  pileCodes,
} from '../../src/engine/layout';
import {
  MOST_TRANSFERS,
  packLengths,
  rulesOf,
  transferSource,
  transferTarget,
} from '../../src/engine/lengths';
import { applyMove, legalMoves, refusalOf, replay } from '../../src/engine/moves';
import { COLUMNS, PLACES, isTransfer, transferMove } from '../../src/engine/notation';
import { holdsOnlyKings, onlyKingsLeft, setUp } from '../../src/engine/position';
import { SeriesSearch } from '../../src/engine/series';
import { statusOf } from '../../src/engine/status';
import { readRecord } from '../../src/record/read';
import { fewestTransfers } from '../support/exhaustive';
import { SEEDED, examples, fixture, randomGame, won } from '../support/games';

const games = fc
  .tuple(fc.integer({ min: 1, max: LAST_GAME_NUMBER }), fc.integer({ min: 0, max: 250 }))
  .map(([number, length]) => randomGame(number, length));
const codes = (places) => places.map((cards) => cards.map(cardCode));

describe('the rules', () => {
  for (const [index, { name, record, expect }] of examples.entries()) {
    it(`example ${index + 1}: ${name}`, () => {
      if (expect.error) {
        assert.throws(
          () => readRecord(record),
          (error) => error.message.includes(expect.error),
        );
        return;
      }
      const { position } = readRecord(record);
      assert.deepEqual(
        {
          piles: codes(position.piles),
          columns: codes(position.columns),
          nextDeal: dealSource(position) + 1 || null,
          legal: legalMoves(position).sort(),
          status: statusOf(position),
        },
        { ...expect, legal: [...expect.legal].sort() },
      );
    });
  }

  it('counts a column on 6 as the table does', () => {
    assert.deepEqual(
      Array.from({ length: 13 }, (_, index) => rankInColumn(6, index + 1)),
      [6, 12, 5, 11, 4, 10, 3, 9, 2, 8, 1, 7, 13],
    );
  });

  it('wins by the winning line, which uses all three deals', () => {
    assert.equal(statusOf(won.position), 'won');
    assert.deepEqual([dealsLeft(setUp(won.layout)), dealsLeft(won.position)], [[1, 1, 2], []]);
  });

  it('always holds the 104 cards, with no king on top of another rank', () => {
    fc.assert(
      fc.property(games, ({ layout, moves }) => {
        let position = setUp(layout);
        for (const move of moves) {
          position = applyMove(position, move);
          const ids = [...position.piles, ...position.columns].flat().map(({ id }) => id);
          ids.sort((one, other) => one - other);
          assert.deepEqual(ids, [...Array(104).keys()]);
          assert.ok(position.piles.every((pile) => holdsOnlyKings(pile) || pile[0].rank !== 13));
        }
      }),
      SEEDED,
    );
  });

  it('refuses exactly the moves that it does not list', () => {
    const all = ['deal', ...PLACES.flatMap((from) => COLUMNS.map((to) => from + to))];
    fc.assert(
      fc.property(games, ({ position }) => {
        assert.deepEqual(
          all.filter((move) => !refusalOf(position, move)).sort(),
          legalMoves(position).sort(),
        );
      }),
      SEEDED,
    );
  });

  it('lists the same transfers from packed lengths as from the cards', () => {
    const packed = new Int32Array(MOST_TRANSFERS);
    fc.assert(
      fc.property(games, ({ position }) => {
        const count = rulesOf(position).listTransfers(packLengths(position), packed);
        const listed = [...packed.subarray(0, count)].map((each) =>
          transferMove(transferSource(each), transferTarget(each)),
        );
        assert.deepEqual(listed.sort(), legalMoves(position).filter(isTransfer).sort());
      }),
      SEEDED,
    );
  });

  it('is stuck exactly when a plain search of the transfers frees nothing', () => {
    const statuses = new Set();
    for (let number = 1; number <= 300; number++) {
      const { position } = randomGame(number, 40 + (number % 8) * 20);
      if (dealSource(position) !== undefined || onlyKingsLeft(position)) continue;
      statuses.add(statusOf(position));
      assert.equal(
        statusOf(position),
        fewestTransfers(position).size ? 'playing' : 'stuck',
        `game ${number}`,
      );
    }
    assert.equal(statuses.size, 2);
  });

  it('finds a shortest legal series for every card that can be freed, however the search is sliced', () => {
    let found = 0;
    for (let number = 1; number <= 150; number++) {
      const { position } = randomGame(number, 20 + (number % 5) * 10);
      const search = new SeriesSearch(position);
      while (!search.done) search.advance(3);
      const expected = [...fewestTransfers(position)].filter(([, transfers]) => transfers > 0);
      assert.deepEqual(
        search.found.map(({ pile, transfers }) => [pile, transfers.length]).sort(),
        expected.sort(),
      );
      for (const { transfers, play } of search.found) {
        assert.equal(replay(position, [...transfers, play]).refused, undefined);
        found++;
      }
    }
    assert.ok(found > 50);
  });
});

describe('game numbers', () => {
  for (const [number, piles] of Object.entries(JSON.parse(fixture('layouts.json')))) {
    it(`game ${number} keeps its layout`, () =>
      assert.deepEqual(pileCodes(numberedLayout(Number(number))), piles));
  }

  it('give distinct layouts of two whole decks', () => {
    const layouts = Array.from({ length: 300 }, (_, index) => numberedLayout(index + 1));
    assert.deepEqual(layouts.flatMap(miscountedRanks), []);
    assert.equal(new Set(layouts.map((layout) => pileCodes(layout).join())).size, 300);
  });

  it('run from 1 to 4,294,967,295', () => {
    assert.deepEqual(['1', ' 4294967295 '].map(parseGameNumber), [1, 4294967295]);
    assert.deepEqual(['0', '4294967296', '-1', '1.5', '1e3', '0x10', ''].filter(parseGameNumber), []);
  });
});
