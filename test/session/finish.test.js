import assert from 'node:assert/strict';
import { winsInAnyOrder } from '../../src/engine/finish';
import { numberedLayout } from '../../src/engine/layout';
import { applyMove, plainPlays } from '../../src/engine/moves';
import { onlyKingsLeft, positionKey, setUp } from '../../src/engine/position';
import grades from '../../src/game/grades.json';
import { gameOfBoard } from '../../src/game/short-board';
import { writeRecord } from '../../src/record/record';
import { solve } from '../../src/solver/solve';
import { wonUpTo } from '../support/games';
import { openSession, sessionAt } from '../support/sessions';

/** By the engine's own moves. */
function everyOrderWins(position, seen = new Set()) {
  const key = positionKey(position);
  if (onlyKingsLeft(position) || seen.has(key)) return true;
  seen.add(key);
  const plays = plainPlays(position);
  return plays.length > 0 && plays.every((play) => everyOrderWins(applyMove(position, play), seen));
}

/** Pile 2 has a queen on the jack that goes before it, and the deal parts them. */
function beforeADecidingDeal() {
  const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
  const columns = [10, 12, 12, 12, 12, 12, 12, 12].map(upTo);
  const piles = [[], [12, 11, ...Array(8).fill(13)], [], [], [], [], [], []];
  const { layout, given } = gameOfBoard({ columns, piles }, 1);
  return writeRecord({ layout, moves: given });
}

describe('a certain ending', () => {
  for (const [way, deal] of Object.entries({
    button: (session) => session.click('deal'),
    key: (session) => session.act('deal'),
  })) {
    it(`plays itself after a deal by the board’s ${way}`, async () => {
      const session = await sessionAt(beforeADecidingDeal());
      session.setAttention({ visible: true, focused: true });
      await deal(session);
      assert.deepEqual([session.snapshot().status, session.games.current.win.helped], ['won', false]);
    });
  }

  it('knows when every order of plain plays wins, as a plain search does', () => {
    const counts = { true: 0, false: 0 };
    for (const number of grades.easy.slice(0, 12)) {
      let position = setUp(numberedLayout(number));
      for (const move of solve(position, 60_000).moves.slice(0, -8)) {
        const expected = everyOrderWins(position);
        assert.equal(winsInAnyOrder(position), expected, positionKey(position));
        counts[expected]++;
        position = applyMove(position, move);
      }
    }
    assert.ok(counts.true > 20 && counts.false > 20);
  });

  it('is offered once that holds, wins unaided, and is one step', async () => {
    const session = openSession();
    await session.newGame(grades.easy[0]);
    const line = solve(session.position(), 60_000).moves;
    while (!session.offered().includes('finish')) await session.play([line[session.moves().length]]);
    const before = session.moves();
    assert.match(session.snapshot().standing, /^[1-9]\d* cards? left/);
    await session.act('finish');
    assert.deepEqual([session.snapshot().status, (await session.tally()).won], ['won', 1]);
    await session.act('undo');
    assert.deepEqual(session.moves(), before);
  });

  /** Plays a winning line on the board until the game is won or offers Finish. */
  async function playedOnBoard(settings) {
    const session = openSession({ settings });
    await session.newGame(grades.easy[0]);
    const line = solve(session.position(), 60_000).moves;
    let made = 0;
    while (session.snapshot().status !== 'won' && !session.offered().includes('finish'))
      await session.playOnBoard([line[made++]]);
    return { session, made, plays: line.length - 8 };
  }

  it('plays itself out after a move on the board, and the win is the player’s own', async () => {
    const { session, made, plays } = await playedOnBoard();
    assert.ok(made < plays);
    const { won, wonWithHelp } = await session.tally();
    assert.deepEqual([session.snapshot().status, won, wonWithHelp], ['won', 1, 0]);
    await session.act('undo');
    assert.deepEqual([session.moves().length, session.filled()], [made, 'finish']);
  });

  it('waits for Finish when the setting is off', async () => {
    const { session } = await playedOnBoard({ autoFinish: false });
    assert.deepEqual([session.snapshot().status, session.filled()], ['playing', 'finish']);
  });

  it('is left to a player who counts alone', async () => {
    const { made, plays } = await playedOnBoard({ countYourself: true });
    assert.equal(made, plays);
  });

  it('makes no choice for the player', async () => {
    const session = await sessionAt(wonUpTo(20));
    await assert.rejects(session.act('finish'), /any order/);
    assert.equal(await session.record(), wonUpTo(20));
  });
});
