import assert from 'node:assert/strict';
import fc from 'fast-check';
import { LEVEL_COUNT } from '../../src/features/levels/level-catalogue';
import puzzles from '../../src/features/puzzles/puzzles.json';
import { addDays } from '../../src/game/dates';
import { SHORT_COUNT } from '../../src/game/short-games';
import { FATES, ledgerOf } from '../../src/progress/ledger';
import { EMPTY_SUMMARY, unionOf } from '../../src/progress/summary';
import {
  LAST_LEVEL,
  LAST_PUZZLE,
  LAST_SHORT_GAME,
  readSummary,
  writeInFull,
} from '../../src/progress/summary-format';
import { SummaryKeeper } from '../../src/progress/summary-keeper';
import { SEEDED, fixture } from '../support/games';
import { memoryValue } from '../support/windows';
import { bytesOf, range, sync } from './machines';

const dateOn = (day) => addDays('2026-01-01', day);
const json = (summary) => JSON.stringify(writeInFull(summary));
const keeperOf = (synced) => new SummaryKeeper(synced, assert.ifError);
const oneLevel = { levels: new Map([[1, { transfers: 0, star: true }]]) };
const totalsOf = (games, lanes) => ({ ...EMPTY_SUMMARY.totals, ...ledgerOf(games, lanes) });
const listed = (game) => ({
  lane: game.kind,
  order: 1,
  fate: 'won',
  flips: 0,
  again: 0,
  apart: false,
  ...game,
});

// Few keys, so that two summaries often disagree about one.
const mapOf = (key, value) =>
  fc.array(fc.tuple(key, fc.record(value)), { maxLength: 6 }).map((rows) => new Map(rows));
const flag = fc.boolean();
const date = fc.constantFrom(0, 1, 2, 24, 25, 26, 400).map(dateOn);
const numbers = fc.array(fc.integer({ min: 1, max: 9 })).map((list) => new Set(list));
const small = fc.nat(2);
const progressing = { order: small, flips: small, again: small, fate: fc.constantFrom(...FATES.slice(0, 3)) };
const game = fc.oneof(
  fc.record({ ...progressing, kind: fc.constant('daily'), tag: date, late: flag }),
  fc.record({ ...progressing, kind: fc.constant('easy'), tag: fc.constant('abcdef'), apart: flag }),
);
const summaries = fc
  .record({
    levels: mapOf(fc.integer({ min: 1, max: 4 }), { transfers: small, star: flag, tries: small }),
    levelDays: mapOf(date, { transfers: small, star: flag, late: flag }),
    puzzles: fc.record({
      tried: numbers,
      solved: numbers,
      rating: fc.option(
        fc.record({ value: small, deviation: small, volatility: small, tries: small, at: small }),
        { nil: undefined },
      ),
    }),
    shortsSeen: numbers,
    totals: fc.array(game.map(listed), { maxLength: 6 }).map((games) => totalsOf(games)),
  })
  .map((summary) => unionOf(EMPTY_SUMMARY, summary));

describe('the union of summaries', () => {
  const holds = (check) =>
    fc.assert(fc.property(summaries, summaries, summaries, check), { ...SEEDED, numRuns: 150 });

  it('is the same in any order and grouping, and gains nothing from a repeat', () =>
    holds((a, b, c) => {
      assert.equal(json(unionOf(a, b)), json(unionOf(b, a)));
      assert.equal(json(unionOf(unionOf(a, b), c)), json(unionOf(a, unionOf(b, c))));
      assert.equal(json(unionOf(unionOf(a, b), a)), json(unionOf(a, b)));
    }));

  it('keeps every star, every puzzle, and every day that was won in time, through being written and read', () =>
    holds((a, b) => {
      const union = readSummary(JSON.parse(json(unionOf(a, b))));
      assert.equal(json(union), json(unionOf(a, b)));
      for (const { levels, puzzles: seen, levelDays, totals } of [a, b]) {
        for (const [number, { star }] of levels) assert.ok(union.levels.get(number).star >= star);
        for (const number of seen.solved) assert.ok(union.puzzles.solved.has(number));
        for (const number of seen.tried) assert.ok(union.puzzles.tried.has(number));
        assert.ok((union.puzzles.rating?.tries ?? 0) >= (seen.rating?.tries ?? 0));
        for (const [day, { late }] of levelDays) assert.ok(union.levelDays.get(day).late <= late);
        for (const [key, { kind, fate, late }] of totals.games) {
          const kept = union.totals.games.get(key);
          assert.ok(
            fate === 'unfinished' || (kept.fate !== 'unfinished' && (kind !== 'daily' || kept.late <= late)),
          );
        }
      }
    }));
});

describe('the synced value', () => {
  const [older, value] = [1, 2].map((format) => JSON.parse(fixture(`summary/format-${format}.json`)));

  it('gets the union written back after another machine’s has replaced it, even between two runs', () => {
    const [here, there] = [memoryValue(), memoryValue()];
    keeperOf(here).merge(oneLevel);
    keeperOf(there).merge({ levels: new Map([[2, { transfers: 3, star: false, tries: 4 }]]) });
    sync(there, here);
    keeperOf(here).merge();
    assert.deepEqual(here.value.levels, [
      [1, 0, 1, 0],
      [2, 3, 0, 4],
    ]);
  });

  it('is not written again while nothing has changed', () => {
    const synced = memoryValue(value);
    synced.set = () => assert.fail('written');
    assert.equal(keeperOf(synced).merge().levels.size, 2);
  });

  it('is left alone if it is damaged or newer, while this machine’s progress still counts', () => {
    const damaged = [null, 'text', 7, [], {}, { ...older, days: { '2026-02-30': '1' } }];
    for (const each of [older, value]) {
      damaged.push(...[...Object.keys(each), 'more'].map((key) => ({ ...each, [key]: '?' })));
    }
    damaged.push(
      { ...older, games: [[0, false, 'abcdefz1']] },
      { ...older, games: [[0, false, 'abcdef0zzzzzzzzzzz']] },
    );
    damaged.push(
      { ...value, games: { easy: 'abcdef.91' } },
      { ...value, marks: { odd: [] } },
      { ...value, streaks: [] },
    );
    const cases = [...damaged.map((each) => [each, 'damaged']), [{ format: 3, anything: [] }, 'newer']];
    for (const [given, trouble] of cases) {
      const synced = memoryValue(structuredClone(given));
      const keeper = keeperOf(synced);
      const { levels } = keeper.merge(oneLevel);
      assert.deepEqual([synced.value, keeper.trouble, levels], [given, trouble, oneLevel.levels]);
      assert.deepEqual(keeperOf(synced).merge().levels, oneLevel.levels);
    }
  });

  it('reports a write that fails, and tries again at the next merge', async () => {
    const synced = memoryValue();
    const { set } = synced;
    const faults = [];
    const keeper = new SummaryKeeper(synced, (error) => faults.push(error.message));
    synced.set = () => Promise.reject(new Error('full'));
    await keeper.merge(oneLevel);
    assert.deepEqual(faults, ['full']);
    synced.set = set;
    keeper.merge();
    assert.deepEqual(synced.value.levels, [[1, 0, 1, 0]]);
  });

  it('never gets what could not be read back, and goes on afterwards', () => {
    const synced = memoryValue();
    const keeper = keeperOf(synced);
    const rating = { value: NaN, deviation: 1, volatility: 1, tries: 1, at: 1 };
    assert.throws(() => keeper.merge({ puzzles: { tried: new Set(), solved: new Set(), rating } }));
    assert.equal(synced.value, undefined);
    keeper.merge(oneLevel);
    assert.deepEqual(synced.value.levels, [[1, 0, 1, 0]]);
  });

  it('has room for every level, puzzle and short game', () => {
    assert.ok(LEVEL_COUNT <= LAST_LEVEL && puzzles.length <= LAST_PUZZLE && SHORT_COUNT <= LAST_SHORT_GAME);
  });

  it('stays under 16 kB whatever it is given, and keeps the latest days, while its copy loses no lane', () => {
    const all = new Set(range(9999).map((index) => index + 1));
    const best = { transfers: 1e9, star: true, tries: 1e9 };
    const games = range(1000).map((index) =>
      listed({ kind: 'hard', lane: `hard f${index}`, tag: 'abcdef', order: index * 2e12 }),
    );
    for (const days of [
      range(9000),
      range(2000).map((day) => day * 23),
      range(2000).map((day) => day * 24),
    ]) {
      const synced = memoryValue();
      keeperOf(synced).merge({
        levels: new Map([...all].map((number) => [number, best])),
        levelDays: new Map(days.map((day) => [dateOn(day), { ...best, late: false }])),
        puzzles: { tried: all, solved: all },
        shortsSeen: all,
        totals: totalsOf(games),
      });
      assert.ok(bytesOf(synced.value) < 16_000);
      assert.ok(readSummary(synced.value).levelDays.has(dateOn(days.at(-1))));
      const { marks, games: lists } = synced.copy.value;
      assert.equal(Object.keys({ ...marks, ...lists }).length, games.length);
    }
  });
});
