import assert from 'node:assert/strict';
import { PLACES } from '../../src/engine/notation';
import { boxOf, cornerAt, geometryFor } from '../../webview/geometry';
import { symbolOf } from '../../webview/keys';
import { dropTarget } from '../../webview/pointer';

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe('the table’s geometry', () => {
  it('keeps places apart, inside the width and around their cards, with every rank showing, at any size', () => {
    for (let width = 188; width <= 2000; width += 37) {
      for (const [height, longest] of [150, 260, 420, 570, 800, 1400].flatMap((each) => [
        [each, 12],
        [each, 22],
      ])) {
        const geometry = geometryFor(width, height, longest);
        const boxes = PLACES.map((place) => boxOf(geometry, place));
        const label = `${width} × ${height}, ${longest} cards`;
        assert.ok(geometry.strip >= 13 && geometry.cardWidth >= 20, label);
        boxes.forEach((box, index) => {
          const last = cornerAt(geometry, PLACES[index], (index < 8 ? longest - 1 : 12) * geometry.strip);
          assert.ok(box.x >= 0 && box.x + box.width <= width && box.y + box.height <= geometry.height, label);
          assert.ok(
            last.x >= box.x &&
              last.x + geometry.cardWidth <= box.x + box.width &&
              last.y + geometry.cardHeight <= box.y + box.height,
            label,
          );
          assert.ok(
            boxes.slice(index + 1).every((other) => !overlap(box, other)),
            label,
          );
        });
      }
    }
  });

  it('fits a laptop’s side bar, with the same cards however long the piles grow', () => {
    const all = [12, 15, 18].map((longest) => geometryFor(299, 570, longest));
    assert.ok(all.every(({ height, cardWidth }) => height <= 570 && cardWidth === all[0].cardWidth));
  });

  it('puts the columns above the piles, and beside them only in a low, wide panel', () => {
    const isAbove = (width, height) => geometryFor(width, height, 12).piles.y > 100;
    assert.deepEqual(
      [isAbove(299, 300), isAbove(600, 570), isAbove(1100, 640), isAbove(900, 240)],
      [true, true, true, false],
    );
  });

  it('drops a card on a column that takes it, even from a little way off', () => {
    const geometry = geometryFor(299, 570, 12);
    const edgeOfC = { x: boxOf(geometry, 'c').x + 8, y: 100 };
    assert.equal(dropTarget(geometry, { name: '1', targets: ['b'] }, edgeOfC), 'b');
    assert.equal(dropTarget(geometry, { name: '1', targets: ['h'] }, edgeOfC), 'c');
    assert.equal(dropTarget(geometry, { name: 'c', targets: ['b'] }, edgeOfC), undefined);
    assert.equal(dropTarget(geometry, { name: '1', targets: ['b'] }, { ...edgeOfC, y: 500 }), undefined);
  });
});

describe('the board’s keys', () => {
  const CASES = [
    ['QWERTY', 'B', 'KeyB', 'b'],
    ['Cyrillic', 'и', 'KeyB', 'b'],
    ['AZERTY', 'a', 'KeyQ', 'a'],
    ['AZERTY digit', '"', 'Digit3', '3'],
    ['Dvorak stop', '.', 'KeyE', undefined],
    ['number pad', '3', 'Numpad3', '3'],
  ];
  for (const [layout, key, code, symbol] of CASES)
    it(`${layout}: ${key} is ${symbol}`, () =>
      assert.equal(symbolOf({ key, code, shiftKey: false }), symbol));
});
