import assert from 'node:assert/strict';
import { mock } from 'node:test';
import grades from '../../src/game/grades.json';
import { wonUpTo } from '../support/games';
import { MemoryFiles, failing } from '../support/memory-files';
import { eventually, tick } from '../support/sessions';
import {
  begin,
  bytesOf,
  counted,
  beginMany,
  keptLines,
  line,
  playAny,
  playedTo,
  reopened,
  textOf,
  storeWindow,
} from './support';

const upTo = (count) => line.slice(0, count).join(' ');

describe('saves', () => {
  it('a write cut short at any byte opens as the state before it or after it', async () => {
    const window = await playedTo(5);
    const before = window.files.copy();
    await window.play([line[5]]);
    const path = window.files.newestSave();
    const bytes = window.files.files.get(path);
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
    const window = await playedTo(0);
    const crashes = [];
    let returned = 0;
    window.files.fault = () => {
      crashes.push({ disk: window.files.copy(), returned });
    };
    for (const move of line.slice(0, 6)) {
      await window.play([move]);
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
      const second = storeWindow({ files });
      assert.equal(await second.record(), wonUpTo(3));
      await second.playAll(line.slice(3, 8));
      const third = storeWindow({ files });
      await third.play([line[8]]);
      assert.deepEqual([second.troubles, third.troubles], [['damaged'], []]);
      assert.equal(files.files.get(path.replace('games', 'damaged')), damaged);
    });
  }

  it('a save that is damaged under a running window is not relied on to delete the older ones', async () => {
    const window = await playedTo(4);
    const write = window.files.write.bind(window.files);
    window.files.write = (path, bytes) => write(path, bytes.subarray(0, 50));
    await window.playAll(line.slice(4, 7));
    assert.deepEqual(await keptLines(window.files), [[upTo(4)]]);
    window.files.write = write;
    await window.refresh();
    assert.deepEqual(await keptLines(window.files), [[upTo(7)]]);
  });

  it('a newer version’s save is left untouched through any amount of play, with one message', async () => {
    const { files } = await playedTo(4);
    const path = files.newestSave();
    const future = bytesOf('{"format":99,"anything":[]}');
    files.files.set(path, future);
    const second = storeWindow({ files });
    await second.playAll(line.slice(3, 8));
    await beginMany(second, 25);
    assert.deepEqual(second.troubles, ['newer']);
    assert.equal(files.files.get(path), future);
  });

  const OUTAGES = {
    'read-only': failing(['write', 'rename', 'remove'], 'EROFS'),
    unreachable: failing(['list', 'read', 'write', 'rename', 'remove'], 'ENOTDIR'),
    full: failing(['write'], 'ENOSPC'),
  };
  for (const [name, fault] of Object.entries(OUTAGES)) {
    it(`with the disk ${name}, play goes on, the player is told once, and everything is saved afterwards`, async () => {
      const window = await playedTo(2);
      window.files.fault = fault;
      await window.playAll(line.slice(2, 6));
      await begin(window, grades.easy[0]);
      await window.reopen((await window.store.recent())[1].id);
      assert.deepEqual([await window.record(), window.troubles], [wonUpTo(6), ['notSaving']]);

      window.files.fault = () => {};
      await window.refresh();
      const later = storeWindow({ files: window.files });
      assert.deepEqual(
        [await later.record(), (await later.store.recent()).length, await counted(later)],
        [wonUpTo(6), 2, ['played']],
      );
      assert.deepEqual([window.troubles, later.troubles], [['notSaving', 'savingAgain'], []]);
    });
  }

  it('the store tries again by itself, until it can save', async () => {
    const window = await playedTo(2);
    const events = [];
    window.store.listen((event) => events.push(event));
    mock.timers.enable({ apis: ['setTimeout'] });
    try {
      window.files.fault = OUTAGES['read-only'];
      await window.play([line[2]]);
      for (const fault of [OUTAGES['read-only'], () => {}]) {
        window.files.fault = fault;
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
    assert.equal(await reopened(window.files), wonUpTo(3));
  });

  it('a folder that is deleted during play is written again', async () => {
    const window = await playedTo(4);
    window.files.files.clear();
    await window.refresh();
    assert.equal(await reopened(window.files), wonUpTo(4));
  });

  it('a folder that cannot be read at start-up gives its game back once it can', async () => {
    const { files } = await playedTo(4);
    files.fault = OUTAGES.unreachable;
    const second = storeWindow({ files });
    await tick();
    await second.refresh();
    files.fault = () => {};
    assert.equal(await second.record(), wonUpTo(4));
  });

  it('a listing that fails by coming back empty at start-up gives its game back too', async () => {
    const { files } = await playedTo(4);
    const blind = Object.assign(files.shared(), { list: async () => [] });
    const second = storeWindow({ files: blind });
    await second.refresh();
    delete blind.list;
    assert.deepEqual([await second.record(), await reopened(files)], [wonUpTo(4), wonUpTo(4)]);
  });

  it('a move never looks at the results or the shelf', async () => {
    const window = storeWindow();
    await begin(window, grades.easy[0]);
    window.files.calls.length = 0;
    await playAny(window);
    assert.deepEqual(
      window.files.calls.filter((call) => !call.includes(' games')),
      [],
    );
    assert.equal(window.files.calls.filter((call) => call.startsWith('write')).length, 1);
  });

  it('while deletes fail, a move still makes only a few calls, and the copies go afterwards', async () => {
    const window = await playedTo(2);
    window.files.fault = failing(['remove'], 'EPERM');
    await window.playAll(line.slice(2, 60));
    window.files.calls.length = 0;
    await window.play([line[60]]);
    assert.deepEqual(
      window.files.calls.map((call) => call.split(' ')[0]),
      ['list', 'write', 'read', 'remove'],
    );
    window.files.fault = () => {};
    await window.play([line[61]]);
    assert.equal(window.files.names('games').length, 2);
  });
});

describe('saves that cannot be read just now', () => {
  /** Five games, with the one from won.txt on the table. */
  async function fiveOldGames() {
    const window = storeWindow();
    for (let number = 1; number <= 4; number++) await begin(window, number);
    await window.importWon(3);
    await window.play([line[3]]);
    return window.files;
  }

  const MOMENTS = {
    'a start': (window) => window.refresh(),
    'Recent Games…': (window) => window.store.recent(),
  };
  for (const [name, moment] of Object.entries(MOMENTS)) {
    it(`during ${name} are told of once, left alone, and back for the next move`, async () => {
      const files = await fiveOldGames();
      const before = await keptLines(files);
      const window = storeWindow({ files });
      if (name !== 'a start') await window.refresh();
      files.fault = failing(['read'], 'EMFILE');
      await moment(window);
      files.fault = () => {};
      await window.play([line[4]]);
      assert.deepEqual(window.troubles, ['unreadable']);
      assert.deepEqual(files.names('damaged'), []);
      assert.deepEqual(await keptLines(files), [[upTo(5)], ...before.slice(1)]);
    });
  }

  it('come back onto the table by themselves', async () => {
    const files = await fiveOldGames();
    const window = storeWindow({ files });
    files.fault = failing(['read'], 'EBUSY');
    mock.timers.enable({ apis: ['setTimeout'] });
    try {
      await window.refresh();
      assert.deepEqual(window.moves(), []);
      files.fault = () => {};
      mock.timers.tick(3000);
    } finally {
      mock.timers.reset();
    }
    await eventually(() => window.moves().length > 0);
    assert.deepEqual(window.moves(), line.slice(0, 4));
  });

  it('keep their line when play goes on from an older copy', async () => {
    const { files } = await playedTo(4);
    const locked = files.newestSave();
    files.fault = (name, path) => path === locked && failing(['read'], 'EACCES')(name);
    const window = storeWindow({ files });
    await window.refresh();
    await window.games.undo();
    await window.playAll([line[2]]);
    await beginMany(window, 22);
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
    const first = storeWindow({ files });
    const second = storeWindow({ files });
    await first.refresh();
    await second.refresh();
    assert.deepEqual([first.troubles, second.troubles], [['recovered'], []]);
    assert.deepEqual(await keptLines(files), before);
    assert.deepEqual(files.names('damaged'), ['00000003-abc-def.json']);
  });
});
