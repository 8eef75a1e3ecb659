import assert from 'node:assert/strict';
import grades from '../../src/game/grades.json';
import { batchesOf, mistakesIn, thinned } from '../../src/progress/charts';
import { reopen } from '../../src/features/play/choose-games';
import { shareWonWords } from '../../webview/sheets/statistics-words';
import { Refused } from '../../src/text/refused';
import { WON_PLAIN_MOVES, won, wonUpTo } from '../support/games';
import { MemoryFiles, failing } from '../support/memory-files';
import { eventually, openSession } from '../support/sessions';
import {
  UNWINNABLE,
  beginGame,
  firstPlayOfUnwinnable,
  playUpTo,
  useClock,
  winGame,
  winningLine,
  writeReleasedResults,
} from '../game/playing';
import { Machine, range } from './machines';

const [EASY] = grades.easy;
const YEAR_MS = 365 * 86_400_000;

/** Played, won unaided, won with help, streak and best streak. */
async function figures(session, kind) {
  const { played, won: unaided, wonWithHelp, streak, bestStreak } = await session.tally(kind);
  return [played, unaided, wonWithHelp, streak, bestStreak];
}

describe('statistics', () => {
  const setClock = useClock();
  let line;
  before(() => (line = winningLine(EASY)));

  it('count a game from its first move, once, however it is undone, restarted or resumed', async () => {
    const session = openSession();
    const { id } = await session.newGame(EASY);
    assert.equal((await session.tally()).played, 0);
    await session.playAll(line.slice(0, 2));
    await session.act('restart');
    await session.play([line[0]]);
    await session.newGame();
    await reopen(session, id, 'replay');
    await session.play([line[0]]);
    assert.equal((await session.tally('easy')).played, 1);
    assert.equal((await session.tally('hard')).played, 0);
    assert.equal((await session.tally()).played, 1);
  });

  it('count a win when only kings are left, and only the first time', async () => {
    const session = openSession();
    await session.newGame(EASY);
    await session.playAll(line);
    await session.act('undo');
    await session.play(line.slice(-1));
    assert.deepEqual(await figures(session, 'easy'), [1, 1, 0, 1, 1]);
  });

  const HELP = {
    'a hint': (session) => session.act('hint'),
    'an undo': (session) => session.act('undo').then(() => session.act('redo')),
    'a restart': (session) => session.act('restart').then(() => session.play([line[0]])),
  };
  for (const [name, useHelp] of Object.entries(HELP)) {
    it(`count a win after ${name} apart`, async () => {
      const session = openSession();
      await beginGame(session, EASY);
      await useHelp(session);
      const other = openSession({ files: session.files });
      await other.refresh();
      await playUpTo(other);
      assert.deepEqual(await figures(session), [1, 0, 1, 1, 1]);
      assert.equal((await session.tally()).unaidedStreak, 0);
    });
  }

  it('do not hold a restart that was taken back against the player', async () => {
    const session = openSession();
    await beginGame(session, EASY);
    await session.act('restart');
    await session.act('takeBack');
    await playUpTo(session);
    assert.equal((await session.tally()).won, 1);
  });

  it('end a streak once a later game is begun, and mend it when the unfinished one is won', async () => {
    const session = openSession();
    await winGame(session, EASY);
    await winGame(session, EASY);
    const left = await beginGame(session, EASY);
    await session.newGame(EASY);
    assert.deepEqual(await figures(session), [3, 2, 0, 2, 2]);
    await playUpTo(session);
    assert.deepEqual(await figures(session), [4, 3, 0, 1, 2]);
    await reopen(session, left.id, 'resume');
    assert.deepEqual(await figures(session), [4, 3, 0, 1, 2]);
    await playUpTo(session);
    assert.deepEqual(await figures(session), [4, 4, 0, 4, 4]);
  });

  it('keep a streak while a daily game that is already won is looked at', async () => {
    const session = openSession();
    await session.act('dailyGame');
    await playUpTo(session);
    await winGame(session, EASY);
    await winGame(session, EASY);
    await beginGame(session, EASY);
    await session.act('dailyGame');
    assert.deepEqual(await figures(session), [4, 3, 0, 3, 3]);
  });

  it('count a deal that is proved unwinnable for nothing', async () => {
    const session = openSession();
    await winGame(session, EASY);
    await session.newGame(UNWINNABLE);
    await session.play([firstPlayOfUnwinnable]);
    assert.equal(await session.act('canIWin'), 'never');
    await winGame(session, EASY);
    assert.deepEqual(await figures(openSession({ files: session.files })), [2, 2, 0, 2, 2]);
  });

  it('leave out imported games', async () => {
    const session = openSession();
    await session.importGame(wonUpTo(WON_PLAIN_MOVES - 1));
    await session.play([won.moves[WON_PLAIN_MOVES - 1]]);
    assert.deepEqual(await figures(session), [0, 0, 0, 0, 0]);
  });

  it('give no win to Show Me, and a win with help from where it began', async () => {
    const session = openSession();
    session.setAttention({ visible: true, focused: true });
    await session.newGame(EASY);
    await playUpTo(session, -1);
    await session.act('showMe');
    await eventually(() => session.snapshot().status === 'won');
    assert.deepEqual(await figures(session), [1, 0, 0, 0, 0]);
    await session.act('undo');
    await playUpTo(session);
    assert.deepEqual(await figures(session), [1, 0, 1, 1, 1]);
  });

  it('can be reset, for every window', async () => {
    const session = openSession();
    await winGame(session, EASY);
    await winGame(session, EASY);
    await session.act('resetStatistics');
    const other = openSession({ files: session.files });
    assert.deepEqual(await figures(other), [0, 0, 0, 0, 0]);
    await beginGame(other, EASY);
    assert.deepEqual(await figures(session), [1, 0, 0, 0, 0]);
  });

  it('count a game that is played on after a reset', async () => {
    const session = openSession();
    await beginGame(session, EASY);
    await session.act('resetStatistics');
    assert.equal((await session.tally()).played, 0);
    await playUpTo(session, 4);
    assert.equal((await session.tally()).played, 1);
  });

  it('do not count a won game again when it is replayed after a reset', async () => {
    const session = openSession();
    await winGame(session, EASY);
    await session.act('resetStatistics');
    await session.act('restart');
    await playUpTo(session);
    assert.equal((await session.tally()).played, 0);
  });

  it('give short games a line of their own, which leaves the full games’ streak alone', async () => {
    const machine = new Machine();
    const short = (number, win) => ({ id: `s${number}`, kind: 'short', number, win });
    await machine.play([
      { id: 'a', win: 'won' },
      short(7),
      { id: 'b', win: 'won' },
      { id: 'c' },
      short(2999, 'helped'),
    ]);
    const elsewhere = machine.elsewhere();
    assert.deepEqual(
      [await elsewhere.counts(), await elsewhere.counts('short')],
      [
        [3, 2, 0],
        [2, 0, 1],
      ],
    );
    assert.deepEqual([(await elsewhere.tally()).streak, (await elsewhere.tally('short')).streak], [2, 1]);
    assert.deepEqual(await elsewhere.progress.shorts(), {
      seen: new Set([7, 2999]),
      latest: [
        { number: 7, standing: 'unfinished' },
        { number: 2999, standing: 'helped' },
      ],
    });
  });

  it('count once a game whose first move reached the summary and never the disk', async () => {
    const session = openSession();
    await winGame(session, EASY);
    await session.newGame(EASY);
    session.files.fault = failing(['write'], 'ENOSPC');
    await playUpTo(session, 1);
    assert.equal((await session.tally()).played, 2);
    const next = openSession({ files: session.files.copy(), synced: session.synced });
    await next.refresh();
    await playUpTo(next);
    assert.deepEqual(await figures(next), [2, 2, 0, 2, 2]);
  });

  it('come back with a backup from before the reset', async () => {
    const session = openSession();
    await winGame(session, EASY);
    await winGame(session, EASY);
    const backup = await session.store.backUp();
    await session.act('resetStatistics');
    await session.store.restore(backup);
    assert.deepEqual(await figures(session), [2, 2, 0, 2, 2]);
  });

  it('say so when a reset could clear nothing, and stay as they were', async () => {
    const session = openSession();
    await winGame(session, EASY);
    await session.tally();
    const { files, synced } = session;
    const before = structuredClone(synced.value);
    const { list } = files;
    files.list = (folder) =>
      folder === 'results' ? Promise.reject(new Error('busy')) : list.call(files, folder);
    await assert.rejects(session.act('resetStatistics'), Refused);
    files.list = list;
    assert.deepEqual(await figures(session), [1, 1, 0, 1, 1]);
    assert.deepEqual(synced.value, before);
  });

  it('go on after a reset that was made with the clock a year ahead', async () => {
    const session = openSession();
    const now = Date.now();
    setClock(now + YEAR_MS);
    await winGame(session, EASY);
    await session.act('resetStatistics');
    setClock(now);
    const later = openSession({ files: session.files });
    await winGame(later, EASY);
    assert.deepEqual(await figures(later), [1, 1, 0, 1, 1]);
    await later.act('resetStatistics');
    assert.deepEqual(await figures(later), [0, 0, 0, 0, 0]);
  });

  it('keep a best streak when a backup brings in games that were lost meanwhile', async () => {
    const here = openSession();
    const elsewhere = openSession();
    for (let round = 0; round < 3; round++) {
      await winGame(here, EASY);
      await beginGame(elsewhere, EASY);
    }
    assert.deepEqual(await figures(here), [3, 3, 0, 3, 3]);
    await here.store.restore(await elsewhere.store.backUp());
    const { played, bestStreak, bestUnaidedStreak } = await here.tally();
    assert.deepEqual([played, bestStreak, bestUnaidedStreak], [6, 3, 3]);
  });

  it('count the released version’s results, and keep the best streak that it showed', async () => {
    const files = new MemoryFiles();
    await writeReleasedResults(files, [
      ['a', 'played', 'hard', 1, 100],
      ['b', 'played', 'hard', 2, 200],
      ['c', 'played', 'easy', 3, 300],
      ['c', 'won', 'easy', 3, 400],
      ['a', 'helped', 'hard', 1, 500],
    ]);
    const session = openSession({ files });
    assert.deepEqual(await figures(session), [3, 1, 1, 1, 2]);
    assert.deepEqual(await figures(session, 'hard'), [2, 0, 1, 0, 1]);
  });
});

describe('the charts’ data', () => {
  /** Every third game is won unaided, and the one after it with help. */
  const gamesUpTo = (count) =>
    range(count).map((order) => ({ fate: ['won', 'helped', 'unfinished'][order % 3], order, again: 0 }));

  it('put any number of games in ten batches at most, with the latest ones full', () => {
    const sizes = (count) => batchesOf(gamesUpTo(count)).map(({ played }) => played);
    assert.deepEqual(sizes(0), []);
    assert.deepEqual(sizes(3), [1, 1, 1]);
    assert.deepEqual(sizes(23), [3, 5, 5, 5, 5]);
    assert.deepEqual(sizes(10_000), Array(10).fill(1000));
    assert.deepEqual(batchesOf(gamesUpTo(23)).at(-1), {
      played: 5,
      won: 2,
      wonWithHelp: 2,
      from: 18,
      to: 22,
    });
  });

  it('keep the first and the last of many ratings', () => {
    const kept = thinned(Array.from({ length: 5000 }, (_, index) => index));
    assert.deepEqual([kept.length, kept[0], kept.at(-1)], [60, 0, 4999]);
  });

  it('count each game that counts for its first mistake, the costliest kind first', async () => {
    const machine = new Machine();
    await machine.play([{ id: 'cleared' }]);
    await machine.progress.reset();
    await machine.play(['g0', 'g1', 'g2'].map((id) => ({ id })));
    const rows = ['g0 deal', 'g1 cover', 'g2 cover', 'g2 deal', 'cleared deal'].map((row) => row.split(' '));
    for (const [move, [game, theme]] of rows.entries())
      await machine.progress.addFinding({ fact: 'mistake', game, theme, move });
    assert.deepEqual(mistakesIn(await machine.progress.read(), ['deal', 'pile', 'cover']), [
      { theme: 'cover', games: 2 },
      { theme: 'deal', games: 1 },
    ]);
  });

  it('give no share of fewer than five games', () => {
    const shares = [1, 4, 5].map((played) => shareWonWords({ played, won: 1, wonWithHelp: 0 }));
    assert.deepEqual(shares, ['', '', '20%']);
  });

  it('round no share to all or to none', () => {
    const shares = [0, 1, 999, 1000].map((wins) =>
      shareWonWords({ played: 1000, won: wins, wonWithHelp: 0 }),
    );
    assert.deepEqual(shares, ['0%', '1%', '99%', '100%']);
  });
});
