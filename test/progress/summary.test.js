import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { LEVEL_COUNT } from '../../src/features/levels/level-catalogue';
import puzzles from '../../src/features/puzzles/puzzles.json';
import { DAY_MS, addDays } from '../../src/game/dates';
import { PLAYED_KINDS } from '../../src/game/statistics';
import { FATES, NO_GAMES, afterReset } from '../../src/summary/game-totals';
import { SummaryKeeper } from '../../src/summary/summary';
import { LAST_LEVEL, LAST_PUZZLE, readSummary, writeSummary } from '../../src/summary/summary-format';
import { EMPTY_SUMMARY, unionOf } from '../../src/summary/union';
import { SEEDED } from '../support/games';
import { memoryValue } from '../support/windows';
import { bytesOf, countIn, keeperOf, resultsOf, share, sync } from './machines';

const START = Date.UTC(2026, 0, 1);
const range = (length) => Array.from({ length }, (_, index) => index);
const dateOn = (day) => addDays('2026-01-01', day);
const json = (summary) => JSON.stringify(writeSummary(summary).stored);
const oneLevel = { levels: new Map([[1, { transfers: 0, star: true }]]) };

// Few keys, so that two summaries often disagree about one.
const mapOf = (key, value) =>
  fc.array(fc.tuple(key, fc.record(value)), { maxLength: 6 }).map((rows) => new Map(rows));
const flag = fc.boolean();
const date = fc.constantFrom(0, 1, 2, 18, 19, 20, 400).map(dateOn);
const numbers = fc.array(fc.integer({ min: 1, max: 9 })).map((list) => new Set(list));
const small = fc.nat(2);
const summaries = fc
  .record({
    levels: mapOf(fc.integer({ min: 1, max: 4 }), { transfers: small, star: flag }),
    levelDays: mapOf(date, { star: flag, late: flag }),
    gameDays: mapOf(date, { standing: fc.constantFrom('unfinished', 'helped', 'won'), late: flag }),
    puzzles: fc.record({
      tried: numbers,
      solved: numbers,
      rating: fc.option(
        fc.record({ value: small, deviation: small, volatility: small, tries: small, at: small }),
        { nil: undefined },
      ),
    }),
    games: fc.record({
      listed: mapOf(fc.constantFrom(20_500, 20_501, 2e6, 2e9), {
        kind: fc.constantFrom(...PLAYED_KINDS),
        fate: fc.constantFrom(...FATES),
        order: fc.nat(9),
        reset: small,
        cleared: flag,
      }),
      horizon: fc.constant(0),
      reset: small,
      older: fc.tuple(...NO_GAMES.older.map(() => fc.tuple(small, small, small))),
      bests: fc.tuple(
        ...NO_GAMES.bests.map(() => fc.record({ bestStreak: small, bestUnaidedStreak: small })),
      ),
    }),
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

  it('keeps each level at its best, every puzzle, and every day that was won in time', () =>
    holds((a, b) => {
      const union = unionOf(a, b);
      for (const { levels, puzzles: seen, levelDays, gameDays } of [a, b]) {
        for (const [number, { transfers, star }] of levels) {
          assert.ok(union.levels.get(number).transfers <= transfers && union.levels.get(number).star >= star);
        }
        for (const number of seen.solved) assert.ok(union.puzzles.solved.has(number));
        for (const number of seen.tried) assert.ok(union.puzzles.tried.has(number));
        assert.ok((union.puzzles.rating?.tries ?? 0) >= (seen.rating?.tries ?? 0));
        for (const [day, { late }] of levelDays) assert.ok(union.levelDays.get(day).late <= late);
        for (const [day, { standing, late }] of gameDays) {
          const kept = union.gameDays.get(day);
          assert.ok(standing === 'unfinished' || (kept.standing !== 'unfinished' && kept.late <= late));
        }
      }
    }));

  it('is read back as it was written', () =>
    holds((a) => {
      const read = unionOf(EMPTY_SUMMARY, readSummary(JSON.parse(json(a))));
      assert.deepEqual(structuredClone(read), structuredClone(a));
    }));
});

describe('the synced value', () => {
  const fixture = JSON.parse(readFileSync('test/fixtures/summary/format-1.json', 'utf8'));

  it('gets the union written back after another machine’s has replaced it, even between two runs', async () => {
    const [here, there] = [memoryValue(), memoryValue()];
    await keeperOf(here).merge(oneLevel);
    await keeperOf(there).merge({ levels: new Map([[2, { transfers: 3, star: false }]]) });
    sync(there, here);
    await keeperOf(here).merge({});
    assert.deepEqual(here.value.levels, [
      [1, 0, 1],
      [2, 3, 0],
    ]);
  });

  it('is not written again while nothing has changed', async () => {
    const synced = memoryValue(fixture);
    synced.set = () => assert.fail('written');
    await keeperOf(synced).merge({});
  });

  it('is left alone if it is damaged or newer, while this machine’s progress still counts', async () => {
    const damaged = [
      null,
      'text',
      7,
      [],
      {},
      { ...fixture, more: 1 },
      { ...fixture, days: { '2026-02-30': '1' } },
    ];
    for (const key of Object.keys(fixture)) damaged.push({ ...fixture, [key]: '?' });
    damaged.push({ ...fixture, games: [[0, false, 'abcdefz1']] }, { ...fixture, older: [] });
    damaged.push({ ...fixture, games: [[0, false, 'abcdef0zzzzzzzzzzz']] });
    const cases = [...damaged.map((value) => [value, 'damaged']), [{ format: 2, anything: [] }, 'newer']];
    for (const [value, trouble] of cases) {
      const synced = memoryValue(structuredClone(value));
      const keeper = keeperOf(synced);
      const { levels } = await keeper.merge(oneLevel);
      assert.deepEqual([synced.value, keeper.trouble, levels], [value, trouble, oneLevel.levels]);
      assert.deepEqual((await keeperOf(synced).merge({})).levels, oneLevel.levels);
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
    await keeper.merge({});
    assert.deepEqual(synced.value.levels, [[1, 0, 1]]);
  });

  it('never gets what could not be read back, and goes on afterwards', async () => {
    const synced = memoryValue();
    const keeper = keeperOf(synced);
    const rating = { value: NaN, deviation: 1, volatility: 1, tries: 1, at: 1 };
    await assert.rejects(keeper.merge({ puzzles: { tried: new Set(), solved: new Set(), rating } }));
    assert.equal(synced.value, undefined);
    await keeper.merge(oneLevel);
    assert.deepEqual(synced.value.levels, [[1, 0, 1]]);
  });

  it('keeps another machine’s games that a reset did not know of', () => {
    const [here, there] = [memoryValue(), memoryValue()];
    const keeper = keeperOf(here);
    share(keeper, resultsOf({ game: 'mine', order: START, win: 'won' }));
    sync(here, there);
    share(keeperOf(there), resultsOf({ game: 'theirs', order: START + 5, win: 'helped' }));
    keeper.update((known) => ({ ...known, games: afterReset(known.games, START + 9) }));
    sync(there, here);
    assert.deepEqual(share(keeper, []), [1, 0, 1]);
  });
});

describe('the summary’s size', () => {
  const rating = { value: 1234.5678901234567, deviation: 61.23456789012345, volatility: 0.05999912345678901 };

  function fullProgress(days, levelCount, puzzleCount) {
    const all = new Set(range(puzzleCount).map((index) => index + 1));
    return {
      levels: new Map(range(levelCount).map((index) => [index + 1, { transfers: 1e9, star: true }])),
      levelDays: new Map(days.map((day) => [dateOn(day), { star: day % 2 === 0, late: day % 7 === 0 }])),
      gameDays: new Map(
        days.map((day) => [dateOn(day), { standing: day % 3 ? 'won' : 'helped', late: false }]),
      ),
      puzzles: { tried: all, solved: all, rating: { ...rating, tries: 99_999, at: START } },
    };
  }

  it('has room for every level and puzzle', () => {
    assert.ok(LEVEL_COUNT <= LAST_LEVEL && puzzles.length <= LAST_PUZZLE);
  });

  it('stays under 16 kB after ten years of daily play on two machines, with every result counted', async () => {
    const DAYS = 3653;
    const machines = [0, 1].map(() => ({ synced: memoryValue(), results: [] }));
    const progress = fullProgress(range(DAYS), LEVEL_COUNT, puzzles.length);
    await keeperOf(machines[0].synced).merge(progress);
    for (const day of range(DAYS)) {
      const { results } = machines[day % 2];
      const order = START + day * DAY_MS + ((day * 7919) % 40_000) * 1000;
      results.push(...resultsOf({ game: `d${day}`, kind: 'daily', date: dateOn(day), order, win: 'won' }));
      results.push(
        ...resultsOf({ game: `g${day}`, order: order + 900_001, win: [undefined, 'helped'][day % 3] }),
      );
      if (day % 250 > 0 && day < DAYS - 1) continue;
      for (const [index, machine] of machines.entries()) {
        share(keeperOf(machine.synced), machine.results);
        sync(machine.synced, machines[1 - index].synced);
        assert.ok(bytesOf(machine.synced.value) < 16_000);
      }
    }
    const reinstalled = keeperOf(memoryValue(machines[0].synced.value));
    const total = countIn(machines.flatMap(({ results }) => results));
    assert.deepEqual(share(reinstalled, []), total);
    assert.deepEqual(share(reinstalled, machines[1].results), total);
    const { levelDays, gameDays, games } = await reinstalled.merge({});
    assert.deepEqual([levelDays, gameDays], [progress.levelDays, progress.gameDays]);
    assert.ok(games.listed.size >= 600, `${games.listed.size} games are listed`);
  });

  it('stays under 16 kB whatever it is given, and keeps the latest days', async () => {
    const listed = new Map(
      range(3000).map((index) => {
        const game = { kind: 'hard', fate: 'won', order: index * 2e12, reset: 8e15 + index, cleared: false };
        return [2e6 + index, game];
      }),
    );
    const MOST = Number.MAX_SAFE_INTEGER - 9999;
    const older = NO_GAMES.older.map(() => [MOST, MOST, MOST]);
    const bests = NO_GAMES.bests.map(() => ({ bestStreak: MOST, bestUnaidedStreak: MOST }));
    for (const days of [
      range(9000),
      range(2000).map((day) => day * 18),
      range(2000).map((day) => day * 17),
    ]) {
      const synced = memoryValue();
      const games = { ...NO_GAMES, listed, older, bests };
      await keeperOf(synced).merge({ ...fullProgress(days, 999, 9999), games });
      assert.ok(bytesOf(synced.value) < 16_000);
      assert.ok(readSummary(synced.value).levelDays.has(dateOn(days.at(-1))));
    }
  });

  it('counts no game twice once the oldest are folded, though two machines hold the same ones', () => {
    const game = (index, order) =>
      resultsOf({
        game: `g${order}`,
        kind: 'daily',
        date: dateOn(index),
        order,
        win: index % 2 ? 'won' : 'helped',
      });
    const inTime = range(1600).flatMap((index) => game(index, START + index * DAY_MS));
    const yearsLate = range(1600).flatMap((index) => game(index, START + (2000 + index) * DAY_MS));
    const keeper = keeperOf();
    assert.deepEqual(share(keeper, inTime), [1600, 800, 800]);
    assert.ok(keeper.update((known) => known).games.horizon > 0);
    assert.deepEqual(share(keeper, yearsLate), [1600, 800, 800]);
    assert.deepEqual(share(keeper, inTime.slice(0, 200)), [1600, 800, 800]);
    assert.deepEqual(share(keeper, []), [1600, 800, 800]);
  });
});
