import assert from 'node:assert/strict';
import { mock } from 'node:test';
import grades from '../../src/game/grades.json';
import { parseSaveName } from '../../src/store/save-file';
import { readSave } from '../../src/store/save-format';
import { wonUpTo } from '../support/games';
import { failing } from '../support/memory-files';
import { tick } from '../support/sessions';
import {
  counted,
  beginMany,
  keptLines,
  legalIn,
  line,
  playAny,
  playedTo,
  reopened,
  storeWindow,
} from './support';

const upTo = (count) => line.slice(0, count).join(' ');
const wasTold = (window) => window.changes.at(-1).lineFromElsewhere === true;

describe('two windows', () => {
  async function pair() {
    const one = await playedTo(2);
    const two = storeWindow({ files: one.files.shared() });
    await two.refresh();
    const otherMove = legalIn(one.games.current).find((move) => move !== line[2]);
    return { one, two, otherMove, otherLine: `${upTo(2)} ${otherMove}` };
  }

  /** Holds the window's next save before it appears, and gives a function that lets it end. */
  function stallNextSave({ files }) {
    return new Promise((stalled) => {
      files.fault = (name, path) => {
        if (name !== 'write' || !path.startsWith('games/')) return undefined;
        files.fault = () => {};
        return new Promise(stalled);
      };
    });
  }

  it('each has the other’s moves before it acts, with no word about it', async () => {
    const { one, two } = await pair();
    for (let index = 2; index < 12; index++) await [one, two][index % 2].play([line[index]]);
    await one.games.undo();
    assert.equal(await two.record(), wonUpTo(11));
    assert.equal(wasTold(two), false);
  });

  it('a stale window’s move is judged against the newer game', async () => {
    const { one, two } = await pair();
    await one.playAll(line.slice(2, 10));
    await assert.rejects(two.play([line[2]]));
    assert.equal(await reopened(one.files), wonUpTo(10));
  });

  it('play that could not be saved neither overwrites the other window’s newer play nor is lost', async () => {
    const { one, two, otherMove, otherLine } = await pair();
    two.files.fault = failing(['write'], 'EIO');
    await two.play([otherMove]);
    await tick();
    await one.playAll(line.slice(2, 9));
    two.files.fault = () => {};
    assert.deepEqual([await two.record(), await one.record()], [wonUpTo(9), wonUpTo(9)]);
    assert.deepEqual(await keptLines(one.files), [[upTo(9), otherLine]]);
    assert.deepEqual([wasTold(one), wasTold(two)], [true, true]);
  });

  it('moves made at the same instant are both kept when one window goes on', async () => {
    const { one, two, otherMove, otherLine } = await pair();
    await Promise.all([one.play([line[2]]), two.play([otherMove])]);
    await one.refresh();
    assert.equal(wasTold(one), true);
    for (let move = 0; move < 3; move++) await playAny(one);
    assert.equal(await two.record(), await one.record());
    const [lines, ...otherGames] = await keptLines(one.files);
    assert.deepEqual([lines.length, otherGames, one.files.names('games').length], [2, [], 2]);
    for (const played of [upTo(3), otherLine]) assert.ok(lines.some((kept) => kept.startsWith(played)));
  });

  it('lines that parted are merged when their game is shelved', async () => {
    const { one, two, otherMove, otherLine } = await pair();
    await Promise.all([one.play([line[2]]), two.play([otherMove])]);
    await beginMany(one, 20);
    assert.deepEqual((await keptLines(one.files)).at(-1).sort(), [upTo(3), otherLine].sort());
    assert.equal(one.files.names('shelf').length, 1);
  });

  it('a merged game keeps its place before the next one, even if the clock stands still', async () => {
    const now = Date.now();
    const clock = mock.method(Date, 'now', () => now);
    try {
      const { one, two, otherMove } = await pair();
      await Promise.all([one.play([line[2]]), two.play([otherMove])]);
      await beginMany(one, 20);
      const ordersIn = (folder) => one.files.names(folder).map((name) => parseSaveName(folder, name).order);
      assert.ok(ordersIn('shelf')[0] < Math.min(...ordersIn('games')));
    } finally {
      clock.mock.restore();
    }
  });

  it('a write that stalls while the other makes three moves is not lost', async () => {
    const { one, two, otherMove, otherLine } = await pair();
    await tick();
    const stall = stallNextSave(one);
    const slowMove = one.play([otherMove]);
    const endWrite = await stall;
    await two.playAll(line.slice(2, 5));
    endWrite();
    await slowMove;
    await two.play([line[5]]);
    assert.equal(wasTold(two), true);
    await two.playAll(line.slice(6, 9));
    assert.deepEqual(await keptLines(one.files), [[upTo(9), otherLine]]);
    assert.deepEqual([one.troubles, two.troubles], [[], []]);
  });

  it('the statistics count both windows’ games, once each', async () => {
    const { one, two } = await pair();
    for (const [index, window] of [one, two].entries()) {
      await window.newGame(grades.easy[index]);
      for (const player of [one, two]) {
        await player.refresh();
        await playAny(player);
      }
    }
    for (const window of [one, two]) assert.deepEqual(await counted(window), ['played', 'played']);
    assert.equal(readSave(one.files.files.get(one.files.newestSave())).cursor, 2);
  });
});
