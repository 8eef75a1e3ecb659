// The one property of progress: what is shown equals what a plain list of all that happened would give.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DAY_MS, addDays } from '../../src/game/dates';
import { TALLY_KINDS } from '../../src/progress/tallies';
import { SEEDED } from '../support/games';
import { Machine, bytesOf, range, sync } from './machines';

const START = Date.UTC(2027, 0, 1);
const FATES = [undefined, 'helped', 'won'];
const KINDS = ['short', 'easy', 'short', 'medium', 'easy', 'hard', 'easy'];

/** Everything that a machine has heard of, with nothing folded. A game's `flips` are odd while it is cleared. */
class List {
  games = new Map();
  levels = new Map();

  learn(other, { isRestore } = {}) {
    for (const [id, theirs] of other.games) this.note(id, theirs, isRestore);
    for (const [level, transfers] of other.levels) this.solve(level, transfers);
    return this;
  }

  note(id, theirs, isRestore) {
    const ours = this.games.get(id) ?? theirs;
    let flips = Math.max(ours.flips, theirs.flips);
    if (isRestore && theirs.flips % 2 === 0) flips += flips % 2;
    const win = FATES[Math.max(FATES.indexOf(ours.win), FATES.indexOf(theirs.win))];
    this.games.set(id, {
      ...ours,
      win,
      flips,
      order: Math.min(ours.order, theirs.order),
      again: Math.max(ours.again ?? 0, theirs.again ?? 0),
    });
  }

  solve(level, transfers) {
    this.levels.set(level, Math.min(transfers, this.levels.get(level) ?? Infinity));
  }

  reset() {
    for (const [id, game] of this.games) this.games.set(id, { ...game, flips: game.flips | 1 });
  }

  tally(kind) {
    const ofSize = [...this.games.values()]
      .filter((game) => game.flips % 2 === 0 && (game.kind === 'short') === (kind === 'short'))
      .sort(
        (one, other) =>
          Math.max(one.order, one.again) - Math.max(other.order, other.again) ||
          FATES.indexOf(one.win) - FATES.indexOf(other.win) ||
          TALLY_KINDS.indexOf(one.kind) - TALLY_KINDS.indexOf(other.kind),
      );
    const games = ofSize.filter((game) => kind === 'all' || game.kind === kind);
    const decided = games.filter((game) => game.win || game !== ofSize.at(-1));
    const runOf = (goesOn) => decided.length - 1 - decided.findLastIndex(({ win }) => !goesOn(win));
    const counts = ['won', 'helped'].map((each) => games.filter(({ win }) => win === each).length);
    return [games.length, ...counts, runOf(Boolean), runOf((win) => win === 'won')];
  }
}

/** Three machines. Each has the real thing, and a list that gets the same news. */
class Household {
  machines = range(3).map(() => Object.assign(new Machine(), { list: new List(), unfinished: [], ahead: 0 }));
  backups = [];
  dealt = 0;
  time = START;

  async do(name, at, choice) {
    const machine = this.machines[at];
    this.time += 3_600_007;
    Date.now = () => this.time + machine.ahead + 2 * at;
    await this[name](machine, choice);
    await this.check(machine);
  }

  async check({ progress, list, synced }) {
    const { tallies, levels, shortsSeen } = await progress.read();
    for (const [index, kind] of TALLY_KINDS.entries()) {
      const { played, won, wonWithHelp, streak, unaidedStreak, bestStreak } = tallies[index];
      assert.deepEqual([kind, played, won, wonWithHelp, streak, unaidedStreak], [kind, ...list.tally(kind)]);
      assert.ok(streak <= bestStreak && bestStreak <= won + wonWithHelp);
    }
    assert.deepEqual(new Map([...levels].map(([number, best]) => [number, best.transfers])), list.levels);
    const shorts = [...list.games.values()].filter(({ kind }) => kind === 'short');
    assert.deepEqual(shortsSeen, new Set(shorts.map(({ number }) => number)));
    assert.ok(bytesOf(synced.value) < 16_000);
  }

  async record(machine, games) {
    await machine.play(games);
    const { results } = await machine.store.history();
    const orders = new Map(results.toReversed().map(({ game, order }) => [game, order]));
    for (const game of games)
      machine.list.note(game.date ?? game.id, { ...game, order: orders.get(game.id), flips: 0 });
    machine.unfinished.push(...games.filter(({ win, date }) => !win && !date));
  }

  play(machine, choice, count = 1 + (choice % 3)) {
    const games = range(count).map(() => {
      const index = this.dealt++;
      const kind = KINDS[(index + choice) % KINDS.length];
      return {
        id: `g${index}`,
        kind,
        number: 1 + (index % 3000),
        win: FATES[(index * index + (index >> 2) + choice) % 3],
      };
    });
    return this.record(machine, games);
  }

  playForMonths(machine, choice) {
    return this.play(machine, choice, 600 + choice);
  }

  /** A run of wins, longer than the few games of each kind that are never folded. */
  winInARow(machine, choice) {
    const kind = KINDS[choice % KINDS.length];
    const win = () => ({ id: `g${this.dealt}`, kind, number: 1 + (this.dealt++ % 3000), win: 'won' });
    return this.record(machine, range(13 + (choice % 20)).map(win));
  }

  /** One of a few dates, so that machines and installations often share one. */
  daily(machine, choice) {
    const date = addDays('2026-12-01', choice % 5);
    const known = machine.list.games.get(date);
    const isKept = machine.files.names('results').some((name) => name.endsWith(date));
    if (isKept || machine.hasRestored || known?.flips % 2) return undefined;
    return this.record(machine, [{ id: `d${this.dealt++}`, kind: 'daily', date, win: FATES[choice % 3] }]);
  }

  /** Wins a game that was left, however long ago, and perhaps on the machine that made a backup. */
  async finish(machine, choice) {
    const [game] = machine.unfinished.splice(choice % 2 ? -1 : 0, 1);
    if (!game) return;
    const { results } = await machine.store.history();
    if (results.some((each) => each.game === game.id && each.event !== 'played')) return;
    await this.record(machine, [{ ...game, isBegun: true, win: 'helped' }]);
    await machine.progress.notePlayed({ id: game.id, win: {} });
    const noted = machine.list.games.get(game.id);
    if (noted.flips % 2 === 0) return;
    const { totals, saved } = await machine.progress.read();
    const order = totals.games.get(saved.keys.get(game.id)).again;
    machine.list.games.set(game.id, { ...noted, flips: noted.flips + 1, again: order });
  }

  async solve({ progress, list }, choice) {
    const [level, transfers] = [1 + 17 * (choice % 8), choice % 3];
    await progress.addSolve({ level, transfers, star: transfers === 0 });
    list.solve(level, transfers);
  }

  sync(machine, choice) {
    const other = this.machines[choice % 3];
    if (!other.synced.value) return;
    sync(other.synced, machine.synced);
    machine.list.learn(other.list);
  }

  async backUp(machine) {
    const { store, list, unfinished } = machine;
    this.backups.push({
      bytes: await store.backUp(),
      list: new List().learn(list),
      unfinished: [...unfinished],
    });
  }

  async restore(machine, choice) {
    const backup = this.backups[choice % this.backups.length];
    if (!backup) return;
    await machine.store.restore(backup.bytes);
    machine.list.learn(backup.list, { isRestore: true });
    machine.unfinished.push(...backup.unfinished);
    machine.hasRestored = true;
  }

  openWindow(machine) {
    machine.openWindow();
  }

  reinstall(machine) {
    machine.reinstall();
    Object.assign(machine, { unfinished: [], hasRestored: false });
  }

  async reset(machine) {
    await machine.progress.reset();
    machine.list.reset();
  }

  changeClock(machine, choice) {
    machine.ahead = [0, 3653, -400, 1][choice % 4] * DAY_MS;
  }
}

describe('progress, over random play, machines, windows, reinstalls, restores, resets and wrong clocks', () => {
  const realNow = Date.now;
  afterEach(() => (Date.now = realNow));

  const DEEDS =
    'play play playForMonths winInARow daily daily finish finish finish solve sync sync sync backUp backUp restore restore openWindow reinstall reset changeClock';
  const deed = fc.tuple(fc.constantFrom(...DEEDS.split(' ')), fc.nat(2), fc.nat(59));

  it('is what a plain list would give, past the point where old games are folded', async () => {
    const property = fc.asyncProperty(fc.array(deed, { minLength: 30, maxLength: 40 }), async (deeds) => {
      const house = new Household();
      const opening = [
        ['playForMonths', 0, 0],
        ['playForMonths', 1, 1],
        ['sync', 0, 1],
      ];
      for (const each of [...opening, ...deeds, ['sync', 0, 1], ['sync', 0, 2]]) await house.do(...each);
      const [machine] = house.machines;
      assert.ok(Object.keys(machine.synced.value.marks).length > 0, 'Nothing was folded.');
      await house.check(Object.assign(machine.elsewhere(), { list: machine.list }));
      const empty = new Machine();
      await empty.store.restore(await machine.store.backUp());
      await house.check(Object.assign(empty, { list: machine.list }));
    });
    await fc.assert(property, {
      ...SEEDED,
      numRuns: Number(process.env.PROGRESS_RUNS ?? 6),
      endOnFailure: true,
      includeErrorInReport: true,
    });
  });
});
