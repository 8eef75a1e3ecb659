import assert from 'node:assert/strict';
import * as v from 'valibot';
import { linesOf } from '../../src/game/game';
import { BackupWriter } from '../../src/store/backup-format';
import { saveFileFor } from '../../src/store/save-file';
import { writeSave } from '../../src/store/save-format';
import { fixture, wonUpTo } from '../support/games';
import { MemoryFiles, failing } from '../support/memory-files';
import {
  begin,
  blindTo,
  gameWithOneMove,
  bytesOf,
  counted,
  beginMany,
  keptLines,
  legalIn,
  line,
  playedTo,
  reopened,
  sealed,
  textOf,
  win,
  storeWindow,
} from './support';

const notesOf = (window) => window.store.journal('notes', v.string());
const notes = async (window) => (await notesOf(window).entries()).map(({ value }) => value);
const idsOf = async (window) => (await window.store.all()).map(({ id }) => id).sort();
const NOTHING = { games: 0, progress: false };

/** A shelved game, a won one, a note, and on the table a game with a side line. */
async function wellUsed(note = 'a note') {
  const window = storeWindow();
  await begin(window, 1);
  await beginMany(window, 18);
  await win(window);
  await notesOf(window).add(note);
  await window.importWon(3);
  await window.games.undo();
  await window.play([legalIn(window.games.current).find((move) => move !== line[2])]);
  return window;
}

describe('a backup', () => {
  it('brings every game, result and note to a new installation, with the last game on the table', async () => {
    const old = await wellUsed();
    const fresh = storeWindow();
    await fresh.refresh();
    await fresh.store.restore(await old.store.backUp());
    const later = storeWindow({ files: fresh.files });
    const withMoves = async ({ files }) => (await keptLines(files)).filter((lines) => lines.length > 0);
    assert.deepEqual(await withMoves(later), await withMoves(old));
    assert.deepEqual([await counted(later), await notes(later)], [await counted(old), ['a note']]);
    assert.deepEqual([await fresh.record(), await later.record()], [await old.record(), await old.record()]);
  });

  it('changes nothing when it is restored twice, or where it was made', async () => {
    const old = await wellUsed();
    const backup = await old.store.backUp();
    const fresh = storeWindow();
    await fresh.store.restore(backup);
    for (const { files } of [old, fresh]) {
      const before = new Map(files.files);
      assert.deepEqual(await storeWindow({ files }).store.restore(backup), NOTHING);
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
      const later = storeWindow({ files });
      assert.deepEqual(await idsOf(later), allIds);
      assert.deepEqual([(await counted(later)).length, (await notes(later)).sort()], [42, ['home', 'work']]);
      assert.equal((await later.refresh()).id, onTables[index]);
    }
  });

  it('joins the lines of one game that was played on two machines', async () => {
    const home = await playedTo(2);
    const work = storeWindow({ files: home.files.copy() });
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
    const window = await playedTo(2);
    const backup = await window.store.backUp();
    await window.playAll(line.slice(2, 6));
    await window.store.restore(backup);
    assert.equal(await reopened(window.files), wonUpTo(6));
  });

  const RESETS = {
    async 'format 2'({ store }) {
      const games = (await store.history()).results.map(({ game }) => game);
      await store.journal('resets', v.unknown()).add({ games, before: store.orderAfter(0) });
    },
    'format 1': ({ files }) => files.put(`results/v1-reset-${Date.now() + 1e11}`, new Uint8Array()),
  };
  for (const [name, reset] of Object.entries(RESETS)) {
    it(`carries a reset by ${name} that clears its own machine’s games and no others`, async () => {
      const work = storeWindow();
      await win(work);
      work.files.put('results/v1-abc-played-easy-7-1000', new Uint8Array());
      const home = storeWindow({ files: MemoryFiles.from('test/fixtures/saves/format-1') });
      await reset(home);
      await work.store.restore(await home.store.backUp());
      await home.store.restore(await work.store.backUp());
      for (const { files } of [work, home]) {
        assert.deepEqual(await counted(storeWindow({ files })), ['played', 'played', 'won']);
      }
    });
  }

  it('is refused with its cause if it is wrong, cut, newer or too large, and nothing changes', async () => {
    const backup = await (await wellUsed()).store.backUp();
    const { games, results, journals } = JSON.parse(textOf(backup)).contents;
    const resealed = (change) =>
      sealed('contents', { games, results, journals, ...change }, { backup: 'count-patience', format: 2 });
    const [first] = games;
    const window = await playedTo(3);
    const refusals = [
      [new Uint8Array(), /empty/],
      [bytesOf(wonUpTo(3)), /not a backup/],
      [window.files.files.get(window.files.newestSave()), /not a backup/],
      ...[1, 20, 300, backup.length - 2].map((length) => [backup.subarray(0, length), /cut short/]),
      [bytesOf(textOf(backup).replace('a note', 'a nose')), /damaged: it has changed/],
      [bytesOf(textOf(backup).replace(/"format":\d+/, '"format":99')), /newer version/],
      [new Uint8Array(50 * 2 ** 20 + 1), /too large.*50 MB/],
      [resealed({ results: ['../v1-abc-won-easy-1-1'] }), /damaged/],
      [resealed({ journals: [{ name: '../notes', entries: [] }] }), /damaged/],
      [
        resealed({ games: [first, { ...first, game: { ...first.game, id: 'x', steps: '1a 1a 1a' } }] }),
        /damaged/,
      ],
      [resealed({ games: [first, first] }), /damaged/],
      [bytesOf(`${textOf(backup)}}`), /cut short or damaged/],
    ];
    const before = new Map(window.files.files);
    for (const [bytes, cause] of refusals) await assert.rejects(window.store.restore(bytes), cause);
    assert.deepEqual(window.files.files, before);
    assert.equal((await window.store.restore(resealed({}))).games, games.length);
  });

  it('is still read after an editor has indented it or given it a byte-order mark', async () => {
    const backup = await (await playedTo(3)).store.backUp();
    const window = storeWindow();
    await window.store.restore(bytesOf(`\ufeff${JSON.stringify(JSON.parse(textOf(backup)), null, 2)}`));
    assert.equal(await window.record(), wonUpTo(3));
  });

  it('is not made while a save cannot be read, since it would be incomplete', async () => {
    const { files } = await wellUsed();
    files.fault = (name, path) => path.startsWith('shelf/') && failing(['read'], 'EBUSY')(name);
    await assert.rejects(storeWindow({ files }).store.backUp(), /EBUSY/);
  });

  it('holds play that could not be saved, and says so when it cannot be restored', async () => {
    const window = await playedTo(2);
    window.files.fault = failing(['write'], 'ENOSPC');
    await window.play([line[2]]);
    const backup = await window.store.backUp();
    const fresh = storeWindow();
    fresh.files.fault = window.files.fault;
    await assert.rejects(fresh.store.restore(backup), /ENOSPC/);
    fresh.files.fault = () => {};
    await fresh.store.restore(backup);
    assert.equal(await fresh.record(), wonUpTo(3));
  });
});

/** As a formatter that sorts keys saves it. */
function sortedBy(compare, text) {
  const sortKeys = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(compare)) : value;
  return bytesOf(JSON.stringify(JSON.parse(text), sortKeys, '\t').replaceAll('\n', '\r\n'));
}
const ascending = ([one], [other]) => one.localeCompare(other);
const descending = (one, other) => ascending(other, one);

describe('a real backup', () => {
  // Version 2 wrote the first. Version 3 wrote the second, after restoring the first before and after a reset.
  const text = fixture('saves/backup-2/count-backup.json');
  const sorted = fixture('saves/backup-2/count-backup-sorted.json');
  const expected = JSON.parse(fixture('saves/backup-2/expected.json'));

  it('is restored whole, as it is or indented', async () => {
    for (const [form, journals] of [
      [text, expected.journals],
      [JSON.stringify(JSON.parse(text), null, 4), expected.journals],
      [sorted, { ...expected.journals, resets: 2, revived: 1 }],
    ]) {
      const { files, store } = storeWindow();
      await store.restore(bytesOf(form));
      const later = storeWindow({ files });
      const lines = (await later.store.all()).map((game) => [
        game.id,
        linesOf(game).map((moves) => moves.join(' ')),
      ]);
      assert.deepEqual(Object.fromEntries(lines), expected.lines);
      assert.deepEqual([await later.record(), await counted(later)], [expected.record, expected.counted]);
      for (const [name, length] of Object.entries(journals)) {
        assert.equal((await later.store.journal(name, v.unknown()).entries()).length, length, name);
      }
    }
  });

  it('of version 2 is refused with the true cause once its keys are sorted, which its checksum cannot outlive', async () => {
    for (const compare of [ascending, descending]) {
      await assert.rejects(
        storeWindow().store.restore(sortedBy(compare, text)),
        /keys have been put in another order/,
      );
    }
  });
});

describe('a backup of this version', () => {
  it('is restored with its keys in any order, and still notices a change', async () => {
    const old = await playedTo(3);
    const note = { z: '"],}\\', a: ['счёт 🂡', { 2: 1, y: null, b: {} }] };
    await old.store.journal('odd', v.unknown()).add(note);
    const text = textOf(await old.store.backUp());
    for (const compare of [ascending, descending]) {
      const window = storeWindow();
      await assert.rejects(
        window.store.restore(sortedBy(compare, text.replace('счёт', 'счет'))),
        /has changed/,
      );
      await window.store.restore(sortedBy(compare, text));
      const [{ value }] = await window.store.journal('odd', v.unknown()).entries();
      assert.deepEqual([await window.record(), value], [wonUpTo(3), note]);
    }
  });

  it('is not made if it would be too large to restore', () => {
    const entry = { id: 'a', order: 1, at: 1, value: 'x'.repeat(2 ** 20) };
    const journals = Array(50).fill({ name: 'notes', entries: [entry] });
    assert.throws(() => new BackupWriter().finish(journals, [], []), /more than the 50 MB/);
  });

  for (const folder of ['games', 'shelf', 'results', 'journal']) {
    it(`is whole after one empty listing of ${folder}/, and is not made if all are empty`, async () => {
      const { files, store } = await wellUsed();
      const backUp = (times) => storeWindow({ files: blindTo(files.shared(), folder, times) }).store.backUp();
      const sizes = (bytes) => Object.values(JSON.parse(textOf(bytes)).contents).map(({ length }) => length);
      assert.deepEqual(sizes(await backUp(1)), sizes(await store.backUp()));
      await assert.rejects(backUp(Infinity), /cannot be listed/);
    });
  }

  it('names each damaged or newer file that it lacks, to its caller and in itself', async () => {
    const { files } = await wellUsed();
    const expected = [
      { file: 'damaged/00000001-gone-aaa.json', why: 'damaged' },
      { file: 'games/00000002-abc-aaa.json', why: 'newer' },
      { file: 'journal/levels-3-aaa.json', why: 'newer' },
      { file: 'journal/notes-4-aaa.json', why: 'damaged' },
      { file: 'results/v99-abc-won', why: 'newer' },
      { file: `shelf/${files.names('shelf')[0]}`, why: 'damaged' },
    ];
    for (const { file, why } of expected)
      files.files.set(file, bytesOf(why === 'newer' ? '{"format":99}' : '{"fo'));
    const lacks = [];
    const backup = await storeWindow({ files }).store.backUp({ onLack: (lack) => lacks.push(lack) });
    assert.deepEqual(JSON.parse(textOf(backup)).lacks, lacks);
    assert.deepEqual(
      lacks.sort((one, other) => one.file.localeCompare(other.file)),
      expected,
    );
    assert.equal((await storeWindow().store.restore(backup)).games, 20);
  });
});

describe('a backup or a restore under way', () => {
  function withShelf(count) {
    const files = new MemoryFiles();
    for (let number = 1; number <= count; number++) {
      const game = gameWithOneMove(number);
      files.put(saveFileFor('shelf', game, number).path, writeSave(game));
    }
    return files;
  }

  /** Makes a move at a quarter of the work and at three quarters, and notes how far the work got meanwhile. */
  function playingDuring(window) {
    const shares = [];
    const waits = [];
    const marks = [0.25, 0.75];
    const onProgress = (share) => {
      shares.push(share);
      if (!(share >= marks[0])) return;
      marks.shift();
      waits.push(window.play([line[window.moves().length]]).then(() => shares.at(-1) - share));
    };
    return { shares, waits, onProgress };
  }

  it('shows its progress, lets moves in, and leaves their game on the table', async () => {
    const maker = await playedTo(2, { files: withShelf(100) });
    const taker = await playedTo(2);
    const making = playingDuring(maker);
    const taking = playingDuring(taker);
    assert.equal((await taker.store.restore(await maker.store.backUp(making), taking)).games, 101);
    for (const { shares, waits } of [making, taking]) {
      assert.deepEqual([shares.at(-1), shares], [1, shares.toSorted((one, other) => one - other)]);
      assert.deepEqual(
        (await Promise.all(waits)).map((wait) => wait < 0.05),
        [true, true],
      );
    }
    assert.deepEqual([await reopened(maker.files), await reopened(taker.files)], [wonUpTo(4), wonUpTo(4)]);
    assert.equal((await taker.store.all()).length, 102);
  });

  it('follows a game that another window moves to the shelf', async () => {
    const other = await wellUsed();
    const window = storeWindow({ files: other.files.shared() });
    const before = await idsOf(other);
    const oldest = `games/${other.files.names('games')[0]}`;
    let begun = false;
    window.files.fault = async (name) => {
      if (!begun || name !== 'read' || !other.files.files.has(oldest)) return;
      await begin(other, 7);
    };
    const backup = await window.store.backUp({ onProgress: () => (begun = true) });
    const ids = JSON.parse(textOf(backup)).contents.games.map(({ game }) => game.id);
    assert.deepEqual([other.files.files.has(oldest), ids.sort()], [false, before]);
  });

  it('loses nothing to a kill at any call, and is completed by restoring again', async () => {
    const source = await playedTo(2, { files: withShelf(2) });
    await win(source);
    const backup = await source.store.backUp();
    const window = await playedTo(5);
    const disks = [];
    window.files.fault = (name) => name !== 'list' && disks.push(window.files.copy());
    await window.store.restore(backup);
    window.files.fault = () => {};
    assert.ok(disks.length > 20);
    for (const files of disks) {
      const next = storeWindow({ files });
      await next.store.restore(backup);
      assert.deepEqual(
        [await idsOf(next), await counted(next)],
        [await idsOf(window), await counted(window)],
      );
    }
  });
});
