import assert from 'node:assert/strict';
import grades from '../../src/game/grades.json';
import { readSave } from '../../src/store/save-format';
import { won, wonUpTo } from '../support/games';
import { failing } from '../support/memory-files';
import { openSession, sessionAt, tick } from '../support/sessions';

const reopened = (files) => openSession({ files }).record();
const bytesOf = (text) => new TextEncoder().encode(text);

async function playedTo(count) {
  const session = await sessionAt(wonUpTo(0));
  await session.playAll(won.moves.slice(0, count));
  return session;
}

describe('saves', () => {
  it('a write cut short at any byte opens as the state before it or after it', async () => {
    const { files, ...session } = await playedTo(5);
    const before = files.copy();
    await session.playAll([won.moves[5]]);
    const [path, bytes] = [files.newestSave(), files.files.get(files.newestSave())];
    const opened = await Promise.all(
      Array.from({ length: bytes.length + 1 }, (_, length) => {
        const disk = before.copy();
        disk.files.set(path, bytes.subarray(0, length));
        return reopened(disk);
      }),
    );
    // The last byte is only a line end.
    assert.deepEqual(
      opened,
      opened.map((_, length) => wonUpTo(length >= bytes.length - 1 ? 6 : 5)),
    );
  });

  it('a kill between any two disk calls keeps every move that had returned', async () => {
    const session = await sessionAt(wonUpTo(0));
    const crashes = [];
    let returned = 0;
    session.files.fault = () => void crashes.push({ disk: session.files.copy(), returned });
    for (; returned < 6; returned++) await session.play([won.moves[returned]]);
    assert.ok(crashes.length > 20);
    for (const { disk, returned: count } of crashes)
      assert.ok([wonUpTo(count), wonUpTo(count + 1)].includes(await reopened(disk)));
  });

  const DAMAGE = {
    empty: () => new Uint8Array(),
    'zero-filled': (bytes) => new Uint8Array(bytes.length),
    altered: (bytes) => bytesOf(new TextDecoder().decode(bytes).replace('"cursor":4', '"cursor":1')),
  };
  for (const [name, damage] of Object.entries(DAMAGE)) {
    it(`a save that is ${name} falls back to the last good one, is kept, and is told of once`, async () => {
      const { files } = await playedTo(4);
      const path = files.newestSave();
      const damaged = damage(files.files.get(path));
      files.files.set(path, damaged);
      const second = openSession({ files });
      assert.equal(await second.record(), wonUpTo(3));
      await second.playAll(won.moves.slice(3, 8));
      assert.equal(files.files.get(path), damaged, 'left in place while it could be a write in progress');

      files.times.set(path, Date.now() - 61_000);
      const third = openSession({ files });
      await third.play([won.moves[8]]);
      assert.deepEqual([second.troubles, third.troubles], [['damaged'], []]);
      assert.equal(files.files.get(path.replace('games', 'damaged')), damaged);
    });
  }

  it('another window’s write in progress is not taken for damage', async () => {
    const { files } = await playedTo(4);
    const [path, whole] = [files.newestSave(), files.files.get(files.newestSave())];
    files.files.set(path, whole.subarray(0, 100));
    let reads = 0;
    files.fault = (name) => void (name === 'read' && ++reads === 2 && files.files.set(path, whole));
    const second = openSession({ files });
    assert.deepEqual([await second.record(), second.troubles], [wonUpTo(4), []]);
  });

  it('a newer version’s save is left untouched through any amount of play, with one message', async () => {
    const { files } = await playedTo(4);
    const [path, future] = [files.newestSave(), bytesOf('{"format":2,"anything":[]}')];
    files.files.set(path, future);
    files.times.set(path, 0);
    const second = openSession({ files });
    await second.playAll(won.moves.slice(3, 8));
    for (let game = 0; game < 25; game++) await second.newGame();
    assert.deepEqual(second.troubles, ['newer']);
    assert.equal(files.files.get(path), future);
  });

  const OUTAGES = {
    'read-only': failing(['write', 'rename', 'remove'], 'EROFS'),
    unreachable: failing(['list', 'read', 'write', 'rename', 'remove'], 'ENOTDIR'),
    full(name, path) {
      if (name !== 'write') return;
      if (path.startsWith('games')) this.files.set(path, new Uint8Array());
      throw new Error('ENOSPC');
    },
  };
  for (const [name, fault] of Object.entries(OUTAGES)) {
    it(`with the disk ${name}, play goes on, the player is told once, and everything is saved afterwards`, async () => {
      const session = await playedTo(2);
      session.files.fault = fault;
      await session.playAll(won.moves.slice(2, 6));
      await session.newGame(grades.easy[0]);
      await session.play([await session.act('hint')]);
      await session.reopen((await session.games('recent'))[1].id, 'resume');
      assert.deepEqual([await session.record(), session.troubles], [wonUpTo(6), ['notSaving']]);

      session.files.fault = () => {};
      await session.refresh();
      const later = openSession({ files: session.files });
      assert.deepEqual(
        [await later.record(), (await later.games('recent')).length, (await later.tally()).played],
        [wonUpTo(6), 2, 1],
      );
      assert.deepEqual([session.troubles, later.troubles], [['notSaving', 'savingAgain'], []]);
    });
  }

  it('a folder that is deleted during play is written again', async () => {
    const session = await playedTo(4);
    session.files.files.clear();
    await session.refresh();
    assert.equal(await reopened(session.files), wonUpTo(4));
  });

  it('a folder that cannot be read at start-up gives its game back once it can', async () => {
    const { files } = await playedTo(4);
    files.fault = OUTAGES.unreachable;
    const second = openSession({ files });
    await tick();
    await second.refresh();
    files.fault = () => {};
    assert.equal(await second.record(), wonUpTo(4));
  });

  it('keep two files of each of the last twenty games, and shelve the older unfinished ones', async () => {
    const session = await playedTo(4);
    const { id } = await session.refresh();
    for (let number = 1; number <= 30; number++) await session.newGame(number);
    assert.deepEqual(
      (await session.games('recent')).map(({ number }) => number),
      Array.from({ length: 20 }, (_, index) => 30 - index),
    );
    assert.deepEqual(
      [session.files.names('games').length, (await session.games('older')).map((game) => game.id)],
      [20, [id]],
    );

    await session.reopen(id, 'resume');
    await session.playAll(won.moves.slice(4, -8));
    assert.deepEqual([session.files.names('games').length, await session.games('older')], [21, []]);
    for (let number = 1; number <= 20; number++) await session.newGame(number);
    assert.deepEqual(session.files.names('shelf'), []);
  });

  it('a move never looks at the results or the shelf', async () => {
    const session = await playedTo(4);
    session.files.calls.length = 0;
    await session.play([won.moves[4]]);
    assert.deepEqual(
      session.files.calls.filter((call) => !call.includes(' games')),
      [],
    );
    assert.equal(session.files.calls.filter((call) => call.startsWith('write')).length, 1);
  });
});

describe('two windows', () => {
  async function pair() {
    const one = await playedTo(2);
    const two = openSession({ files: one.files.shared() });
    await two.refresh();
    return [one, two];
  }

  it('each has the other’s moves before it acts', async () => {
    const windows = await pair();
    for (let index = 2; index < 12; index++) await windows[index % 2].play([won.moves[index]]);
    await windows[0].act('undo');
    assert.equal(await windows[1].record(), wonUpTo(11));
  });

  it('a stale window’s move is judged against the newer game', async () => {
    const [one, two] = await pair();
    await one.playAll(won.moves.slice(2, 10));
    await assert.rejects(two.play([won.moves[2]]));
    assert.equal(await reopened(one.files), wonUpTo(10));
  });

  it('play that could not be saved neither overwrites the other window’s newer play nor is lost', async () => {
    const [one, two] = await pair();
    two.files.fault = failing(['write'], 'EIO');
    await two.playAll(won.moves.slice(2, 4));
    await tick();
    await one.playAll(won.moves.slice(2, 9));
    two.files.fault = () => {};
    assert.deepEqual([await two.record(), await one.record()], [wonUpTo(9), wonUpTo(9)]);
    assert.deepEqual(
      (await one.games('recent')).map(({ cursor }) => cursor),
      [9, 4],
    );
  });

  it('moves made at the same instant are both kept, and the windows then agree', async () => {
    const [one, two] = await pair();
    await Promise.all([one.play(['2g']), two.act('undo')]);
    for (const window of [one, two, one]) await window.refresh();
    assert.equal(await one.record(), await two.record());
    assert.deepEqual((await one.games('recent')).map(({ cursor }) => cursor).sort(), [1, 3]);
  });

  it('the statistics count both windows’ games, once each', async () => {
    const windows = await pair();
    for (const window of windows) {
      await window.newGame();
      for (const player of windows) await player.play([await player.act('hint')]);
    }
    for (const window of windows) assert.equal((await window.tally()).played, 2);
    assert.equal(readSave(windows[0].files.files.get(windows[0].files.newestSave())).cursor, 2);
  });
});
