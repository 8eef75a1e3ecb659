import assert from 'node:assert/strict';
import { setUp } from '../../src/engine/position';
import { won, wonUpTo } from '../support/games';
import { openSession, sessionAt } from '../support/sessions';

/** A session in an activity that only notes what it is asked. */
async function inAnotherActivity() {
  const session = await sessionAt(wonUpTo(10));
  const heard = [];
  const position = setUp(won.layout);
  const buttons = [{ id: 'own', label: 'Own', press: (...given) => heard.push(['own', ...given]) }];
  const activity = {
    name: 'other',
    position,
    scene: () => ({ subject: 'other', title: 'Elsewhere', position, buttons }),
    actions: { play: ({ moves }) => heard.push(...moves), hint: () => heard.push('hint') },
    leave: () => heard.push('leave'),
  };
  session.stack.open([activity]);
  return { session, heard };
}

describe('an activity', () => {
  it('supplies the position and says what a move means, while the game is neither changed nor saved', async () => {
    const { session, heard } = await inAnotherActivity();
    const { changedAt } = session.games.current;
    session.files.calls.length = 0;
    await session.play(['3e']);
    await session.act('deal');
    await session.act('hint');
    assert.equal(session.snapshot().title, 'Elsewhere');
    await session.act('backToGame');
    assert.deepEqual(heard, ['3e', 'deal', 'hint', 'leave']);
    assert.deepEqual([session.snapshot().activity, session.moves().length], ['game', 10]);
    assert.equal(session.games.current.changedAt, changedAt);
    assert.deepEqual(
      session.files.calls.filter((call) => call.startsWith('write') && !call.includes('showing')),
      [],
    );
  });

  it('keeps the game’s own actions from the game, and says so', async () => {
    const { session } = await inAnotherActivity();
    for (const action of ['undo', 'restart', 'finish', 'showMe'])
      await assert.rejects(session.act(action), /for your own game/);
    assert.equal(session.moves().length, 10);
  });

  it('takes its question with it, when a new game ends it', async () => {
    const { session } = await inAnotherActivity();
    let signal;
    session.questions.ask((question) => new Promise(() => (signal = question.signal)));
    await session.newGame(7);
    assert.equal(signal.aborted, true);
  });

  it('ends when the player chooses a game, but not when another window does', async () => {
    const { session, heard } = await inAnotherActivity();
    await openSession({ files: session.files }).newGame(5);
    await session.refresh();
    assert.equal(session.snapshot().activity, 'other');
    await session.newGame(7);
    assert.deepEqual([session.snapshot().activity, heard], ['game', ['leave']]);
  });
});

describe('a button', () => {
  it('is pressed with no argument, so none can leak into another action', async () => {
    const { session, heard } = await inAnotherActivity();
    await session.click('own');
    assert.deepEqual(heard, [['own']]);
  });

  it('does nothing once it has gone', async () => {
    const { session, heard } = await inAnotherActivity();
    await session.act('backToGame');
    await session.act('press', 'own');
    assert.deepEqual(heard, ['leave']);
  });
});
