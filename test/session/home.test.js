import assert from 'node:assert/strict';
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
      const { resume, game, campaign } = session.snapshot().home;
      assert.deepEqual([resume, game, campaign.next], [undefined, undefined, 1]);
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

  it('offers a game under way beside the level that was left', async () => {
    const session = await sessionAt(wonUpTo(10));
    const { title, standing } = session.snapshot();
    await session.act('level', 2);
    await session.act('home');
    assert.deepEqual(session.snapshot().home.game, { title, standing });
    await session.act('backToGame');
    assert.deepEqual([session.snapshot().home, session.snapshot().activity], [undefined, 'game']);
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
