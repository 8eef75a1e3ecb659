import assert from 'node:assert/strict';
import { applyMove, legalMoves } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { positionKey, setUp } from '../../src/engine/position';
import grades from '../../src/game/grades.json';
import { writeRecord } from '../../src/record/record';
import { solve } from '../../src/solver/solve';
import { fixture, example, won, wonUpTo } from '../support/games';
import { inlineSolver, openSession, sessionAt, tick } from '../support/sessions';

const undecided = () => ({ verdict: 'unknown', moves: [], searched: 0 });

/** The winning line up to a late move that throws the game away, that move, and two more. */
function thrownAway() {
  let position = setUp(won.layout);
  for (const [index, next] of won.moves.entries()) {
    const blunder =
      index > 140 &&
      legalMoves(position).find((move) => solve(applyMove(position, move), 60_000).verdict === 'lost');
    if (blunder) {
      const moves = [...won.moves.slice(0, index), blunder];
      position = applyMove(position, blunder);
      for (
        let move;
        moves.length < index + 3 && (move = legalMoves(position)[0]);
        position = applyMove(position, move)
      )
        moves.push(move);
      return { record: writeRecord({ layout: won.layout, moves }), index, moves };
    }
    position = applyMove(position, next);
  }
}

/** Follows hints until there is none, and gives what they said. */
async function followHints(session, limit = 400) {
  const [seen, said] = [new Set(), []];
  for (let move; said.length < limit && (move = await session.press('hint')); await session.play([move])) {
    assert.ok(seen.size < seen.add(positionKey(session.position())).size, 'a position came twice');
    said.push({ move, text: session.notice().text });
  }
  return said;
}

describe('hints', () => {
  it('win by themselves from one search, and say what each transfer is for', async () => {
    const purposes = new Set();
    for (const number of [...grades.hard.slice(0, 8), ...grades.easy.slice(0, 4)]) {
      const session = openSession();
      await session.newGame(number);
      for (const { move, text } of await followHints(session)) {
        assert.match(text, /^Hint: /);
        if (isTransfer(move))
          purposes.add(
            /frees? (the \w+) on pile \d|removes? the last play, so that you may deal|a better place/
              .exec(text)[0]
              .slice(0, 4),
          );
      }
      assert.deepEqual([session.snapshot().status, session.solver.asked], ['won', 1]);
    }
    assert.ok(purposes.has('free') && purposes.has('remo'));
  });

  it('say that a lost game is lost, and offer the way back', async () => {
    const session = await sessionAt(thrownAway().record);
    assert.equal(await session.act('hint'), undefined);
    assert.match(session.notice().text, /cannot be won/);
    assert.ok(session.notice().actions.includes('backToWinnable'));
  });

  const FAILING = {
    'finds nothing': undecided,
    crashes: () => Promise.reject(new Error('out of memory')),
    'only guesses': ({ position }) => ({ ...undecided(), moves: solve(position, 0).moves }),
  };
  for (const [name, answer] of Object.entries(FAILING)) {
    it(`are guesses that never shuttle a card when the solver ${name}`, async () => {
      const session = await sessionAt(wonUpTo(0), { solver: inlineSolver(answer) });
      const said = await followHints(session);
      assert.ok(said.length > 20 && said.some(({ move }) => move === 'deal'));
      assert.ok(said.every(({ text }) => text.startsWith('A guess')));
      assert.equal(session.faults.length > 0, name === 'crashes');
    });
  }

  it('show their progress, and are cancelled by a move', async () => {
    const session = await sessionAt(wonUpTo(0), { solver: inlineSolver(() => new Promise(() => {})) });
    const hint = session.act('hint');
    while (session.notice().tone !== 'busy') await tick();
    await session.play(['3e']);
    assert.equal(await hint, undefined);
    assert.equal(session.notice(), undefined);
  });

  it('stay on show when the save that follows them is slow', async () => {
    const session = await sessionAt(wonUpTo(0));
    session.files.fault = (name) => name === 'write' && new Promise((resolve) => setTimeout(resolve, 400));
    const move = await session.act('hint');
    assert.deepEqual(session.notice()?.pointer, { move, kind: 'hint' });
  });

  it('still win where only the player’s own later moves prove the win', async () => {
    let able = true;
    const session = await sessionAt(wonUpTo(60), {
      solver: inlineSolver(({ position }) => (able ? solve(position, 60_000) : undecided())),
    });
    await session.act('canIWin');
    able = false;
    await session.act('restart');
    assert.equal(await session.act('canIWin'), 'yes');
    await followHints(session);
    assert.equal(session.snapshot().status, 'won');
  });
});

describe('Can I Still Win?', () => {
  it('tells its four answers apart', async () => {
    const answer = async (record, options) => (await sessionAt(record, options)).act('canIWin');
    assert.equal(await answer(wonUpTo(20)), 'yes');
    assert.equal(await answer(thrownAway().record), 'noLonger');
    assert.equal(await answer(fixture('never-winnable.txt')), 'never');
    assert.equal(await answer(wonUpTo(20), { solver: inlineSolver(undecided) }), 'unknown');
  });

  it('remembers across undo and redo, and speaks only of the position on the table', async () => {
    const session = await sessionAt(thrownAway().record, { settings: { liveVerdict: true } });
    const badge = () => session.snapshot().badges[0].text;
    await session.act('backToWinnable');
    const asked = session.solver.asked;
    const seen = [badge()];
    for (const action of ['redo', 'undo', 'undo']) seen.push((await session.act(action), badge()));
    assert.deepEqual(
      [seen, session.solver.asked],
      [['can be won', 'cannot be won', 'can be won', 'can be won'], asked],
    );
    await session.newGame();
    assert.equal(badge(), 'thinking…');
    await session.coach.watch();
    assert.equal(badge(), 'can be won');
  });

  it('uses no solver unless asked', async () => {
    const session = await sessionAt(wonUpTo(0));
    await session.playAll(won.moves.slice(0, 20));
    await session.coach.watch();
    assert.equal(session.solver.asked, 0);
  });
});

describe('Back to Where I Could Win', () => {
  it('stops before the move that lost, points it out, and keeps the rest for redo', async () => {
    const { record, index, moves } = thrownAway();
    const session = await sessionAt(record);
    await session.act('backToWinnable');
    assert.deepEqual(session.moves(), moves.slice(0, index));
    assert.match(session.notice().text, new RegExp(`What lost the game was move ${index + 1}: `));
    assert.deepEqual(session.notice().pointer, { move: moves[index], kind: 'blame' });
    while (await session.press('redo'));
    assert.deepEqual(session.moves(), moves);
  });

  it('blames no move without a proof', async () => {
    const winsOnly = ({ position }) =>
      [solve(position, 60_000)].find(({ verdict }) => verdict === 'winnable') ?? undecided();
    const session = await sessionAt(thrownAway().record, { solver: inlineSolver(winsOnly) });
    await session.act('backToWinnable');
    assert.deepEqual([session.moves().length, session.notice().pointer], [thrownAway().index, undefined]);
    assert.match(session.notice().text, /last position known to be winnable/);
  });

  it('is offered when the game is stuck, and stays put if the deal never could be won', async () => {
    assert.deepEqual(
      (await sessionAt(example('stuck with no legal move', -1))).notice().actions.slice(0, 4),
      ['backToWinnable', 'undo', 'restart', 'newGame'],
    );
    const session = await sessionAt(fixture('never-winnable.txt'));
    await session.act('backToWinnable');
    assert.match(session.notice().text, /never could/);
  });
});

describe('Show Me', () => {
  it('plays to the win', async () => {
    const session = await sessionAt(wonUpTo(won.moves.length - 11));
    await session.act('showMe');
    while (session.snapshot().showing) await tick();
    assert.equal(session.snapshot().status, 'won');
  });

  it('makes no move after it has been stopped', async () => {
    const session = await sessionAt(wonUpTo(0));
    await session.act('showMe');
    while (session.moves().length < 2) await tick();
    await session.act('stop');
    const stoppedAt = (await session.refresh()).cursor;
    await new Promise((resolve) => setTimeout(resolve, 900));
    assert.deepEqual([session.moves().length, session.snapshot().showing], [stoppedAt, false]);
  });
});
