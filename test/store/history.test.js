import assert from 'node:assert/strict';
import * as v from 'valibot';
import { createGame } from '../../src/game/game';
import { reopen } from '../../src/session/features/games';
import { won } from '../support/games';
import { MemoryFiles, failing } from '../support/memory-files';
import { openSession } from '../support/sessions';
import { YEAR_MS, begin, bytesOf, counted, line, playAny, win, withClockAhead } from './support';

describe('the history', () => {
  it('counts games played after a reset that was made with the clock a year ahead', async () => {
    const { files, store } = openSession();
    await win(openSession({ files }));
    await withClockAhead(YEAR_MS, () => store.resetStatistics());
    const later = openSession({ files });
    await win(later);
    assert.deepEqual(await counted(later), ['played', 'won']);
    await later.store.resetStatistics();
    assert.deepEqual(await counted(openSession({ files })), []);
  });

  it('does so too when format 1 made that reset', async () => {
    const files = MemoryFiles.from('test/fixtures/saves/format-1');
    files.put(`results/v1-reset-${Date.now() + 50 * YEAR_MS}`, new Uint8Array());
    const session = openSession({ files });
    await win(session);
    const { results, resetOrder } = await session.store.history();
    assert.deepEqual(await counted(session), ['played', 'won']);
    assert.ok(results.at(-1).order > resetOrder);
  });

  it('keeps games and results in the order played when the clock goes back', async () => {
    const files = new MemoryFiles();
    await withClockAhead(YEAR_MS, () => win(openSession({ files })));
    const { id } = await begin(openSession({ files }), 1);
    const later = openSession({ files });
    assert.deepEqual([(await later.refresh()).id, await counted(later)], [id, ['played', 'won', 'played']]);
  });

  it('counts a game that was under way at a reset once it is played on, in any window', async () => {
    const one = openSession();
    const earlier = await begin(one, 1);
    await begin(one, 2);
    await openSession({ files: one.files.shared() }).store.resetStatistics();
    await one.act('undo');
    await reopen(one, earlier.id, 'resume');
    assert.deepEqual(await counted(openSession({ files: one.files })), []);
    await playAny(one);
    await playAny(one);
    assert.deepEqual(await counted(one), ['played']);
  });

  it('does not count a won game again when it is replayed after a reset', async () => {
    const session = openSession();
    await win(session);
    await session.store.resetStatistics();
    await session.act('restart');
    await session.play(line);
    assert.deepEqual(await counted(session), []);
  });

  it('counts once a game that two windows begin and win at the same instant', async () => {
    const one = openSession();
    await one.games.replace('new', () => createGame({ layout: won.layout, kind: 'easy' }));
    const two = openSession({ files: one.files.shared() });
    await two.refresh();
    await Promise.all([one.play(line), two.play(line)]);
    assert.deepEqual(await counted(two), ['played', 'won']);
  });

  it('gives one number’s results as the whole history has them, from the folder or a backup', async () => {
    const session = openSession();
    await win(session, { kind: 'easy', number: 7 });
    await win(session, { kind: 'easy', number: 77 });
    await session.store.resetStatistics();
    const expected = (await session.store.history()).results.filter(({ number }) => number === 7);
    assert.equal(expected.length, 3);
    const restored = openSession();
    await restored.store.restore(await session.store.backUp());
    for (const { files } of [session, restored]) {
      const { store } = openSession({ files });
      assert.deepEqual(await store.resultsOf(7), expected);
      assert.equal((await store.history()).results.length, 6);
    }
  });

  it('carries a daily game’s date and lateness', async () => {
    const session = openSession();
    await win(session, { kind: 'daily', date: '2026-03-04', late: true });
    const { results } = await openSession({ files: session.files }).store.history();
    assert.deepEqual(
      results.map(({ event, date, late }) => [event, date, late]),
      ['dealt', 'played', 'won'].map((event) => [event, '2026-03-04', true]),
    );
  });

  it('holds a reset that cannot be written yet, and writes it later', async () => {
    const session = openSession();
    await win(session);
    session.files.fault = failing(['list', 'write'], 'EIO');
    await session.store.resetStatistics();
    await begin(session, 1);
    assert.deepEqual(await counted(session), ['played']);
    session.files.fault = () => {};
    await session.refresh();
    assert.deepEqual(await counted(openSession({ files: session.files })), ['played']);
  });
});

describe('a journal', () => {
  const numbersOn = (files) => openSession({ files: files.shared() }).store.journal('numbers', v.number());
  const valuesOf = async (journal) => (await journal.entries()).map(({ value }) => value);
  const countTo = (count) => Array.from({ length: count }, (_, index) => index);

  it('is the union of what two windows add, in the order added, whatever the clock does', async () => {
    const files = new MemoryFiles();
    const one = numbersOn(files);
    const two = numbersOn(files);
    await withClockAhead(YEAR_MS, () => one.add(0));
    await two.add(1);
    await one.add(2);
    assert.deepEqual(await valuesOf(two), [0, 1, 2]);
  });

  it('keeps only the latest entry with a key', async () => {
    const files = new MemoryFiles();
    await numbersOn(files).add(1, 'under way');
    await numbersOn(files).add(2);
    await numbersOn(files).add(3, 'under way');
    assert.deepEqual(await valuesOf(numbersOn(files)), [2, 3]);
  });

  it('is packed into few files, and outlives damage to a pack', async () => {
    const files = new MemoryFiles();
    const windows = [numbersOn(files), numbersOn(files)];
    for (const number of countTo(200)) await windows[number % 2].add(number);
    assert.ok(files.names('journal').length <= 33);
    files.put(`journal/${files.names('journal')[0]}`, bytesOf('{"format":2,"che'));
    const later = openSession({ files });
    assert.deepEqual(await valuesOf(later.store.journal('numbers', v.number())), countTo(200));
    assert.deepEqual(later.troubles, ['damaged']);
  });

  it('leaves out values that do not fit the schema, but keeps them through packing', async () => {
    const files = new MemoryFiles();
    const anything = () => openSession({ files }).store.journal('numbers', v.unknown());
    await anything().add('from a later version');
    const numbers = numbersOn(files);
    for (const number of countTo(40)) await numbers.add(number);
    assert.deepEqual(await valuesOf(numbers), countTo(40));
    assert.deepEqual(await valuesOf(anything()), ['from a later version', ...countTo(40)]);
  });

  it('holds entries that cannot be written yet, and writes them later', async () => {
    const session = openSession();
    const journal = session.store.journal('numbers', v.number());
    session.files.fault = failing(['write'], 'ENOSPC');
    await journal.add(1);
    assert.deepEqual([await valuesOf(journal), session.troubles], [[1], ['notSaving']]);
    session.files.fault = () => {};
    await session.refresh();
    assert.deepEqual(await valuesOf(numbersOn(session.files)), [1]);
  });
});
