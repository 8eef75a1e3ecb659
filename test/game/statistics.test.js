import assert from 'node:assert/strict';
import { numberedLayout } from '../../src/engine/layout';
import { setUp } from '../../src/engine/position';
import grades from '../../src/game/grades.json';
import { solve } from '../../src/solver/solve';
import { WON_PLAIN_MOVES, won, wonUpTo } from '../support/games';
import { openSession, tick } from '../support/sessions';

const figures = ({ played, won: unaided, wonWithHelp, streak, bestStreak }) => [
  played,
  unaided,
  wonWithHelp,
  streak,
  bestStreak,
];

describe('statistics', () => {
  const [number] = grades.easy;
  let line;
  before(() => (line = solve(setUp(numberedLayout(number)), 60_000).moves.slice(0, -8)));

  async function play(session, moves) {
    await tick();
    await session.newGame(number);
    await session.playAll(moves);
  }

  it('count a game from its first move, once, however it is undone, restarted or resumed', async () => {
    const session = openSession();
    const { id } = await session.newGame(number);
    assert.equal((await session.tally()).played, 0);
    await session.playAll(line.slice(0, 2));
    await session.act('restart');
    await session.play([line[0]]);
    await session.newGame();
    await session.reopen(id, 'replay');
    await session.play([line[0]]);
    assert.deepEqual(
      [
        (await session.tally('easy')).played,
        (await session.tally('hard')).played,
        (await session.tally()).played,
      ],
      [1, 0, 1],
    );
  });

  it('count a win when only kings are left, and only the first time', async () => {
    const session = openSession();
    await play(session, line);
    await session.act('undo');
    await session.play(line.slice(-1));
    assert.deepEqual(figures(await session.tally('easy')), [1, 1, 0, 1, 1]);
  });

  const HELP = {
    'a hint': (session) => session.act('hint'),
    'an undo': (session) => session.act('undo').then(() => session.act('redo')),
    'a restart': (session) => session.act('restart').then(() => session.play([line[0]])),
  };
  for (const [name, useHelp] of Object.entries(HELP)) {
    it(`count a win after ${name} apart`, async () => {
      const session = openSession();
      await play(session, line.slice(0, 1));
      await useHelp(session);
      await openSession({ files: session.files }).playAll(line.slice(1));
      assert.deepEqual(figures(await session.tally()), [1, 0, 1, 1, 1]);
    });
  }

  it('do not hold a restart that was taken back against the player', async () => {
    const session = openSession();
    await play(session, line.slice(0, 5));
    await session.act('restart');
    await session.act('takeBack');
    await session.playAll(line.slice(5));
    assert.equal((await session.tally()).won, 1);
  });

  it('end a streak when a game is left, not while it is on the table', async () => {
    const session = openSession();
    for (const moves of [line, line, line.slice(0, 1)]) await play(session, moves);
    assert.deepEqual(figures(await session.tally()), [3, 2, 0, 2, 2]);
    await play(session, line);
    assert.deepEqual(figures(await session.tally()), [4, 3, 0, 1, 2]);
  });

  it('leave out imported games', async () => {
    const session = openSession();
    await session.importGame(wonUpTo(WON_PLAIN_MOVES - 1));
    await session.play([won.moves[WON_PLAIN_MOVES - 1]]);
    assert.deepEqual(figures(await session.tally()), [0, 0, 0, 0, 0]);
  });

  it('give no win to a game that Show Me has moved in', async () => {
    const session = openSession();
    await play(session, line.slice(0, -3));
    await session.act('showMe');
    while (session.moves().length === line.length - 3) await tick();
    await session.act('undo');
    await session.playAll(line.slice(session.moves().length));
    assert.equal(session.stage.snapshot().status, 'won');
    assert.deepEqual(figures(await session.tally()), [1, 0, 0, 0, 0]);
  });

  it('can be reset, for every window', async () => {
    const session = openSession();
    await play(session, line);
    await tick();
    await session.act('resetStatistics');
    const other = openSession({ files: session.files });
    assert.deepEqual(figures(await other.tally()), [0, 0, 0, 0, 0]);
    await play(other, line.slice(0, 1));
    assert.equal((await session.tally()).played, 1);
  });
});
