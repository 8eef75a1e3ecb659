import assert from 'node:assert/strict';
import { rankInColumn } from '../../src/engine/cards';
import { Line } from '../../src/engine/line';
import { loansOf } from '../../src/engine/loans';

/** Column a ends on a 6, which b and c need. Then b needs an 8, and c a 9. */
function start() {
  let id = 0;
  const cards = (ranks) => ranks.map((rank) => ({ rank, suit: 'S', id: id++ }));
  const column = (base, length) => cards(Array.from({ length }, (_, index) => rankInColumn(base, index + 1)));
  return {
    columns: [column(1, 6), column(2, 2), column(3, 1), column(9, 1)],
    piles: [cards([6, 7]), cards([8])],
    lastDealUsed: false,
    small: { deals: false },
  };
}

/** Steps are parted by spaces, and a step's moves by commas. */
function lineOf(text) {
  const steps = text.split(' ').map((step) => step.split(','));
  const line = Line.from(start(), steps);
  assert.equal(line.steps.length, steps.length, 'every step is legal');
  return line;
}

function loansAfter(text) {
  const { positions, position } = lineOf(text);
  const { owed, repaid } = loansOf(positions);
  const isRepaid = (column) => column.some(({ id }) => repaid.includes(id));
  return [owed.join(''), [...'abcd'].filter((_, index) => isRepaid(position.columns[index])).join('')];
}

describe('loans', () => {
  for (const [title, moves, owed, repaid = ''] of [
    ['a play is no loan', '1b', '0000'],
    ['a column that gives up its card is owed it', 'ab', '1000'],
    ['it can be owed several', 'ab ad', '2000'],
    ['a card that is passed on is still owed only to its lender', 'ab bc', '1000'],
    ['a card that is given back pays the loan, and starts none', 'ab ba', '0000', 'a'],
    ['any card of that rank pays it', 'ab 1a', '0000', 'a'],
    ['the deepest is paid first', 'ab ad da', '1000', 'a'],
    ['a repayment is news for one step', 'ab 1a 1a', '0000'],
    ['a loan stands while the borrower plays on', 'ab,2b', '1000'],
    ['once the loan is paid, the card is the borrower’s own to lend', 'ab 1a bc', '0100'],
  ])
    it(title, () => assert.deepEqual(loansAfter(moves), [owed, repaid]));

  it('belong to the line: one that starts at the same position owes nothing', () => {
    const { positions } = lineOf('ab 2b');
    assert.deepEqual(loansOf(positions).owed, [1, 0, 0, 0]);
    assert.deepEqual(loansOf(positions.slice(1)).owed, [0, 0, 0, 0]);
    assert.deepEqual(loansOf(positions.slice(0, 1)), { owed: [0, 0, 0, 0], repaid: [] });
  });

  it('look only at the newest steps of a long line that is known', () => {
    const { positions } = lineOf(`${'ab ba '.repeat(2000)}ab`);
    loansOf(positions.slice(0, -1));
    const read = new Set();
    const watched = new Proxy(positions, { get: (all, key) => read.add(key) && all[key] });
    assert.deepEqual(loansOf(watched).owed, [1, 0, 0, 0]);
    assert.ok(read.size < 10, `${read.size} positions were read`);
  });
});
