import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { startOf } from '../../src/features/levels/level';
import { LEVEL_COUNT, dailyLevel, numberedLevel } from '../../src/features/levels/level-catalogue';
import { bestLine } from '../../src/features/levels/level-search';
import { addDays } from '../../src/game/dates';
import { after, fewestTransfers, positionsOf } from './search-plain';

const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export const campaign = Array.from({ length: LEVEL_COUNT }, (_, index) => numberedLevel(index + 1));
export const [firstBook, secondBook] = [campaign.slice(0, 80), campaign.slice(80)];
export const dailyLevels = Array.from({ length: 261 * 7 }, (_, day) =>
  dailyLevel(addDays('2026-01-01', day)),
);

export function fingerprint(levels) {
  const facts = levels.map(({ number, date, columns, piles, deals, par }) => [
    number ?? date,
    columns,
    piles,
    deals,
    par,
  ]);
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16);
}

/** The same for boards that differ only in the order of columns and piles, or in a factor on every rank. */
export function shapeOf({ columns, piles }) {
  const spellings = RANKS.map((factor) => [
    columns.map(({ base, length }) => `${(base * factor) % 13}:${length}`).sort(),
    piles.map((pile) => pile.map((rank) => (rank * factor) % 13).join('-')).sort(),
  ]);
  return spellings.map(String).sort()[0];
}

/** Checks a level's limits, its par, and that all which its best line needs is on show. Gives its start. */
export function checkLevel(level) {
  const { columns, piles, par } = level;
  const name = `level ${level.number ?? level.date}`;
  assert.ok(columns.length >= 2 && columns.length <= 6, name);
  assert.ok(piles.length >= 2 && piles.length <= 5 && piles.flat().length <= 16, name);
  assert.ok(
    columns.every(({ length }) => 12 - length <= 6),
    name,
  );
  const lacked = columns.flatMap(({ base, length }) => RANKS.slice(length).map((nth) => (base * nth) % 13));
  assert.deepEqual(piles.flat().sort(), lacked.sort(), name);

  const [start] = positionsOf(level);
  assert.equal(fewestTransfers(start), par, name);

  let position = start;
  let transfers = 0;
  for (const move of bestLine(startOf(level))) {
    transfers += Number(position.transfers.has(move));
    position = after(position, move);
    assert.ok(
      position.table.lengths.every((length, index) => columns[index].length - length <= 5),
      name,
    );
  }
  assert.deepEqual([position.cards, transfers], [0, par], name);
  return start;
}
