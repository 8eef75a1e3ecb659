import assert from 'node:assert/strict';
import { factsOf } from '../../src/engine/facts';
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
  await eventually(() => session.snapshot().caption?.tone === 'busy');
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
    await eventually(() => session.moves().length >= 1);
    await session.act('stop');
    const stoppedAt = (await session.refresh()).cursor;
    // A show that began later has made two moves by the time that this one would have made its next.
    const later = await sessionAt(wonUpTo(0));
    await later.act('showMe');
    await eventually(() => later.moves().length >= 2);
    assert.deepEqual([session.moves().length, session.snapshot().showing], [stoppedAt, false]);
  });

  const LEAVINGS = {
    'the board is hidden': (session) => session.setAttention(HIDDEN),
    'Stop is pressed': (session) => session.click('stop'),
    'the player goes to another part of the editor': (session) => session.setAttention(ELSEWHERE),
  };
  for (const [name, leave] of Object.entries(LEAVINGS)) {
    it(`plays nothing if ${name} during the search`, async () => {
      const { session, endSearch } = await searching();
      await leave(session);
      await endSearch();
      await eventually(() => !session.snapshot().showing);
      assert.deepEqual([session.moves(), session.games.current.helped], [[], false]);
    });
  }

  it('plays nothing if it is stopped while it waits behind a slow save', async () => {
    const session = await sessionAt(wonUpTo(0));
    let endSave;
    const saving = new Promise((resolve) => (endSave = resolve));
    session.files.fault = (name) => name === 'write' && saving;
    const asked = [session.play(['3e']), session.act('showMe')];
    await session.act('stop');
    endSave();
    await Promise.all(asked);
    await tick();
    assert.deepEqual([session.moves(), session.snapshot().showing, session.solver.asked], [['3e'], false, 0]);
  });

  it('pauses under Home, and is there again after it', async () => {
    const session = await sessionAt(wonUpTo(10));
    session.setAttention(AT_THE_BOARD);
    await session.act('showMe');
    await eventually(() => session.moves().length === 11);
    await session.act('home');
    assert.deepEqual([session.presenter.state.showing, session.snapshot().home !== undefined], [false, true]);
    await session.act('back');
    assert.deepEqual([session.filled(), session.moves().length], ['resume', 11]);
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
    assert.deepEqual(session.offered(), ['resume', 'stepBack', 'stepOn', 'backToStart', 'playOn']);
    const counts = [];
    for (const action of ['stepOn', 'stepOn', 'stepBack']) {
      await session.click(action);
      counts.push(session.moves().length);
      assert.match(session.caption(), /paused/);
    }
    assert.deepEqual(counts, [12, 13, 12]);
    await session.click('resume');
    await eventually(() => session.moves().length === 14);
    await session.click('backToStart');
    assert.deepEqual([session.moves(), session.snapshot().showing], [won.moves.slice(0, 10), false]);
  });

  it('keeps Pause and Go On in one place, so that a double click on it never steps', async () => {
    const session = await sessionAt(wonUpTo(10));
    await session.act('showMe');
    const running = session.offered();
    await session.click('pause');
    assert.deepEqual(
      session.offered(),
      running.map((id) => (id === 'pause' ? 'resume' : id)),
    );
  });

  it('is an activity that a move of the player’s ends', async () => {
    const session = await sessionAt(wonUpTo(10));
    await session.act('showMe');
    await eventually(() => session.moves().length === 11);
    assert.equal(session.snapshot().activity, 'showMe');
    await session.play(factsOf(session.position()).legalMoves.slice(0, 1));
    assert.deepEqual([session.snapshot().activity, session.snapshot().showing], ['game', false]);
  });

  it('forfeits nothing: a win from where it began is a win with help', async () => {
    const session = openSession();
    await session.newGame(grades.easy[0]);
    const line = solve(session.position(), 60_000).moves.slice(0, -8);
    await session.playAll(line.slice(0, -2));
    await session.act('showMe');
    await eventually(() => !session.snapshot().showing);
    assert.equal(session.games.current.win, undefined);
    assert.match(session.caption(), /Win from where they began, and it counts/);
    await session.click(session.filled());
    await session.playAll(line.slice(-2));
    const { won: unaided, wonWithHelp } = await session.tally();
    assert.deepEqual([unaided, wonWithHelp], [0, 1]);
  });
});
