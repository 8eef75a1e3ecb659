import assert from 'node:assert/strict';
import { mock } from 'node:test';
import grades from '../../src/game/grades.json';
import { reopen } from '../../src/session/features/games';
import { wonUpTo } from '../support/games';
import { MemoryFiles, failing } from '../support/memory-files';
import { eventually, openSession, sessionAt, tick } from '../support/sessions';
import {
  begin,
  bytesOf,
  counted,
  dealUntouched,
  keptLines,
  line,
  playAny,
  playedTo,
  reopened,
  textOf,
} from './support';

const upTo = (count) => line.slice(0, count).join(' ');

describe('saves', () => {
  it('a write cut short at any byte opens as the state before it or after it', async () => {
    const session = await playedTo(5);
    const before = session.files.copy();
    await session.play([line[5]]);
    const path = session.files.newestSave();
    const bytes = session.files.files.get(path);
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
    session.files.fault = () => {
      crashes.push({ disk: session.files.copy(), returned });
    };
    for (const move of line.slice(0, 6)) {
      await session.play([move]);
      returned++;
    }
    assert.ok(crashes.length > 20);
    for (const { disk, returned: count } of crashes) {
      assert.ok([wonUpTo(count), wonUpTo(count + 1)].includes(await reopened(disk)));
    }
  });

  const DAMAGE = {
    empty: () => new Uint8Array(),
    'zero-filled': (bytes) => new Uint8Array(bytes.length),
    altered: (bytes) => bytesOf(textOf(bytes).replace('"cursor":4', '"cursor":1')),
  };
  for (const [name, damage] of Object.entries(DAMAGE)) {
    it(`a save that is ${name} falls back to the last good one, is kept, and is told of once`, async () => {
      const { files } = await playedTo(4);
      const path = files.newestSave();
      const damaged = damage(files.files.get(path));
      files.files.set(path, damaged);
      const second = openSession({ files });
      assert.equal(await second.record(), wonUpTo(3));
      await second.playAll(line.slice(3, 8));
      assert.equal(files.files.get(path), damaged, 'left in place while it could be a write in progress');

      files.times.set(path, Date.now() - 61_000);
      const third = openSession({ files });
      await third.play([line[8]]);
      assert.deepEqual([second.troubles, third.troubles], [['damaged'], []]);
      assert.equal(files.files.get(path.replace('games', 'damaged')), damaged);
    });
  }

  it('a save that is damaged under a running window is not relied on to delete the older ones', async () => {
    const session = await playedTo(4);
    const write = session.files.write.bind(session.files);
    session.files.write = (path, bytes) => write(path, bytes.subarray(0, 50));
    await session.playAll(line.slice(4, 7));
    assert.deepEqual(await keptLines(session.files), [[upTo(4)]]);
    session.files.write = write;
    await session.refresh();
    assert.deepEqual(await keptLines(session.files), [[upTo(7)]]);
  });

  it('a newer version’s save is left untouched through any amount of play, with one message', async () => {
    const { files } = await playedTo(4);
    const path = files.newestSave();
    const future = bytesOf('{"format":3,"anything":[]}');
    files.files.set(path, future);
    files.times.set(path, 0);
    const second = openSession({ files });
    await second.playAll(line.slice(3, 8));
    await dealUntouched(second, 25);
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
      await session.playAll(line.slice(2, 6));
      await begin(session, grades.easy[0]);
      await reopen(session, (await session.store.recent())[1].id, 'resume');
      assert.deepEqual([await session.record(), session.troubles], [wonUpTo(6), ['notSaving']]);

      session.files.fault = () => {};
      await session.refresh();
      const later = openSession({ files: session.files });
      assert.deepEqual(
        [await later.record(), (await later.store.recent()).length, await counted(later)],
        [wonUpTo(6), 2, ['played']],
      );
      assert.deepEqual([session.troubles, later.troubles], [['notSaving', 'savingAgain'], []]);
    });
  }

  it('the store tries again by itself, until it can save', async () => {
    const session = await playedTo(2);
    const events = [];
    session.store.listen((event) => events.push(event));
    mock.timers.enable({ apis: ['setTimeout'] });
    try {
      session.files.fault = OUTAGES['read-only'];
      await session.play([line[2]]);
      for (const fault of [OUTAGES['read-only'], () => {}]) {
        session.files.fault = fault;
        mock.timers.tick(3000);
        await new Promise(setImmediate);
      }
    } finally {
      mock.timers.reset();
    }
    assert.deepEqual(
      events.map(({ saving }) => saving),
      [false, true],
    );
    assert.equal(await reopened(session.files), wonUpTo(3));
  });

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

  it('a listing that fails by coming back empty at start-up gives its game back too', async () => {
    const { files } = await playedTo(4);
    const blind = Object.assign(files.shared(), { list: async () => [] });
    const second = openSession({ files: blind });
    await second.refresh();
    delete blind.list;
    assert.deepEqual([await second.record(), await reopened(files)], [wonUpTo(4), wonUpTo(4)]);
  });

  it('a move never looks at the results or the shelf', async () => {
    const session = openSession();
    await begin(session, grades.easy[0]);
    session.files.calls.length = 0;
    await playAny(session);
    assert.deepEqual(
      session.files.calls.filter((call) => !call.includes(' games')),
      [],
    );
    assert.equal(session.files.calls.filter((call) => call.startsWith('write')).length, 1);
  });

  it('while deletes fail, a move still makes only a few calls, and the copies go afterwards', async () => {
    const session = await playedTo(2);
    session.files.fault = failing(['remove'], 'EPERM');
    await session.playAll(line.slice(2, 60));
    session.files.calls.length = 0;
    await session.play([line[60]]);
    assert.deepEqual(
      session.files.calls.map((call) => call.split(' ')[0]),
      ['list', 'write', 'read', 'remove'],
    );
    session.files.fault = () => {};
    await session.play([line[61]]);
    assert.equal(session.files.names('games').length, 2);
  });
});

describe('saves that cannot be read just now', () => {
  /** Five games whose saves are old, with the one from won.txt on the table. */
  async function fiveOldGames() {
    const session = openSession();
    for (let number = 1; number <= 4; number++) await begin(session, number);
    await session.importGame(wonUpTo(3));
    await session.play([line[3]]);
    session.files.times.clear();
    return session.files;
  }

  const MOMENTS = {
    'a start': (session) => session.refresh(),
    'Recent Games…': (session) => session.store.recent(),
  };
  for (const [name, moment] of Object.entries(MOMENTS)) {
    it(`during ${name} are told of once, left alone, and back for the next move`, async () => {
      const files = await fiveOldGames();
      const before = await keptLines(files);
      const session = openSession({ files });
      if (name !== 'a start') await session.refresh();
      files.fault = failing(['read'], 'EMFILE');
      await moment(session);
      files.fault = () => {};
      await session.play([line[4]]);
      assert.deepEqual(session.troubles, ['unreadable']);
      assert.deepEqual(files.names('damaged'), []);
      assert.deepEqual(await keptLines(files), [[upTo(5)], ...before.slice(1)]);
    });
  }

  it('come back onto the table by themselves', async () => {
    const files = await fiveOldGames();
    const session = openSession({ files });
    files.fault = failing(['read'], 'EBUSY');
    mock.timers.enable({ apis: ['setTimeout'] });
    try {
      await session.refresh();
      assert.deepEqual(session.moves(), []);
      files.fault = () => {};
      mock.timers.tick(3000);
    } finally {
      mock.timers.reset();
    }
    await eventually(() => session.moves().length > 0);
    assert.deepEqual(session.moves(), line.slice(0, 4));
  });

  it('keep their line when play goes on from an older copy', async () => {
    const { files } = await playedTo(4);
    const locked = files.newestSave();
    files.fault = (name, path) => path === locked && failing(['read'], 'EACCES')(name);
    const session = openSession({ files });
    await session.refresh();
    await session.act('undo');
    await session.playAll([line[2]]);
    await dealUntouched(session, 22);
    files.fault = () => {};
    assert.ok((await keptLines(files)).some(([first]) => first === upTo(4)));
  });
});

describe('sound saves that format 1 set aside as damaged', () => {
  it('are brought back once, and the damaged ones stay where they are', async () => {
    const files = MemoryFiles.from('test/fixtures/saves/format-1');
    const before = await keptLines(files);
    for (const name of files.names('games').slice(0, -2))
      await files.rename(`games/${name}`, `damaged/${name}`);
    files.put('damaged/00000003-abc-def.json', bytesOf('{"format":1,"chec'));
    const first = openSession({ files });
    const second = openSession({ files });
    await first.refresh();
    await second.refresh();
    assert.deepEqual([first.troubles, second.troubles], [['recovered'], []]);
    assert.deepEqual(await keptLines(files), before);
    assert.deepEqual(files.names('damaged'), ['00000003-abc-def.json']);
  });
});
