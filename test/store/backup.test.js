import assert from 'node:assert/strict';
import * as v from 'valibot';
import { linesOf } from '../../src/game/game';
import { wonUpTo } from '../support/games';
import { MemoryFiles, failing } from '../support/memory-files';
import { openSession } from '../support/sessions';
import {
  begin,
  bytesOf,
  counted,
  dealUntouched,
  keptLines,
  legalIn,
  line,
  playedTo,
  reopened,
  sealed,
  textOf,
  win,
} from './support';

const notesOf = (session) => session.store.journal('notes', v.string());
const notes = async (session) => (await notesOf(session).entries()).map(({ value }) => value);
const idsOf = async (session) => (await session.store.all()).map(({ id }) => id).sort();
const NOTHING = { games: 0, results: 0, journalEntries: 0 };

/** A shelved game, a won one, a note, and on the table a game with a side line. */
async function wellUsed(note = 'a note') {
  const session = openSession();
  await begin(session, 1);
  await dealUntouched(session, 19);
  await win(session);
  await notesOf(session).add(note);
  await session.importGame(wonUpTo(3));
  await session.act('undo');
  await session.play([legalIn(session.games.current).find((move) => move !== line[2])]);
  return session;
}

describe('a backup', () => {
  it('brings every game, result and note to a new installation, with the last game on the table', async () => {
    const old = await wellUsed();
    const fresh = openSession();
    await fresh.refresh();
    await fresh.store.restore(await old.store.backUp());
    const later = openSession({ files: fresh.files });
    const withMoves = async ({ files }) => (await keptLines(files)).filter((lines) => lines.length > 0);
    assert.deepEqual(await withMoves(later), await withMoves(old));
    assert.deepEqual([await counted(later), await notes(later)], [await counted(old), ['a note']]);
    assert.deepEqual([await fresh.record(), await later.record()], [await old.record(), await old.record()]);
  });

  it('changes nothing when it is restored twice, or where it was made', async () => {
    const old = await wellUsed();
    const backup = await old.store.backUp();
    const fresh = openSession();
    await fresh.store.restore(backup);
    for (const { files } of [old, fresh]) {
      const before = new Map(files.files);
      assert.deepEqual(await openSession({ files }).store.restore(backup), NOTHING);
      assert.deepEqual(files.files, before);
    }
  });

  it('merges two machines both ways, removing nothing and leaving each table as it was', async () => {
    const machines = [await wellUsed('home'), await wellUsed('work')];
    const allIds = (await Promise.all(machines.map(idsOf))).flat().sort();
    const onTables = machines.map(({ games }) => games.current.id);
    await machines[0].store.restore(await machines[1].store.backUp());
    await machines[1].store.restore(await machines[0].store.backUp());
    for (const [index, { files }] of machines.entries()) {
      const later = openSession({ files });
      assert.deepEqual(await idsOf(later), allIds);
      assert.deepEqual([(await counted(later)).length, (await notes(later)).sort()], [6, ['home', 'work']]);
      assert.equal((await later.refresh()).id, onTables[index]);
    }
  });

  it('joins the lines of one game that was played on two machines', async () => {
    const home = await playedTo(2);
    const work = openSession({ files: home.files.copy() });
    const otherMove = legalIn(home.games.current).find((move) => move !== line[2]);
    await home.playAll(line.slice(2, 5));
    await work.play([otherMove]);
    assert.equal((await work.store.restore(await home.store.backUp())).games, 1);
    assert.deepEqual(
      linesOf(await work.refresh()).sort(),
      [line.slice(0, 5), [...line.slice(0, 2), otherMove]].sort(),
    );
  });

  it('does not take back moves made since', async () => {
    const session = await playedTo(2);
    const backup = await session.store.backUp();
    await session.playAll(line.slice(2, 6));
    await session.store.restore(backup);
    assert.equal(await reopened(session.files), wonUpTo(6));
  });

  const RESETS = {
    'format 2': (session) => session.store.resetStatistics(),
    'format 1': ({ files }) => files.put(`results/v1-reset-${Date.now() + 1e11}`, new Uint8Array()),
  };
  for (const [name, reset] of Object.entries(RESETS)) {
    it(`carries a reset by ${name} that clears its own machine’s games and no others`, async () => {
      const work = openSession();
      await win(work);
      work.files.put('results/v1-abc-played-easy-7-1000', new Uint8Array());
      const home = openSession({ files: MemoryFiles.from('test/fixtures/saves/format-1') });
      await reset(home);
      await work.store.restore(await home.store.backUp());
      await home.store.restore(await work.store.backUp());
      for (const { files } of [work, home]) {
        assert.deepEqual(await counted(openSession({ files })), ['played', 'played', 'won']);
      }
    });
  }

  it('is refused with its cause if it is wrong, cut, newer or too large, and nothing changes', async () => {
    const backup = await (await wellUsed()).store.backUp();
    const { contents } = JSON.parse(textOf(backup));
    const resealed = (change) =>
      sealed('contents', { ...contents, ...change }, { backup: 'count-patience', format: 2 });
    const [first] = contents.games;
    const session = await playedTo(3);
    const refusals = [
      [new Uint8Array(), /empty/],
      [bytesOf(wonUpTo(3)), /not a backup/],
      [session.files.files.get(session.files.newestSave()), /not a backup/],
      ...[1, 20, 300, backup.length - 2].map((length) => [backup.subarray(0, length), /cut short/]),
      [bytesOf(textOf(backup).replace('a note', 'a nose')), /damaged: it has changed/],
      [bytesOf(textOf(backup).replace('"format":2', '"format":3')), /newer version/],
      [new Uint8Array(50 * 2 ** 20 + 1), /too large.*50 MB/],
      [resealed({ results: ['../v1-abc-won-easy-1-1'] }), /damaged/],
      [resealed({ journals: [{ name: '../notes', entries: [] }] }), /damaged/],
      [
        resealed({ games: [first, { ...first, game: { ...first.game, id: 'x', steps: '1a 1a 1a' } }] }),
        /damaged/,
      ],
    ];
    const before = new Map(session.files.files);
    for (const [bytes, cause] of refusals) await assert.rejects(session.store.restore(bytes), cause);
    assert.deepEqual(session.files.files, before);
  });

  it('is still read after an editor has indented it or given it a byte-order mark', async () => {
    const backup = await (await playedTo(3)).store.backUp();
    const session = openSession();
    await session.store.restore(bytesOf(`\ufeff${JSON.stringify(JSON.parse(textOf(backup)), null, 2)}`));
    assert.equal(await session.record(), wonUpTo(3));
  });

  it('is not made while a save cannot be read, since it would be incomplete', async () => {
    const { files } = await wellUsed();
    files.fault = (name, path) => path.startsWith('shelf/') && failing(['read'], 'EBUSY')(name);
    await assert.rejects(openSession({ files }).store.backUp(), /EBUSY/);
  });

  it('holds play that could not be saved, and says so when it cannot be restored', async () => {
    const session = await playedTo(2);
    session.files.fault = failing(['write'], 'ENOSPC');
    await session.play([line[2]]);
    const backup = await session.store.backUp();
    const fresh = openSession();
    fresh.files.fault = session.files.fault;
    await assert.rejects(fresh.store.restore(backup), /ENOSPC/);
    fresh.files.fault = () => {};
    await fresh.store.restore(backup);
    assert.equal(await fresh.record(), wonUpTo(3));
  });
});
