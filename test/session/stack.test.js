import assert from 'node:assert/strict';
import { factsOf } from '../../src/engine/facts';
import { applyMove } from '../../src/engine/moves';
import { isSolvable } from '../../src/features/levels/level-search';
import { won, wonUpTo } from '../support/games';
import { eventually, inlineSolver, openSession, sessionAt } from '../support/sessions';

const namesIn = ({ stack }) => stack.all.map(({ name }) => name);

async function lostGame() {
  const session = openSession();
  await session.newGame(21564);
  await session.playAll('2g 5b 1b 6g 3g 3g 3d 3d 6f 8a 3a 1a 8a deal 4d deal deal 8b 2b'.split(' '));
  return session;
}

describe('the stack of activities', () => {
  it('gives up its top to Back, one at a time, and keeps its bottom', async () => {
    const session = await lostGame();
    await session.act('backToWinnable');
    await session.act('redo');
    await session.act('review');
    await session.act('story');
    await session.act('home');
    const seen = [];
    for (let presses = 0; presses < 4; presses++) {
      seen.push(namesIn(session).join(' '));
      assert.equal(session.snapshot().depth, session.stack.all.length - 1);
      await session.act('back');
    }
    assert.deepEqual(seen, ['game tryAgain story home', 'game tryAgain story', 'game tryAgain', 'game']);
    assert.deepEqual(namesIn(session), ['game']);
  });

  it('goes back from a review’s story to the review, where it stood', async () => {
    const session = await lostGame();
    const reviewed = session.act('review');
    await eventually(() => session.offered().includes('whyItLost'));
    const position = session.position();
    await session.click('whyItLost');
    assert.deepEqual(namesIn(session), ['game', 'review', 'story']);
    await session.act('back');
    assert.deepEqual([namesIn(session), session.position()], [['game', 'review'], position]);
    await session.act('stop');
    await reviewed;
  });

  it('hands Try Again down from a level’s story, by command as by button', async () => {
    const session = openSession();
    await session.act('level', 4);
    const start = session.position();
    await session.play([factsOf(start).legalMoves.find((move) => !isSolvable(applyMove(start, move)))]);
    await session.act('story');
    await session.act('backToWinnable');
    assert.deepEqual([namesIn(session), session.position()], [['level'], start]);
  });

  it('continues from Home with the level that Show Me has shown to its end', async () => {
    const session = openSession();
    await session.act('level', 2);
    await session.act('showMe');
    while (session.snapshot().status !== 'won') await session.act('nextMove');
    await session.act('home');
    const { resume } = session.snapshot().home;
    assert.deepEqual([resume.title.slice(0, 7), resume.isSolved], ['Level 2', undefined]);
  });

  it('lets a paused Show Me be played on with Deal, by mouse', async () => {
    const session = await sessionAt(wonUpTo(won.moves.indexOf('deal')));
    await session.act('showMe');
    await session.click('pause');
    await session.click('playOn');
    assert.deepEqual([namesIn(session), session.offered()[0]], [['game'], 'deal']);
  });

  for (const [name, end] of Object.entries({
    'is stopped at once': (session) => session.act('stop'),
    'has a solver that cannot start': () => undefined,
  })) {
    it(`goes on working after a review that ${name}`, async () => {
      const fails = name.includes('solver');
      const solver = inlineSolver(undefined, { review: () => new Promise(() => {}) });
      if (fails) solver.startThread = () => Promise.reject(new Error('no worker'));
      const session = await sessionAt(wonUpTo(10), { solver });
      const reviewed = session.act('review');
      await eventually(() => session.offered().includes('showVerdicts'));
      await session.click('showVerdicts');
      await end(session);
      await reviewed;
      await session.act('previousMove');
      await session.act('back');
      await session.play([won.moves[10]]);
      assert.equal(session.moves().length, 11);
      if (fails)
        assert.ok(session.takeFaults().every(({ constructor }) => constructor.name === 'SolverFailed'));
    });
  }

  it('keeps one feature’s fault from every later action', async () => {
    const session = await sessionAt(wonUpTo(10));
    session.add({ onAttentionChange: () => assert.fail('broken') });
    await session.act('home');
    await session.act('undo');
    assert.deepEqual([session.moves().length, session.takeFaults().length > 0], [9, true]);
  });
});

describe('looking at Home', () => {
  it('shows a refusal there, and does not leave it on the cards', async () => {
    const session = await sessionAt(wonUpTo(10));
    await session.act('home');
    await session.ask('level', 0);
    assert.match(session.snapshot().refusal, /no level 0/);
    await session.act('back');
    assert.doesNotMatch(session.caption() ?? '', /no level 0/);
  });

  it('deals no game, and nor does a level', async () => {
    const session = openSession();
    await session.refresh();
    await session.ask('level', 0);
    assert.match(session.snapshot().refusal, /no level 0/);
    await session.act('level', 1);
    await session.act('home');
    await session.refresh();
    assert.deepEqual([session.games.current, await session.store.recent()], [undefined, []]);
  });
});
