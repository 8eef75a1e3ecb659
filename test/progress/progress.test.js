import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { levelNamed } from '../../src/features/levels/level-catalogue';
import { dailySetup } from '../../src/game/deals';
import { createGame } from '../../src/game/game';
import grades from '../../src/game/grades.json';
import { readSummary } from '../../src/progress/summary-format';
import { runRuleWords } from '../../webview/sheets/calendar-words';
import { beginGame, playUpTo, solveLevel, solvePuzzle, useClock, winGame } from '../game/playing';
import { MemoryFiles, failing } from '../support/memory-files';
import { eventually, openSession } from '../support/sessions';
import { memoryValue } from '../support/windows';
import { sync } from './machines';

const [EASY] = grades.easy;

async function figures(session) {
  const { played, won, wonWithHelp, streak, bestStreak } = await session.tally();
  return [played, won, wonWithHelp, streak, bestStreak];
}

/** All that tells a player of their progress. */
async function shown(session) {
  await session.act('home');
  const { campaign, today } = session.snapshot().home;
  await session.act('calendar');
  const { days, run, bestRun } = session.sheets.at(-1);
  const tallies = await session.act('statistics');
  const { levels, rating } = session.sheets.at(-1);
  const progress = await session.act('progress');
  const tiles = campaign.chapters[0].levels.slice(0, 2).map(({ state }) => state);
  return { tiles, today, days, run, bestRun, tallies, levels, rating, progress };
}

/** An empty folder of saves, and only what Settings Sync would bring. */
const reinstalled = ({ synced }) =>
  Object.assign(openSession({ synced: memoryValue(structuredClone(synced.value)) }), { timeZone: 'UTC' });

describe('progress', () => {
  const setClock = useClock();

  it('is all on show after an uninstall, though nobody looked at it before', async () => {
    setClock('2026-12-24T12:00Z');
    const session = Object.assign(openSession(), { timeZone: 'UTC' });
    await solveLevel(session, 1);
    await solveLevel(session, '2026-12-24');
    await solvePuzzle(session, 1);
    setClock('2026-12-25T12:00Z');
    await beginGame(session, EASY);
    await session.act('dailyGame');
    await playUpTo(session);
    await eventually(() => readSummary(session.synced.value).totals.games.get('2026-12-25')?.fate === 'won');
    const after = await shown(reinstalled(session));
    assert.deepEqual(after, await shown(session));
    assert.deepEqual(after.progress.levels, [{ number: 1, transfers: levelNamed(1).par }]);
    assert.deepEqual([after.tiles[0], after.run, after.today.game], ['star', 2, 'won']);
    assert.deepEqual([after.progress.puzzles.solved, after.tallies.at(-1).played], [1, 2]);
  });

  it('opens from a summary of format 1', async () => {
    setClock('2026-12-25T18:00Z');
    const value = JSON.parse(readFileSync('test/fixtures/summary/format-1.json', 'utf8'));
    const session = reinstalled({ synced: { value } });
    const { progress, days, run } = await shown(session);
    assert.deepEqual(progress, {
      levels: [
        { number: 1, transfers: 0 },
        { number: 2, transfers: 1 },
      ],
      puzzles: { tried: 1, solved: 1, rating: 1097 },
    });
    assert.deepEqual(days, [
      { date: '2026-12-01', level: { star: true, late: true }, game: undefined, keepsRun: false },
      { date: '2026-12-24', level: { star: true, late: false }, game: undefined, keepsRun: true },
      { date: '2026-12-25', level: undefined, game: { standing: 'helped', late: false }, keepsRun: true },
    ]);
    assert.deepEqual([run, await figures(session)], [2, [3, 1, 1, 2, 2]]);
  });

  it('opens from a summary of format 2, and from a backup that was made with it', async () => {
    const value = JSON.parse(readFileSync('test/fixtures/summary/format-2.json', 'utf8'));
    const restored = Object.assign(openSession(), { timeZone: 'UTC' });
    await restored.store.restore(readFileSync('test/fixtures/saves/backup-3/count-backup.json'));
    for (const session of [reinstalled({ synced: { value } }), restored]) {
      const { progress, days } = await shown(session);
      assert.deepEqual(
        [progress.levels.length, days.length, await figures(session)],
        [2, 1, [1, 1, 0, 1, 1]],
      );
      assert.equal((await session.tally('short')).played, 1);
    }
  });

  it('counts nothing twice when a backup is restored after an uninstall, and goes on from there', async () => {
    const session = openSession();
    await winGame(session, EASY);
    await beginGame(session, EASY);
    const backup = await session.store.backUp();
    await playUpTo(session);
    await session.tally();
    const later = reinstalled(session);
    await later.store.restore(backup);
    assert.deepEqual(await figures(later), [2, 2, 0, 2, 2]);
    await later.refresh();
    await playUpTo(later);
    await winGame(later, EASY);
    assert.deepEqual(await figures(later), [3, 3, 0, 3, 3]);
  });

  it('stays reset after an uninstall, until a backup from before the reset is restored', async () => {
    const session = openSession();
    await winGame(session, EASY);
    await solveLevel(session, 1);
    const backup = await session.store.backUp();
    await session.act('resetStatistics');
    const later = reinstalled(session);
    assert.deepEqual(await figures(later), [0, 0, 0, 0, 0]);
    assert.equal((await later.act('progress')).levels.length, 1);
    // Two machines know which came first only by their clocks.
    setClock(Date.now() + 60_000);
    for (const machine of [session, later]) {
      const before = JSON.stringify(machine.synced.value);
      await machine.store.restore(backup);
      await eventually(() => JSON.stringify(machine.synced.value) !== before);
      assert.deepEqual(await figures(reinstalled(machine)), [1, 1, 0, 1, 1]);
    }
  });

  it('is all in a backup that is made after an uninstall, which undoes a reset too', async () => {
    const session = Object.assign(openSession(), { timeZone: 'UTC' });
    await solveLevel(session, 1);
    await solveLevel(session, session.today);
    await solvePuzzle(session, 1);
    await winGame(session, EASY);
    const before = await shown(session);
    const later = reinstalled(session);
    const backup = await later.store.backUp();
    const empty = Object.assign(openSession(), { timeZone: 'UTC' });
    assert.equal((await empty.store.restore(backup)).progress, true);
    assert.equal((await empty.store.restore(backup)).progress, false);
    await later.act('resetStatistics');
    await later.store.restore(backup);
    const filesAlone = Object.assign(openSession({ files: empty.files.copy() }), { timeZone: 'UTC' });
    for (const each of [empty, later, filesAlone]) assert.deepEqual(await shown(each), before);
  });

  it('is not changed by playing a daily game again that was won before an uninstall', async () => {
    const session = openSession();
    await session.act('dailyGame');
    await playUpTo(session);
    await winGame(session, EASY);
    assert.deepEqual(await figures(session), [2, 2, 0, 2, 2]);
    const later = reinstalled(session);
    await later.act('dailyGame', session.today);
    await playUpTo(later, 3);
    await winGame(later, EASY);
    assert.deepEqual(await figures(later), [3, 3, 0, 3, 3]);
    await later.act('dailyGame', session.today);
    await later.games.countHelp(later.games.current.id, 'hints');
    await playUpTo(later);
    assert.deepEqual(await figures(later), [3, 3, 0, 3, 3]);
  });

  it('is reset whole on a full disk, and stays so once that is mended', async () => {
    const session = openSession();
    await winGame(session, EASY);
    const later = reinstalled(session);
    await winGame(later, EASY);
    later.files.fault = failing(['write'], 'ENOSPC');
    await later.act('resetStatistics');
    assert.deepEqual(
      await figures(openSession({ files: later.files.copy(), synced: later.synced })),
      [0, 0, 0, 0, 0],
    );
    later.files.fault = () => {};
    await later.refresh();
    assert.deepEqual(await figures(openSession({ files: later.files.copy() })), [0, 0, 0, 0, 0]);
  });

  it('comes back with a backup from before a reset by format 1', async () => {
    const files = MemoryFiles.from('test/fixtures/saves/format-1');
    const before = openSession({ files: files.copy() });
    files.put(`results/v1-reset-${Date.now() + 1e11}`, new Uint8Array());
    const session = openSession({ files });
    assert.equal((await session.tally()).played, 0);
    await session.store.restore(await before.store.backUp());
    assert.deepEqual(await figures(openSession({ files })), await figures(before));
  });

  it('shows a win that has just been restored, though the same day is on the table', async () => {
    const [there, here] = [openSession(), openSession()];
    for (const [session, count] of [
      [there, Infinity],
      [here, 3],
    ]) {
      await session.act('dailyGame', '2026-03-04');
      await playUpTo(session, count);
    }
    await here.store.restore(await there.store.backUp());
    await here.act('showResult', '2026-03-04');
    assert.equal(here.snapshot().panels.result.heading, 'Won unaided');
    await assert.rejects(here.act('showResult', '2026-02-30'), /not a date/);
  });

  it('deals no game for being looked at', async () => {
    const session = Object.assign(openSession(), { timeZone: 'UTC' });
    await shown(session);
    await session.act('resetStatistics');
    assert.deepEqual(await session.store.all(), []);
  });

  it('can be reset where only the summary holds it', async () => {
    const session = openSession();
    await winGame(session, EASY);
    await session.tally();
    const later = reinstalled(session);
    await later.act('resetStatistics');
    sync(session.synced, later.synced);
    assert.deepEqual(await figures(later), [0, 0, 0, 0, 0]);
  });

  it('is written back when the player returns to a window whose value Settings Sync has replaced', async () => {
    const [here, there] = [openSession(), openSession()];
    await solveLevel(here, 1);
    await solveLevel(there, 2);
    sync(there.synced, here.synced);
    here.setAttention({ visible: true, focused: true });
    assert.deepEqual(
      here.synced.value.levels.map(([number]) => number),
      [1, 2],
    );
  });

  it('says in the statistics that a newer summary is left alone', async () => {
    const session = openSession({ synced: memoryValue({ format: 9 }) });
    await winGame(session, EASY);
    assert.deepEqual(await figures(session), [1, 1, 0, 1, 1]);
    assert.deepEqual([session.sheets.at(-1).trouble, session.synced.value], ['newer', { format: 9 }]);
  });

  it('does not touch the summary until something asks', () => {
    const untouchable = { get: () => assert.fail('read'), set: () => assert.fail('written') };
    openSession({ synced: { ...untouchable, copy: untouchable } }).setAttention({
      visible: true,
      focused: true,
    });
  });
});

describe('the run of days', () => {
  const setClock = useClock();

  async function runOf(session) {
    await session.act('home');
    return session.snapshot().home.today.run;
  }

  // In New York, 8 March 2026 has 23 hours, and 1 November has 25.
  const AROUND_CHANGES = [
    ['2026-03-07T23:59-05:00', '2026-03-08T00:01-05:00', '2026-03-09T23:58-04:00', '2026-03-11T00:01-04:00'],
    ['2026-10-31T00:01-04:00', '2026-11-01T23:58-05:00', '2026-11-02T00:01-05:00', '2026-11-04T00:01-05:00'],
  ];
  for (const [first, second, third, afterGap] of AROUND_CHANGES) {
    it(`is kept by the level or the game, by the player’s calendar, from ${first.slice(0, 10)}`, async () => {
      const session = Object.assign(openSession(), { timeZone: 'America/New_York' });
      const winDaily = () => session.act('dailyGame').then(() => playUpTo(session));
      setClock(first);
      await solveLevel(session, first.slice(0, 10));
      setClock(second);
      assert.equal(await runOf(session), 1);
      await winDaily();
      await solveLevel(session, second.slice(0, 10));
      assert.equal(await runOf(session), 2);
      setClock(third);
      await winDaily();
      assert.equal(await runOf(session), 3);
      setClock(afterGap);
      assert.equal(await runOf(session), 0);
    });
  }

  it('is kept by a game that was opened with the clock a day ahead, or won a day early', async () => {
    setClock('2026-12-26T12:00Z');
    const session = Object.assign(openSession(), { timeZone: 'UTC' });
    await session.act('dailyGame', '2026-12-25');
    setClock('2026-12-25T12:00Z');
    await playUpTo(session);
    assert.equal(await runOf(session), 1);
    await session.games.replace('new', () => createGame(dailySetup('2026-12-26')));
    await playUpTo(session);
    assert.equal(await runOf(session), 1);
    setClock('2026-12-26T12:00Z');
    assert.equal(await runOf(session), 2);
  });

  it('says of yesterday’s game that it still counts, only if it was begun in time', async () => {
    setClock('2026-12-24T12:00Z');
    const session = Object.assign(openSession(), { timeZone: 'UTC' });
    await session.act('dailyGame');
    await playUpTo(session, 3);
    for (const [today, words] of [
      ['25', /this day counts/],
      ['26', /adds nothing/],
    ]) {
      setClock(`2026-12-${today}T12:00Z`);
      await session.act('calendar');
      assert.match(runRuleWords(session.sheets.at(-1).days[0]), words);
    }
  });

  it('counts yesterday’s game that was begun in time before a reinstall, as the calendar has promised', async () => {
    setClock('2026-12-24T12:00Z');
    const before = Object.assign(openSession(), { timeZone: 'UTC' });
    await before.act('dailyGame');
    await playUpTo(before, 3);
    await before.act('calendar');
    setClock('2026-12-25T12:00Z');
    const session = Object.assign(openSession({ synced: before.synced }), { timeZone: 'UTC' });
    await session.act('dailyGame', '2026-12-24');
    await playUpTo(session, Infinity);
    assert.equal(await runOf(session), 1);
  });

  it('gains nothing from a past day’s level', async () => {
    setClock('2026-12-25T12:00Z');
    const session = Object.assign(openSession(), { timeZone: 'UTC' });
    await solveLevel(session, '2026-12-24');
    await solveLevel(session, '2026-12-25');
    assert.equal(await runOf(session), 1);
    assert.equal(session.snapshot().home.today.level, 'star');
  });
});
