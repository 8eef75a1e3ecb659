import assert from 'node:assert/strict';
import { applyStep } from '../../src/engine/moves';
import { setUp } from '../../src/engine/position';
import { writeRecord } from '../../src/record/record';
import { example, fixture } from '../support/games';
import { eventually, openSession, sessionAt, speakRussian } from '../support/sessions';
import {
  answerTo,
  losingDeal,
  lost,
  manualSolver,
  ownPuzzles,
  positionAfter,
  quickSolver,
  upTo,
} from './games';

async function told(options) {
  const session = await sessionAt(lost.record, { solver: quickSolver(), ...options });
  await session.click('story');
  return session;
}

/** The snapshot of each step of the story on show. */
async function stepsOf(session) {
  const steps = [session.snapshot()];
  while (steps.length < (steps[0].panels.steps?.count ?? 1)) {
    await session.act('nextMove');
    steps.push(session.snapshot());
  }
  return steps;
}

describe('See where it went wrong', () => {
  it('is the one filled button of a stuck game, and of one that is proved lost', async () => {
    const stuck = await sessionAt(example('stuck with no legal move', -1));
    assert.deepEqual([stuck.filled(), stuck.offered().slice(0, 3)], ['story', ['newGame', 'undo', 'story']]);
    const session = await sessionAt(upTo(lost, 86), { solver: quickSolver() });
    assert.notEqual(session.filled(), 'story');
    assert.equal(await session.act('canIWin'), 'noLonger');
    assert.equal(session.filled(), 'story');
  });

  it('runs the cards back to before the turn’s transfers, and leaves the game alone', async () => {
    const session = await sessionAt(lost.record, { solver: quickSolver() });
    const game = session.games.current;
    session.setAttention({ visible: true });
    await session.click('story');
    const { title, standing, hops } = session.snapshot();
    assert.deepEqual(
      [title, standing, session.position()],
      ['Where it went wrong', 'move 85', positionAfter(83)],
    );
    assert.ok(hops.length >= lost.moves.length - 83);
    await session.act('nextMove');
    await session.act('firstMove');
    assert.deepEqual(session.position(), positionAfter(85));
    assert.equal(session.games.current, game);
  });

  it('has a few steps, the first with the losing card lit, under the same buttons', async () => {
    const steps = await stepsOf(await told());
    assert.ok(steps.length <= 8);
    assert.ok(steps[0].marks.cards.includes(positionAfter(84).piles[1][0].id));
    for (const { marks, buttons, links } of steps) {
      assert.ok(marks.dimsRest);
      assert.deepEqual(
        [...buttons, ...links].map(({ label, filled }) => [label, filled]),
        [
          ['Try Again', true],
          ['Show Me', false],
          ['Review', false],
        ],
      );
    }
  });

  it('takes the cards back, points out the turn that wins, and plays it', async () => {
    const review = (input) => answerTo('review')({ ...input, turns: false });
    const session = await sessionAt(writeRecord(losingDeal), { solver: quickSolver({ review }) });
    const dealt = session.position();
    const start = applyStep(setUp(losingDeal.layout), losingDeal.moves.slice(0, -1));
    await session.act('story');
    await session.act('nextMove');
    assert.deepEqual([session.position(), session.snapshot().marks.pointer.moves], [start, ['ef', '7f']]);
    await session.act('nextMove');
    assert.deepEqual(session.position(), applyStep(start, ['ef', '7f']));
    await session.act('firstMove');
    assert.deepEqual([session.position(), session.moves()], [dealt, losingDeal.moves]);
  });

  it('begins as soon as the losing turn is known, and the review goes on behind it', async () => {
    const solver = manualSolver();
    const session = await sessionAt(lost.record, { solver });
    const asked = session.click('story');
    await eventually(() => solver.jobs.length === 1);
    assert.equal(solver.jobs[0].input.turns, false);
    solver.report({ result: answerTo('review')(solver.jobs[0].input) });
    await asked;
    assert.equal(session.snapshot().activity, 'story');
    await eventually(() => solver.jobs.length === 2);
    assert.deepEqual([solver.jobs[1].input.turns, solver.stopped], [true, 0]);
    await session.newGame(1);
    await eventually(() => solver.stopped === 1);
  });

  it('keeps the losing move as a puzzle, and counts no help', async () => {
    const session = await told();
    await eventually(async () => (await ownPuzzles(session)).length === 1);
    assert.equal(session.games.current.helped, false);
  });

  it('leads to the whole review by one link, with no warning', async () => {
    const session = await sessionAt(upTo(lost, 86), { solver: quickSolver() });
    await session.act('story');
    await session.click('review');
    assert.match(session.caption(), /^Move 85 lost the game/);
    assert.equal(session.games.current.help.verdicts, 1);
  });

  it('says that a deal never could be won, and offers a new one', async () => {
    const session = await sessionAt(fixture('never-winnable.txt'));
    await session.act('story');
    assert.deepEqual([session.caption(), session.filled()], ['This deal never could be won.', 'newGame']);
  });

  it('says that a game can still be won, and refuses a won one', async () => {
    const session = await sessionAt(upTo(lost, 84), { solver: quickSolver() });
    await session.act('story');
    assert.equal(session.caption(), 'Yes, this game can still be won.');
    await session.importGame(fixture('won.txt'));
    await assert.rejects(session.act('story'), /already won/);
  });

  const nothing = { lastWinnable: null, firstLost: null, losingMove: null, reason: null, better: null };
  for (const [record, found, caption, filled] of [
    [lost.record, { lastWinnable: 80, firstLost: 85 }, /could not prove which move/, 'backToWinnable'],
    [lost.record, { firstLost: 85 }, /^No position of this game is known to be winnable/, 'newGame'],
    [upTo(lost, 80), {}, /^Not known/, undefined],
  ]) {
    it(`blames no move if all that is proved is ${JSON.stringify(found)}`, async () => {
      const review = () => ({ ...nothing, turns: [], turnCount: 0, ...found });
      const session = await sessionAt(record, { solver: quickSolver({ review }) });
      await session.act('story');
      assert.match(session.caption(), caption);
      assert.deepEqual([session.snapshot().activity, session.filled()], ['game', filled]);
    });
  }

  it('says that the solver could not run', async () => {
    const session = await told({ solver: quickSolver({ review: () => Promise.reject(new Error('crash')) }) });
    assert.match(session.caption(), /could not run/);
    assert.deepEqual([session.takeFaults().length, session.filled()], [1, 'story']);
  });

  it('ends when another window moves in the game', async () => {
    const session = await told();
    await openSession({ files: session.files }).act('undo');
    await session.refresh();
    assert.deepEqual([session.snapshot().activity, session.position()], ['game', positionAfter(92)]);
  });
});

describe('Show Me in a story', () => {
  it('plays the whole line from that turn, and begins as the story did', async () => {
    const session = await told();
    const [first] = (await stepsOf(session)).find(({ caption }) => /To keep the win/.test(caption.text)).marks
      .pointer.moves;
    await session.click('showMe');
    await eventually(() => session.games.current.help.shownMoves > 0);
    assert.deepEqual([session.snapshot().activity, session.moves()[83]], ['showMe', first]);
    await session.click('backToStart');
    assert.ok(session.moves().length <= 84);
    assert.deepEqual(session.position(), applyStep(positionAfter(83), session.moves().slice(83)));
  });
});

describe('a story in Russian', () => {
  speakRussian();
  it('leaves no English on the board', async () => {
    const session = await sessionAt(writeRecord(lost), { solver: quickSolver() });
    for (const id of ['story', 'nextMove', 'nextMove', 'lastMove', 'backToWinnable']) {
      await session.act(id);
      const { title, standing, caption, buttons, links } = session.snapshot();
      const said = [title, standing, caption.text, ...[...buttons, ...links].map(({ label }) => label)];
      assert.doesNotMatch(said.join(' '), /[a-z]{2}|[{}#|]/i);
    }
  });
});
