import assert from 'node:assert/strict';
import { COLUMNS, PLACES } from '../../src/engine/notation';
import { dropTarget, geometryFor, laneOf } from '../../webview/table/geometry';
import { rowAt, spreadColumn, spreadPile } from '../../webview/table/spread';

const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

const gameShape = (deepest) => ({
  columns: 8,
  piles: 8,
  isHanging: false,
  wanted: { covered: 3, later: 3, buried: 12 },
  welcome: { covered: 4, later: 6, buried: 13 },
  least: { covered: 0, later: 0, buried: 0 },
  deepest,
});
const fit = (width, height, mostBuried = 11) =>
  geometryFor({ width, usualHeight: height, height }, gameShape(mostBuried));
const bottomOf = (bands) => Math.max(...bands.map(({ top, height }) => top + height));
const heightOf = ({ columns, piles }) => Math.max(columns.y + columns.height, piles.y + piles.height);
const faceUp = (count) => Array(count).fill('faceUp');

function forEverySize(check) {
  for (let width = 188; width <= 2000; width += 37) {
    for (const height of [120, 135, 150, 200, 260, 420, 570, 800, 1400]) {
      for (const mostBuried of [11, 21]) {
        const label = `${width} × ${height}, ${mostBuried} buried`;
        check({ geometry: fit(width, height, mostBuried), width, height, mostBuried, label });
      }
    }
  }
}

describe('the table’s geometry', () => {
  it('keeps the places apart and inside the table, with readable cards, at any size', () => {
    forEverySize(({ geometry, width, height, label }) => {
      const lanes = PLACES.map((place) => laneOf(geometry, place));
      assert.ok(geometry.pileStrip >= 13 && geometry.cardWidth >= 20 && heightOf(geometry) <= height, label);
      for (const [index, lane] of lanes.entries()) {
        assert.ok(
          lane.x >= 0 && lane.x + lane.width <= width && lane.y + lane.height <= heightOf(geometry),
          label,
        );
        assert.ok(!lanes.slice(index + 1).some((other) => overlap(lane, other)), label);
      }
    });
  });

  it('shows each column’s last card and its need inside its lane, whatever gives way', () => {
    forEverySize(({ geometry, label }) => {
      const lane = laneOf(geometry, 'h');
      for (let count = 1; count <= 13; count++) {
        const { x, cards, needs } = spreadColumn(geometry, 'h', faceUp(count));
        assert.ok(x >= lane.x && x + geometry.cardWidth <= lane.x + lane.width, label);
        assert.ok(bottomOf([...cards, ...needs]) <= lane.y + lane.height, label);
        assert.equal(cards.at(-1).height, geometry.cardHeight, label);
        assert.equal(needs[0].height, geometry.needHeight, label);
      }
    });
  });

  it('shows each pile’s top card inside its lane, and lets only the deepest cards give way', () => {
    forEverySize(({ geometry, mostBuried, label }) => {
      const lane = laneOf(geometry, '8');
      const { cards } = spreadPile(geometry, '8', faceUp(mostBuried + 1));
      assert.ok(bottomOf(cards) <= lane.y + lane.height, label);
      assert.equal(cards.at(-1).height, geometry.cardHeight, label);
      const firstShown = cards.findIndex(({ squeezed }) => !squeezed);
      assert.ok(
        cards.slice(firstShown).every(({ height }) => height >= 13),
        label,
      );
    });
  });

  it('shows a lit card however deep it lies, and lets others give way for it', () => {
    const { cards } = spreadPile(fit(299, 250), '1', ['lit', ...faceUp(17)]);
    assert.deepEqual(
      cards.slice(0, 2).map(({ squeezed }) => squeezed),
      [false, true],
    );
  });

  it('shows every rank in a laptop’s side bar, with the same cards however long the piles grow', () => {
    for (const mostBuried of [11, 14, 17]) {
      const geometry = fit(299, 570, mostBuried);
      assert.equal(geometry.cardWidth, fit(299, 570).cardWidth);
      assert.deepEqual(geometry.rows, fit(299, 570).rows);
      assert.ok(!spreadPile(geometry, '1', faceUp(mostBuried + 1)).cards.some(({ squeezed }) => squeezed));
    }
  });

  it('spends spare height on more needs and taller strips', () => {
    const [low, tall] = [fit(299, 405), fit(299, 640)];
    assert.deepEqual([low.rows.later, tall.rows.later], [3, 6]);
    assert.ok(low.strip === 13 && tall.strip >= 19);
  });

  it('shows every card of a long pile in a low panel, and finds each under the pointer', () => {
    const geometry = fit(520, 200, 15);
    const spread = spreadPile(geometry, '3', faceUp(16));
    assert.ok(bottomOf(spread.cards) <= 200);
    for (const [index, { top, height, inset = 0, squeezed }] of spread.cards.entries()) {
      assert.ok(!squeezed && height >= 13);
      assert.equal(rowAt(geometry, spread, { x: spread.x + inset + 2, y: top + height / 2 }), index);
    }
  });

  it('moves no column and no top card for a long message', () => {
    const usual = fit(299, 500);
    const crowded = geometryFor({ width: 299, usualHeight: 500, height: 400 }, gameShape(11));
    assert.deepEqual(crowded.columns, usual.columns);
    assert.equal(crowded.piles.y, usual.piles.y);
    assert.ok(heightOf(crowded) <= 400);
  });

  it('puts the columns above the piles, and beside them only in a low, wide panel', () => {
    const isAbove = (width, height) => !fit(width, height).isBeside;
    assert.deepEqual(
      [isAbove(299, 300), isAbove(600, 570), isAbove(1100, 640), isAbove(900, 240)],
      [true, true, true, false],
    );
  });
});

describe('a dropped card', () => {
  const geometry = fit(299, 570);
  const edgeOfC = { x: laneOf(geometry, 'c').x + 8, y: 100 };

  it('lands on a column that takes it, even from a little way off', () => {
    assert.equal(dropTarget(geometry, COLUMNS, { name: '1', targets: ['b'] }, edgeOfC), 'b');
    assert.equal(dropTarget(geometry, COLUMNS, { name: '1', targets: ['h'] }, edgeOfC), 'c');
    assert.equal(dropTarget(geometry, COLUMNS, { name: 'c', targets: ['b'] }, edgeOfC), undefined);
  });

  it('lands nowhere over the piles, their numbers included, or off the table', () => {
    const anywhere = { name: '1', targets: COLUMNS };
    for (const y of [-10, geometry.piles.y, 500])
      assert.equal(dropTarget(geometry, COLUMNS, anywhere, { ...edgeOfC, y }), undefined);
    const sideBySide = fit(500, 221);
    assert.equal(dropTarget(sideBySide, COLUMNS, anywhere, { x: sideBySide.piles.x, y: 5 }), undefined);
  });
});
