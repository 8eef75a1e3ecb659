import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { factsOf } from '../../src/engine/facts';
import { applyMove } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { startOf } from '../../src/features/levels/level';
import { LEVEL_COUNT, numberedLevel } from '../../src/features/levels/level-catalogue';
import { bestLine, isSolvable } from '../../src/features/levels/level-search';
import { wonUpTo } from '../support/games';
import { eventually, openSession, sessionAt } from '../support/sessions';
import { campaignOf, inLevel, solve } from './sessions';

const NUMBERS = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);
const firstLevel = (fits) => NUMBERS.find((number) => fits(startOf(numberedLevel(number)), number));
const losingMove = (position) =>
  factsOf(position).legalMoves.find((move) => !isSolvable(applyMove(position, move)));
const reversed = (move) => move[1] + move[0];

/** A level that begins with a transfer, and one whose first move can lose. */
const LOAN = firstLevel((start, number) => number > 11 && isTransfer(bestLine(start)[0]));
const TRAP = firstLevel(losingMove);

const solved = async (session) => (await session.act('progress')).levels;

/** Solves it with a transfer there and back first. */
async function solveOverPar(session) {
  const [transfer] = bestLine(session.position());
  await session.playAll([transfer, reversed(transfer)]);
  await solve(session);
}

const tileOf = async (session, number) => (await campaignOf(session)).tiles[number - 1].state;

describe('playing a level', () => {
  it('shows only its own places, and no series', async () => {
    const session = await inLevel(LOAN);
    const { columns, piles } = numberedLevel(LOAN);
    const { places, deal } = session.snapshot();
    assert.deepEqual([places.length, deal], [columns.length + piles.length, undefined]);
    assert.ok(places.every(({ series }) => !series));
    assert.deepEqual(session.offered(), ['restart', 'undo', 'help']);
    await assert.rejects(session.play(['8a']), /this board has no pile 8/);
  });

  it('counts the transfers of the present line beside par', async () => {
    const session = await inLevel(LOAN);
    const { par } = numberedLevel(LOAN);
    await session.play(bestLine(session.position()).slice(0, 1));
    assert.equal(session.snapshot().standing, `1 transfer · par ${par}`);
    await session.act('undo');
    assert.equal(session.snapshot().standing, `0 transfers · par ${par}`);
  });

  it('says nothing of transfers or par where none is needed', async () => {
    const session = await inLevel(1);
    assert.match(session.snapshot().standing, /^\d cards left$/);
    await solve(session);
    assert.deepEqual(
      [session.snapshot().panels.result.heading, await tileOf(session, 1)],
      ['Solved!', 'star'],
    );
  });

  it('judges no move, says when nothing more can be played, and tells the story when asked', async () => {
    const session = await inLevel(TRAP);
    const start = session.position();
    await session.play([losingMove(start)]);
    while (session.snapshot().status === 'playing') {
      assert.notEqual(session.snapshot().caption?.tone, 'bad');
      const { legalMoves, series } = factsOf(session.position());
      const play = legalMoves.find((move) => !isTransfer(move));
      await session.playAll(play ? [play] : [...series[0].transfers, series[0].play]);
    }
    assert.deepEqual([session.caption(), session.filled()], ['Nothing more can be played.', 'undo']);
    await session.click('help');
    await session.click('story');
    await session.click('backToWinnable');
    assert.deepEqual([session.snapshot().activity, session.position()], ['level', start]);
    assert.deepEqual(session.solver.jobs, []);
  });

  it('gives a tick over par and a star at par, and keeps only the best', async () => {
    const session = await inLevel(LOAN);
    const { par } = numberedLevel(LOAN);
    await solveOverPar(session);
    assert.equal(session.snapshot().panels.result.mark, 'tick');
    assert.deepEqual(await solved(session), [{ number: LOAN, transfers: par + 2 }]);
    await session.act('restart');
    await solve(session);
    assert.equal(session.snapshot().panels.result.mark, 'star');
    await session.act('undo');
    await session.act('redo');
    await session.act('restart');
    await solveOverPar(session);
    assert.deepEqual(await solved(session), [{ number: LOAN, transfers: par }]);
    assert.equal(await tileOf(session, LOAN), 'star');
  });

  const SHOWINGS = {
    Hint: (session) => session.act('hint'),
    'Show Me': async (session) => {
      await session.act('showMe');
      await session.click('backToStart');
    },
  };
  for (const [name, show] of Object.entries(SHOWINGS)) {
    it(`keeps its tick after ${name}, and can earn its star later`, async () => {
      const session = await inLevel(LOAN);
      await show(session);
      await solve(session);
      assert.equal(await tileOf(session, LOAN), 'solved');
      await session.act('restart');
      await assert.rejects(session.act('redo'), /nothing to redo/);
      await solve(session);
      assert.equal(await tileOf(session, LOAN), 'star');
    });
  }

  it('earns its star after the idea and the card', async () => {
    const session = await inLevel(LOAN);
    await session.click('help');
    await session.click('help');
    await solve(session);
    assert.equal(session.snapshot().panels.result.mark, 'star');
  });

  it('leaves the game as it was', async () => {
    const session = await sessionAt(wonUpTo(10));
    await session.act('level', LOAN);
    await solve(session);
    await session.act('backToGame');
    assert.deepEqual([await session.record(), session.games.current.helped], [wonUpTo(10), false]);
  });

  it('is there after a reload, and follows another window', async () => {
    const session = await inLevel(LOAN);
    const line = bestLine(session.position());
    await session.play([line[0]]);
    const later = openSession({ files: session.files });
    await later.refresh();
    assert.deepEqual([later.snapshot().activity, later.position()], ['level', session.position()]);
    await later.play([line[1]]);
    session.setAttention({ visible: true, focused: true });
    await eventually(() => session.snapshot().standing === later.snapshot().standing);
    await session.act('undo');
    assert.equal(session.snapshot().standing.slice(0, 10), '1 transfer');
  });

  it('refuses a number or a date that is no level, with its cause', async () => {
    const session = openSession();
    const causes = [
      [0, /numbered from 1 to 120/],
      [121, /no level 121/],
      [1.5, /no level 1\.5/],
      ['2026-02-30', /not a day of the calendar/],
      ['2025-12-31', /begin on 2026-01-01/],
      ['2999-01-01', /2999-01-01/],
      [{}, /named by a number/],
    ];
    for (const [name, cause] of causes) await assert.rejects(session.act('level', name), cause);
  });
});

describe('the daily level', () => {
  const setClock = (time) => mock.timers.setTime(Date.parse(time));
  beforeEach(() => mock.timers.enable({ apis: ['Date'] }));
  afterEach(() => mock.timers.reset());

  function inBerlin() {
    const session = openSession();
    session.timeZone = 'Europe/Berlin';
    return session;
  }

  async function todayOf(session) {
    await session.act('home');
    return session.snapshot().home.today;
  }

  it('follows the player’s calendar through midnight and daylight saving, and keeps the run going', async () => {
    const session = inBerlin();
    // The clocks go forward early on 29 March, so that day has 23 hours.
    const days = [
      ['2026-03-28T22:59Z', '2026-03-28'],
      ['2026-03-28T23:01Z', '2026-03-29'],
      ['2026-03-29T22:01Z', '2026-03-30'],
    ];
    for (const [index, [time, date]] of days.entries()) {
      setClock(time);
      assert.deepEqual([(await todayOf(session)).date, (await todayOf(session)).level], [date, undefined]);
      await session.act('level', date);
      await solve(session);
      const { level, run } = await todayOf(session);
      assert.deepEqual([level, run], ['star', index + 1]);
    }
    await assert.rejects(session.act('level', '2026-03-31'), /2026-03-31/);
    assert.deepEqual(await solved(session), []);
  });

  it('adds nothing to the run when it is played late', async () => {
    setClock('2026-05-05T12:00Z');
    const session = inBerlin();
    await session.act('level', '2026-05-04');
    await solve(session);
    assert.equal((await todayOf(session)).run, 0);
  });

  it('names its date unless that is today', async () => {
    setClock('2026-05-05T12:00Z');
    const session = await inLevel('2026-05-05');
    assert.equal(session.snapshot().title, 'Daily level');
    setClock('2026-05-06T12:00Z');
    await solve(session);
    assert.equal(session.snapshot().title, 'Daily level 2026-05-05');
  });

  it('is half done on Home once it has a move', async () => {
    setClock('2026-05-05T12:00Z');
    const session = await inLevel('2026-05-05');
    assert.equal((await todayOf(session)).level, undefined);
    await session.act('back');
    await session.play(bestLine(session.position()).slice(0, 1));
    assert.equal((await todayOf(session)).level, 'begun');
  });

  it('offers its result first, and ends that on its link', async () => {
    setClock('2026-05-05T12:00Z');
    const session = await inLevel('2026-05-05');
    await assert.rejects(session.act('shareResult'), /no result yet/);
    await solve(session);
    await session.click(session.filled());
    assert.match(session.copied[0], /^Count · Daily level 2026-05-05\n.+\n.+\nhttps:.+\/level\/2026-05-05$/);
  });
});
