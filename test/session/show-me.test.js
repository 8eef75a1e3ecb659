import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import grades from '../../src/game/grades.json';
import { solve } from '../../src/solver/solve';
import { won, wonUpTo } from '../support/games';
import { eventually, inlineSolver, openSession, sessionAt, tick } from '../support/sessions';

const AT_THE_BOARD = { visible: true, focused: true };
const ELSEWHERE = { visible: true, focused: false };
const HIDDEN = { visible: false, focused: false };

/** A session whose Show Me is searching, until `endSearch` is called. */
async function searching() {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const solver = inlineSolver(({ position }) => released.then(() => solve(position, 60_000)));
  const session = await sessionAt(wonUpTo(0), { solver });
  session.setAttention(AT_THE_BOARD);
  const begun = session.act('showMe');
  await eventually(() => session.notice()?.tone === 'busy');
  const endSearch = async () => {
    release();
    await begun;
    await tick();
  };
  return { session, endSearch };
}

describe('Show Me', () => {
  it('plays to the win', async () => {
    const session = await sessionAt(wonUpTo(won.moves.length - 11));
    await session.act('showMe');
    await eventually(() => !session.snapshot().showing);
    assert.equal(session.snapshot().status, 'won');
    assert.deepEqual(session.faults, []);
  });

  it('makes no move after it has been stopped', async () => {
    const session = await sessionAt(wonUpTo(0));
    await session.act('showMe');
    await eventually(() => session.moves().length >= 2);
    await session.act('stop');
    const stoppedAt = (await session.refresh()).cursor;
    await sleep(900);
    assert.deepEqual([session.moves().length, session.snapshot().showing], [stoppedAt, false]);
  });

  const LEAVINGS = {
    'the board is hidden': (session) => session.setAttention(HIDDEN),
    'a key is pressed': (session) => session.act('stop'),
    'the player goes to another part of the editor': (session) => session.setAttention(ELSEWHERE),
  };
  for (const [name, leave] of Object.entries(LEAVINGS)) {
    it(`plays nothing if ${name} during the search`, async () => {
      const { session, endSearch } = await searching();
      assert.ok(session.snapshot().showing);
      await leave(session);
      await endSearch();
      await eventually(() => !session.snapshot().showing);
      assert.deepEqual([session.moves(), session.games.current.helped], [[], false]);
    });
  }

  it('plays nothing if it is stopped while it waits behind a slow save', async () => {
    const session = await sessionAt(wonUpTo(0));
    session.files.fault = (name) => name === 'write' && sleep(100);
    await Promise.all([session.play(['3e']), session.act('showMe'), session.act('stop')]);
    await tick();
    assert.deepEqual([session.moves(), session.snapshot().showing, session.solver.asked], [['3e'], false, 0]);
  });

  it('takes a blur that passes for no click', async () => {
    const { session, endSearch } = await searching();
    session.setAttention(ELSEWHERE);
    await endSearch();
    assert.deepEqual(session.moves(), []);
    session.setAttention(AT_THE_BOARD);
    await eventually(() => session.moves().length > 0);
    assert.ok(session.snapshot().showing);
  });

  it('ends when another window moves', async () => {
    const session = await sessionAt(wonUpTo(0));
    await session.act('showMe');
    await eventually(() => session.moves().length === 1);
    await session.refresh();
    await openSession({ files: session.files }).act('undo');
    await eventually(() => !session.snapshot().showing);
    assert.deepEqual([session.moves(), session.faults], [[], []]);
  });

  it('can be paused, stepped both ways, and resumed', async () => {
    const session = await sessionAt(wonUpTo(10));
    await session.act('showMe');
    await eventually(() => session.moves().length === 11);
    await session.act('stop');
    assert.deepEqual(session.offered(), ['showPreviousMove', 'showNextMove', 'showMe', 'backToShowStart']);
    const counts = [];
    for (const action of ['showNextMove', 'showNextMove', 'showPreviousMove']) {
      await session.act(action);
      counts.push(session.moves().length);
      assert.match(session.notice().text, /paused/);
    }
    assert.deepEqual(counts, [12, 13, 12]);
    await session.act('showMe');
    await eventually(() => session.moves().length === 14);
    await session.act('backToShowStart');
    assert.deepEqual([session.moves(), session.snapshot().showing], [won.moves.slice(0, 10), false]);
  });

  it('forfeits nothing: a win from where it began is a win with help', async () => {
    const session = openSession();
    await session.newGame(grades.easy[0]);
    const line = solve(session.position(), 60_000).moves.slice(0, -8);
    await session.playAll(line.slice(0, -2));
    await session.act('showMe');
    await eventually(() => !session.snapshot().showing);
    assert.equal(session.games.current.win, undefined);
    assert.match(session.notice().text, /counts as a win with help/);
    await session.act(session.offered()[0]);
    await session.playAll(line.slice(-2));
    const { won: unaided, wonWithHelp } = await session.tally();
    assert.deepEqual([unaided, wonWithHelp], [0, 1]);
  });
});
