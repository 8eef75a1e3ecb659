import assert from 'node:assert/strict';
import { createGame, movesMade } from '../../src/game/game';
import { saveFileFor } from '../../src/store/save-file';
import { writeSave } from '../../src/store/save-format';
import { Refused } from '../../src/text/refused';
import { MemoryFiles, failing } from '../support/memory-files';
import {
  begin,
  beginMany,
  blindTo,
  dealUntouched,
  gameWithOneMove,
  keptLines,
  line,
  playAny,
  playedTo,
  win,
  storeWindow,
} from './support';

const idsOf = (games) => games.map(({ id }) => id);
const shelfReads = (files) => files.calls.filter((call) => call.startsWith('read shelf')).length;

describe('the shelf', () => {
  it('keeps two files of each of the last twenty games, and shelves the older unfinished ones', async () => {
    const window = await playedTo(4);
    const { id } = await window.refresh();
    assert.equal((await window.store.older(1)).length > 0, false);
    const begun = [];
    for (let number = 1; number <= 30; number++) begun.push(await begin(window, number));
    assert.deepEqual(
      (await window.store.recent()).map(({ number }) => number),
      Array.from({ length: 20 }, (_, index) => 30 - index),
    );
    assert.deepEqual(
      [window.files.names('games').length, idsOf(await window.store.older(99))],
      [40, [...idsOf(begun.slice(0, 10)).reverse(), id]],
    );

    await window.reopen(id);
    await window.playAll(line.slice(4));
    assert.equal(window.files.names('games').length, 40);
    assert.deepEqual(idsOf(await window.store.older(99)), idsOf(begun.slice(0, 11)).reverse());
    await beginMany(window, 20);
    assert.deepEqual([window.files.names('shelf').length, await window.store.find({ id })], [30, undefined]);
  });

  it('loses nothing to a kill or a failure at any call while a game is shelved', async () => {
    const prepared = await playedTo(4);
    await beginMany(prepared, 19);
    const disks = [];
    const shelveFailingAt = async (failingCall) => {
      const files = prepared.files.copy();
      const window = storeWindow({ files });
      await window.newGame(77);
      files.calls.length = 0;
      files.fault = () => {
        if (files.calls.length !== failingCall) return;
        disks.push(files.copy());
        throw new Error('EIO');
      };
      await playAny(window);
      disks.push(files.copy());
      return files.calls.length;
    };
    const calls = await shelveFailingAt(0);
    for (let call = 1; call <= calls; call++) await shelveFailingAt(call);
    assert.ok(disks.length > 16);
    for (const files of disks) {
      const window = storeWindow({ files });
      await begin(window, 78);
      await playAny(window);
      const older = await window.store.older(9);
      assert.deepEqual(movesMade(older.at(-1)), line.slice(0, 4));
      assert.equal(files.names('shelf').filter((name) => name.endsWith('.json')).length, older.length);
    }
  });

  it('keeps the later copy when format 1 left it on the shelf and the earlier one in games/', async () => {
    const files = MemoryFiles.from('test/fixtures/saves/format-1');
    const before = await keptLines(files);
    const name = '00000112-5eb85bd91fe7-c2a4e1.json';
    await files.rename(`games/${name}`, `shelf/${name}`);
    await beginMany(storeWindow({ files }), 20);
    assert.deepEqual((await keptLines(files)).at(-1), before[2]);
  });

  it('keeps a won daily game for good, out of the list of unfinished games', async () => {
    const window = storeWindow();
    const { id } = await win(window, { kind: 'daily', date: '2026-03-04' });
    await beginMany(window, 20);
    assert.equal(window.files.names('shelf').length, 1);
    const found = await window.store.find({ date: '2026-03-04' });
    assert.deepEqual(
      [found.id, found.win.helped, (await window.store.older(1)).length > 0],
      [id, false, false],
    );
  });

  it('is searched by its names, so that each question reads one file or one page', async () => {
    const files = new MemoryFiles();
    const games = Array.from({ length: 200 }, (_, index) => gameWithOneMove(index + 1));
    games[50] = gameWithOneMove(51, { kind: 'daily', date: '2026-03-04' });
    games.forEach((game, order) => files.put(saveFileFor('shelf', game, order).path, writeSave(game)));
    const { store } = storeWindow({ files });
    assert.equal((await store.older(1)).length > 0, true);
    assert.deepEqual(await store.find({ id: games[7].id }).then(movesMade), movesMade(games[7]));
    assert.equal((await store.find({ number: 100 })).id, games[99].id);
    assert.equal((await store.find({ date: '2026-03-04' })).id, games[50].id);
    assert.equal(await store.find({ date: '2026-03-05' }), undefined);
    assert.equal(shelfReads(files), 4);
    assert.deepEqual(idsOf(await store.older(3, 150)), idsOf([games[49], games[48], games[47]]));
    assert.equal(shelfReads(files), 7);
  });

  it('finds a game that format 1 shelved, by date or number, from its results', async () => {
    const files = MemoryFiles.from('test/fixtures/saves/format-1');
    const [hard, , daily] = await storeWindow({ files }).store.recent();
    for (const name of files.names('games')) await files.rename(`games/${name}`, `shelf/${name}`);
    const { store } = storeWindow({ files });
    assert.equal((await store.find({ date: daily.date })).id, daily.id);
    assert.equal((await store.find({ number: hard.number })).id, hard.id);
    assert.equal(shelfReads(files), 4);
  });

  it('is not listed at every move while a game cannot be shelved', async () => {
    const window = await playedTo(4);
    window.files.listsTruly = true;
    window.files.fault = failing(['rename'], 'EPERM');
    await beginMany(window, 19);
    await window.importWon(0);
    window.files.calls.length = 0;
    await window.playAll(line.slice(0, 20));
    assert.equal(window.files.calls.filter((call) => call === 'list shelf').length, 2);
  });
});

describe('the older unfinished games', () => {
  it('leave out a game that was won and then taken back', async () => {
    const window = storeWindow();
    const { id } = await win(window);
    await window.games.undo();
    await beginMany(window, 20);
    assert.deepEqual([await window.store.older(5), (await window.store.find({ id })).id], [[], id]);
  });
});

describe('the recent games', () => {
  it('keep their places however many deals are only looked at', async () => {
    const window = storeWindow();
    const played = [await win(window), await begin(window, 1)];
    await dealUntouched(window, 45);
    const recent = await storeWindow({ files: window.files }).store.recent();
    assert.deepEqual([recent.length, idsOf(recent.slice(20))], [22, idsOf(played).reverse()]);
    assert.deepEqual([window.files.names('games').length, window.files.names('shelf')], [24, []]);
  });

  it('are all there after twenty are restored to a profile that has only its first deal', async () => {
    const old = storeWindow();
    await win(old);
    await beginMany(old, 19);
    const fresh = storeWindow();
    await fresh.refresh();
    await fresh.store.restore(await old.store.backUp());
    const played = (await fresh.store.recent()).filter(({ cursor }) => cursor > 0);
    assert.deepEqual(idsOf(played), idsOf(await old.store.recent()));
  });
});

describe('finding a game', () => {
  const date = '2026-03-04';

  function withDailyIn(folder) {
    const files = new MemoryFiles();
    const daily = gameWithOneMove(5, { kind: 'daily', date });
    files.put(saveFileFor(folder, daily, 1).path, writeSave(daily));
    return { files, daily };
  }

  for (const folder of ['games', 'shelf']) {
    const failingIn = (call) => (name, path) => path.startsWith(folder) && failing([call], 'EIO')(name);
    const FAULTS = {
      'a read fails': [(files) => (files.fault = failingIn('read')), /EIO/],
      'a listing fails': [(files) => (files.fault = failingIn('list')), /EIO/],
      'listings come back empty': [(files) => blindTo(files, folder), /cannot be listed/],
    };
    for (const [name, [spoil, cause]] of Object.entries(FAULTS)) {
      it(`is refused with the cause, and never "none", when ${name} in ${folder}/`, async () => {
        const { files, daily } = withDailyIn(folder);
        spoil(files);
        const { store } = storeWindow({ files });
        const isRefusal = (error) => error instanceof Refused && cause.test(error.message);
        for (const query of [{ date }, { number: 5 }, { id: daily.id }]) {
          await assert.rejects(store.find(query), isRefusal);
        }
        await assert.rejects(store.all(), isRefusal);
      });
    }

    it(`gets past one empty listing of ${folder}/, and leaves nothing behind`, async () => {
      const { files, daily } = withDailyIn(folder);
      const found = await storeWindow({ files: blindTo(files, folder, 1) }).store.find({ date });
      assert.deepEqual([found.id, files.files.size], [daily.id, 1]);
    });
  }

  it('does not take an untouched deal of the day for the begun game that cannot be read', async () => {
    const { files, daily } = withDailyIn('shelf');
    const window = storeWindow({ files });
    await window.games.replace('new', () => createGame({ layout: daily.layout, kind: 'daily', date }));
    files.fault = (name, path) => path.startsWith('shelf') && failing(['read'], 'EIO')(name);
    await assert.rejects(window.store.find({ date }), /EIO/);
  });

  it('by number gives the player’s own game, and never an imported copy', async () => {
    const window = storeWindow();
    const own = await begin(window, 5);
    for (const number of [5, 6]) {
      await window.games.replace('new', () => gameWithOneMove(number, { kind: 'imported' }));
    }
    assert.equal((await window.store.find({ number: 5 })).id, own.id);
    assert.equal(await window.store.find({ number: 6 }), undefined);
  });
});
