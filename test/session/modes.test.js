import assert from 'node:assert/strict';
import { setUp } from '../../src/engine/position';
import { jumpTransition } from '../../src/view/transition';
import { won, wonUpTo } from '../support/games';
import { openSession, sessionAt } from '../support/sessions';

/** A session in a mode that only notes what it is asked. */
async function inAnotherMode() {
  const session = await sessionAt(wonUpTo(10));
  const heard = [];
  const position = setUp(won.layout);
  const mode = {
    name: 'lesson',
    position,
    view: () => ({ title: 'Elsewhere', position, moveNumber: 0 }),
    play: (moves) => heard.push(...moves),
    actions: { hint: () => heard.push('hint') },
    leave: () => heard.push('leave'),
  };
  session.enter(mode, jumpTransition(''));
  return { session, heard };
}

describe('a mode', () => {
  it('supplies the position and says what a move means, while the game is neither changed nor saved', async () => {
    const { session, heard } = await inAnotherMode();
    session.files.calls.length = 0;
    await session.play(['3e']);
    await session.act('deal');
    await session.act('hint');
    assert.deepEqual([session.snapshot().title, session.snapshot().moveNumber], ['Elsewhere', 0]);
    await session.act('backToGame');
    assert.deepEqual(heard, ['3e', 'deal', 'hint', 'leave']);
    assert.deepEqual([session.snapshot().mode, session.snapshot().moveNumber], ['game', 10]);
    assert.deepEqual(
      session.files.calls.filter((call) => call.startsWith('write')),
      [],
    );
  });

  it('keeps the game’s own actions from the game, and offers the way back', async () => {
    const { session } = await inAnotherMode();
    for (const action of ['undo', 'restart', 'finish', 'showMe']) {
      await session.press(action);
      assert.deepEqual(session.offered(), ['backToGame']);
    }
    assert.equal(session.moves().length, 10);
  });

  it('takes its question with it, when a new game ends it', async () => {
    const { session } = await inAnotherMode();
    let signal;
    session.questions.ask((question) => new Promise(() => (signal = question.signal)));
    await session.newGame(7);
    assert.equal(signal.aborted, true);
  });

  it('ends when the player chooses a game, but not when another window does', async () => {
    const { session, heard } = await inAnotherMode();
    await openSession({ files: session.files }).newGame(5);
    await session.refresh();
    assert.equal(session.snapshot().mode, 'lesson');
    await session.newGame(7);
    assert.deepEqual([session.snapshot().mode, heard], ['game', ['leave']]);
  });
});
