import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { legalMoves } from '../../src/engine/moves';
import { solveLevel } from '../game/playing';
import { won, wonUpTo } from '../support/games';
import { eventually, openSession, sessionAt } from '../support/sessions';

async function reopened({ files }) {
  const later = openSession({ files });
  await later.refresh();
  return later;
}

describe('Home', () => {
  it('gives a newcomer’s first game nothing to undo, and says where a game goes that the daily one puts aside', async () => {
    const session = openSession();
    await session.act('home');
    await session.newGame(1);
    assert.ok(session.snapshot().buttons.find(({ id }) => id === 'undo').disabled);
    await session.play([await session.act('hint')]);
    await session.act('home');
    await session.act('dailyGame');
    assert.equal(session.caption(), 'Your other game waits in Recent Games.');
    await session.click('takeBack');
    assert.deepEqual([session.games.current.number, session.moves().length], [1, 1]);
  });

  it('greets a newcomer with level 1 and nothing to continue, however often the editor starts', async () => {
    const first = openSession();
    await first.refresh();
    for (const session of [first, await reopened(first)]) {
      const { resume, hasPlayed, campaign } = session.snapshot().home;
      assert.deepEqual([resume, hasPlayed, campaign.next], [undefined, false, 1]);
    }
  });

  it('is not what a returning player sees', async () => {
    const later = await reopened(await sessionAt(wonUpTo(10)));
    assert.deepEqual([later.snapshot().home, later.moves().length], [undefined, 10]);
  });

  it('is there after a reload if it was left on show', async () => {
    const session = await sessionAt(wonUpTo(10));
    await session.act('home');
    await eventually(async () => (await reopened(session)).snapshot().home?.resume);
  });

  for (const start of ['newGame', 'level', 'puzzle']) {
    it(`lies over what ${start} has begun, and loses nothing of it`, async () => {
      const session = openSession();
      await session.act(start);
      await session.play([await session.act('hint')]);
      const before = session.snapshot();
      await session.act('home');
      assert.deepEqual(session.snapshot().home.resume, { title: before.title, standing: before.standing });
      await session.act('back');
      assert.deepEqual(session.snapshot(), before);
    });
  }

  it('says how a finished game ended, in place of its cards left', async () => {
    const session = await sessionAt(wonUpTo(won.moves.length - 1));
    await session.play(won.moves.slice(-1));
    await session.act('home');
    assert.equal(session.snapshot().home.resume.standing, 'Won unaided');
  });

  it('offers the games of both sizes that are under way, beside the level that was left', async () => {
    const session = await sessionAt(wonUpTo(10));
    const full = session.snapshot().standing;
    await session.act('shortGame', 1);
    await session.play([await session.act('hint')]);
    const short = session.snapshot().standing;
    await session.act('level', 2);
    await session.act('home');
    assert.deepEqual(session.snapshot().home.waiting, { short, full });
    await session.act('backToGame');
    assert.equal(session.snapshot().standing, short);
    await session.act('home');
    assert.deepEqual(session.snapshot().home.waiting, { short: undefined, full });
  });

  it('keeps an unfinished full game one press away, however many short games follow it', async () => {
    const first = await sessionAt(wonUpTo(10));
    const { subject, standing } = first.snapshot();
    for (let count = 0; count < 25; count++) {
      await first.act('shortGame');
      await first.play([await first.act('hint')]);
    }
    const session = await reopened(first);
    await session.act('home');
    assert.equal(session.snapshot().home.waiting.full, standing);
    await session.act('fullGame');
    assert.deepEqual([session.snapshot().subject, session.moves().length], [subject, 10]);
  });

  it('marks a level and a day as half done once they have a move, and not before', async () => {
    const session = openSession();
    const marksAfter = async (play) => {
      for (const action of [
        ['level', 2],
        ['today', 'level'],
        ['today', 'game'],
      ]) {
        await session.act(...action);
        await play();
      }
      await session.act('home');
      const { campaign, today } = session.snapshot().home;
      return [Boolean(campaign.chapters[0].levels[1].begun), today.level, today.game];
    };
    assert.deepEqual(await marksAfter(() => {}), [false, undefined, undefined]);
    const move = () => session.play([legalMoves(session.position())[0]]);
    assert.deepEqual(await marksAfter(move), [true, 'begun', 'unfinished']);
  });

  it('holds nothing back once a level is solved', async () => {
    const session = openSession();
    await solveLevel(session, 1);
    await session.act('home');
    assert.equal(session.snapshot().home.hasPlayed, true);
  });

  for (const action of ['undo', 'hint', 'deal', 'restart', 'newGame', 'dailyGame', 'level', 'puzzle']) {
    it(`gives way to the cards for ${action}`, async () => {
      const session = await sessionAt(wonUpTo(10));
      await session.act('home');
      await session.ask(action);
      assert.equal(session.snapshot().home, undefined);
    });
  }
});

describe('Home and the date', () => {
  beforeEach(() => mock.timers.enable({ apis: ['Date'], now: Date.parse('2026-05-05T23:59:59.950Z') }));
  afterEach(() => mock.timers.reset());

  async function homeOver(...action) {
    const session = openSession();
    session.timeZone = 'UTC';
    await session.act(...action);
    await session.act('home');
    session.setAttention({ visible: true });
    assert.equal(session.snapshot().home.today.date, '2026-05-05');
    return session;
  }

  it('opens the boards of the day on which the button is pressed', async () => {
    const session = await homeOver('level', 1);
    mock.timers.setTime(Date.parse('2026-05-06T00:00:01Z'));
    await session.act('today', 'level');
    assert.match(session.snapshot().subject, /2026-05-06/);
    await session.act('today', 'game');
    assert.equal(session.games.current.date, '2026-05-06');
  });

  for (const [when, date, board] of [
    ['at midnight', '2026-05-06', 'game'],
    ['on waking days later', '2026-05-09', 'level'],
  ]) {
    it(`turns over ${when}, and Continue then names the daily ${board}’s date`, async () => {
      const session = await homeOver('today', board);
      const { title } = session.snapshot().home.resume;
      assert.equal(title, `Daily ${board}`);
      mock.timers.setTime(Date.parse(date));
      await eventually(() => session.snapshot().home.today.date === date);
      assert.match(session.snapshot().home.resume.title, /2026-05-05|May 5/);
    });
  }
});
