import assert from 'node:assert/strict';
import { movesMade } from '../../src/game/game';
import { reopen } from '../../src/session/features/games';
import { saveFileFor } from '../../src/store/save-file';
import { writeSave } from '../../src/store/save-format';
import { wonUpTo } from '../support/games';
import { MemoryFiles, failing } from '../support/memory-files';
import { openSession } from '../support/sessions';
import { begin, dealUntouched, gameWithOneMove, keptLines, line, playAny, playedTo, win } from './support';

const idsOf = (games) => games.map(({ id }) => id);
const shelfReads = (files) => files.calls.filter((call) => call.startsWith('read shelf')).length;

describe('the shelf', () => {
  it('keeps two files of each of the last twenty games, and shelves the older unfinished ones', async () => {
    const session = await playedTo(4);
    const { id } = await session.refresh();
    assert.equal(await session.store.hasOlder(), false);
    for (let number = 1; number <= 30; number++) await session.newGame(number);
    assert.deepEqual(
      (await session.store.recent()).map(({ number }) => number),
      Array.from({ length: 20 }, (_, index) => 30 - index),
    );
    assert.deepEqual([session.files.names('games').length, idsOf(await session.store.older(9))], [20, [id]]);

    await reopen(session, id, 'resume');
    await session.playAll(line.slice(4));
    assert.deepEqual([session.files.names('games').length, await session.store.older(9)], [21, []]);
    await dealUntouched(session, 20);
    assert.deepEqual(session.files.names('shelf'), []);
  });

  it('loses nothing to a kill or a failure at any call while a game is shelved', async () => {
    const prepared = await playedTo(4);
    await dealUntouched(prepared, 19);
    const disks = [];
    const shelveFailingAt = async (failingCall) => {
      const files = prepared.files.copy();
      const session = openSession({ files });
      await session.refresh();
      files.calls.length = 0;
      files.fault = () => {
        if (files.calls.length !== failingCall) return;
        disks.push(files.copy());
        throw new Error('EIO');
      };
      await session.newGame(77);
      disks.push(files.copy());
      return files.calls.length;
    };
    const calls = await shelveFailingAt(0);
    for (let call = 1; call <= calls; call++) await shelveFailingAt(call);
    assert.ok(disks.length > 16);
    for (const files of disks) {
      const session = openSession({ files });
      await begin(session, 78);
      await playAny(session);
      const older = await session.store.older(9);
      assert.deepEqual(older.map(movesMade), [line.slice(0, 4)]);
      assert.equal(files.names('shelf').length, 1);
    }
  });

  it('keeps the later copy when format 1 left it on the shelf and the earlier one in games/', async () => {
    const files = MemoryFiles.from('test/fixtures/saves/format-1');
    const before = await keptLines(files);
    const name = '00000112-5eb85bd91fe7-c2a4e1.json';
    await files.rename(`games/${name}`, `shelf/${name}`);
    await dealUntouched(openSession({ files }), 20);
    assert.deepEqual((await keptLines(files)).at(-1), before[2]);
  });

  it('keeps a won daily game for good, out of the list of unfinished games', async () => {
    const session = openSession();
    const { id } = await win(session, { kind: 'daily', date: '2026-03-04' });
    await dealUntouched(session, 25);
    const found = await session.store.find({ date: '2026-03-04' });
    assert.deepEqual([found.id, found.win.helped, await session.store.hasOlder()], [id, false, false]);
  });

  it('is searched by its names, so that each question reads one file or one page', async () => {
    const files = new MemoryFiles();
    const games = Array.from({ length: 200 }, (_, index) => gameWithOneMove(index + 1));
    games[50] = gameWithOneMove(51, { kind: 'daily', date: '2026-03-04' });
    games.forEach((game, order) => files.put(saveFileFor('shelf', game, order).path, writeSave(game)));
    const { store } = openSession({ files });
    assert.equal(await store.hasOlder(), true);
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
    const [hard, , daily] = await openSession({ files }).store.recent();
    for (const name of files.names('games')) await files.rename(`games/${name}`, `shelf/${name}`);
    const { store } = openSession({ files });
    assert.equal((await store.find({ date: daily.date })).id, daily.id);
    assert.equal((await store.find({ number: hard.number })).id, hard.id);
    assert.equal(shelfReads(files), 4);
  });

  it('is not listed at every move while a game cannot be shelved', async () => {
    const session = await playedTo(4);
    session.files.fault = failing(['rename'], 'EPERM');
    await dealUntouched(session, 19);
    await session.importGame(wonUpTo(0));
    session.files.calls.length = 0;
    await session.playAll(line.slice(0, 20));
    assert.equal(session.files.calls.filter((call) => call === 'list shelf').length, 2);
  });
});
