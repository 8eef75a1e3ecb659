import assert from 'node:assert/strict';
import { LEVEL_COUNT } from '../../src/features/levels/level-catalogue';
import puzzles from '../../src/features/puzzles/puzzles.json';
import { DAY_MS, addDays } from '../../src/game/dates';
import { calendarOf } from '../../src/progress/calendar';
import { SummaryKeeper } from '../../src/progress/summary-keeper';
import { useClock } from '../game/playing';
import { fixture } from '../support/games';
import { eventually, openSession } from '../support/sessions';
import { memoryValue } from '../support/windows';
import { Machine, bytesOf, range, sync } from './machines';

const START = Date.UTC(2026, 0, 1);
const dateOn = (day) => addDays('2026-01-01', day);
const wins = (count, name = 'g') => range(count).map((index) => ({ id: `${name}${index}`, win: 'won' }));

describe('once old games are folded', () => {
  it('a streak goes on across the fold, and missed days still count, after a reinstall', async () => {
    const machine = new Machine();
    await machine.play(wins(1500));
    machine.reinstall();
    await machine.play(
      [0, 1].map((day) => ({ id: `d${day}`, kind: 'daily', date: dateOn(day), win: 'won' })),
    );
    const { played, won, streak, bestUnaidedStreak } = await machine.elsewhere().tally();
    assert.deepEqual([played, won, streak, bestUnaidedStreak], [1502, 1502, 1502, 1502]);
  });

  it('the first Home shows the summary, and then what only the saves know', async () => {
    const machine = new Machine();
    await machine.play(wins(1500));
    const before = structuredClone(machine.synced.value);
    const { today } = openSession();
    await machine.play([{ id: 'd', kind: 'daily', date: today, win: 'won' }]);
    const session = openSession({ files: machine.files, synced: memoryValue(before) });
    machine.files.calls.length = 0;
    await session.act('home');
    assert.ok(!machine.files.calls.includes('list results'));
    await eventually(() => session.snapshot().home.today.game === 'won');
  });

  it('one game with the clock ten years ahead takes nothing from another machine', async () => {
    const [ahead, other] = [new Machine(), new Machine()];
    await ahead.play([{ id: 'early', at: Date.now() + 3653 * DAY_MS }, ...wins(1500)]);
    await other.play(wins(5, 'h'));
    sync(ahead.synced, other.synced);
    await other.play([{ id: 'last', win: 'helped' }]);
    sync(other.synced, ahead.synced);
    for (const machine of [ahead, other]) assert.deepEqual(await machine.counts(), [1507, 1505, 1]);
  });

  it('a loss that is heard of late ends a streak among the folded games', async () => {
    const [one, other] = [new Machine(), new Machine()];
    const hard = (games, at) =>
      games.map((game, index) => ({ ...game, kind: 'hard', at: at + 1000 * index }));
    const now = Date.now();
    await one.play([...hard([{ id: 'lost' }, ...wins(40, 'h')], now), ...wins(1500)]);
    await other.play(hard([{ id: 'late' }], now + 10_500));
    one.reinstall();
    assert.equal((await one.tally('hard')).streak, 40);
    sync(other.synced, one.synced);
    assert.equal((await one.tally('hard')).streak, 30);
  });

  it('a win that crossed another machine’s reset is cleared with its game', async () => {
    const [one, other] = [new Machine(), new Machine()];
    await one.play([{ id: 'left' }]);
    sync(one.synced, other.synced);
    await other.progress.reset();
    await one.play([{ id: 'left', isBegun: true, win: 'helped' }, ...wins(1500)]);
    sync(one.synced, other.synced);
    assert.deepEqual(await other.counts(), [1500, 1500, 0]);
  });

  it('a game that was won after a backup counts once when it is won again from there', async () => {
    const machine = new Machine();
    await machine.play([{ id: 'left' }]);
    const backup = await machine.store.backUp();
    const finished = { id: 'left', isBegun: true, win: 'won' };
    await machine.play([finished, ...wins(1500)]);
    machine.reinstall();
    await machine.store.restore(backup);
    await machine.play([finished]);
    assert.deepEqual(await machine.counts(), [1501, 1501, 0]);
  });

  it('ten years of ten games a day on two machines fit in 16 kB, with every result counted', async () => {
    const DAYS = 3653;
    const KINDS = ['daily', 'easy', 'medium', 'hard', 'shuffle', ...Array(5).fill('short')];
    const machines = [new Machine(), new Machine()];
    const all = new Set(range(puzzles.length).map((index) => index + 1));
    const best = { transfers: 12, star: true, tries: 14 };
    new SummaryKeeper(machines[0].synced).merge({
      levels: new Map(range(LEVEL_COUNT).map((index) => [index + 1, best])),
      levelDays: new Map(range(DAYS).map((day) => [dateOn(day), { ...best, late: false }])),
      puzzles: { tried: all, solved: all },
    });
    const games = range(10 * DAYS).map((index) => ({
      id: `g${index}`,
      kind: KINDS[index % 10],
      number: 1 + (index % 2999),
      date: index % 10 ? undefined : dateOn(index / 10),
      at: START + (index * DAY_MS) / 10,
      win: [undefined, 'helped', 'won'][index % 3],
    }));
    for (const half of [0, 1]) {
      for (const [index, machine] of machines.entries()) {
        await machine.play(
          games.slice(half * 5 * DAYS, (half + 1) * 5 * DAYS).filter((_, at) => at % 7 < 3 === !index),
        );
      }
      for (const [index, machine] of machines.entries()) {
        sync(machines[1 - index].synced, machine.synced);
        await machine.progress.read();
        assert.ok(bytesOf(machine.synced.value) < 16_000);
      }
    }
    const third = machines[1].elsewhere();
    for (const kind of ['all', 'short']) {
      const ofSize = games.filter((game) => (game.kind === 'short') === (kind === 'short'));
      const counts = ['won', 'helped'].map((each) => ofSize.filter(({ win }) => win === each).length);
      assert.deepEqual(await third.counts(kind), [ofSize.length, ...counts]);
    }
    const achieved = await third.progress.read();
    assert.deepEqual([calendarOf(achieved, dateOn(DAYS)).run, achieved.shortsSeen.size], [DAYS, 2999]);
  });
});

describe('a summary that format 1 had folded', () => {
  const setClock = useClock();
  // Version 3 wrote it on two machines, and showed these tallies.
  const { summary, tallies } = JSON.parse(fixture('summary/format-1-folded.json'));
  const pick = (all) => all.filter(({ kind }) => kind !== 'short');

  /** The games that were played on the first or the second. The first 30 were reset. */
  const gamesOf = (machine) =>
    range(1800)
      .flatMap((index) => (index >= 30 && index % 2 === machine ? index : []))
      .map((index) => ({
        id: `g${index}`,
        kind: ['easy', 'hard', 'daily'][index % 3],
        date: index % 3 === 2 ? dateOn((index - 2) / 3) : undefined,
        at: START + index * 28_800_000,
        win: [undefined, 'helped', 'won', 'won', 'won'][index % 5],
      }));

  it('opens whole, alone or beside the saves of either machine, and counts nothing twice afterwards', async () => {
    const machines = [undefined, 0, 1].map(() => new Machine());
    for (const [index, machine] of machines.entries()) {
      // Their orders were their times.
      setClock(0);
      if (index > 0) await machine.play(gamesOf(index - 1));
      setClock('2028-01-01');
      machine.synced = memoryValue(structuredClone(summary));
      machine.openWindow();
      assert.deepEqual(pick((await machine.progress.read()).tallies), tallies);
      assert.ok(bytesOf(machine.synced.value) < 16_000);
    }
    const [alone, first, second] = machines;
    await first.play(wins(1500, 'new'));
    for (const [from, to] of [
      [first, second],
      [second, alone],
      [alone, first],
    ]) {
      sync(from.synced, to.synced);
      const { played, won, wonWithHelp } = tallies.at(-1);
      assert.deepEqual(await to.counts(), [played + 1500, won + 1500, wonWithHelp]);
    }
  });
});
