import assert from 'node:assert/strict';
import * as v from 'valibot';
import { MemoryFiles, failing } from '../support/memory-files';
import { YEAR_MS, begin, beginMany, bytesOf, counted, win, withClockAhead, storeWindow } from './support';

describe('the history', () => {
  it('counts games played after format 1 made a reset with the clock far ahead', async () => {
    const files = MemoryFiles.from('test/fixtures/saves/format-1');
    files.put(`results/v1-reset-${Date.now() + 50 * YEAR_MS}`, new Uint8Array());
    const window = storeWindow({ files });
    await win(window);
    assert.deepEqual(await counted(window), ['played', 'won']);
  });

  it('keeps games and results in the order played when the clock goes back', async () => {
    const files = new MemoryFiles();
    await withClockAhead(YEAR_MS, () => win(storeWindow({ files })));
    const { id } = await begin(storeWindow({ files }), 1);
    const later = storeWindow({ files });
    assert.deepEqual([(await later.refresh()).id, await counted(later)], [id, ['played', 'won', 'played']]);
  });

  it('gives one number’s results as the whole history has them, from the folder or a backup', async () => {
    const window = storeWindow();
    await win(window, { kind: 'easy', number: 7 });
    await win(window, { kind: 'easy', number: 77 });
    const expected = (await window.store.history()).results.filter(({ number }) => number === 7);
    assert.equal(expected.length, 3);
    const restored = storeWindow();
    await restored.store.restore(await window.store.backUp());
    for (const { files } of [window, restored]) {
      const { store } = storeWindow({ files });
      assert.deepEqual(
        (await store.resultsOf(7)).map(({ name }) => name),
        expected.map(({ name }) => name),
      );
      assert.equal((await store.history()).results.length, 6);
    }
  });

  describe('with play that was saved while its results could not be', () => {
    async function withoutResults() {
      const window = storeWindow();
      window.files.fault = (name, path) => path.startsWith('results/') && failing(['write'], 'EIO')(name);
      await win(window);
      await begin(window, 1);
      return window.files.copy();
    }

    it('counts it in the next run, once', async () => {
      const files = await withoutResults();
      for (const run of [1, 2]) {
        assert.deepEqual(await counted(storeWindow({ files })), ['played', 'won', 'played'], `run ${run}`);
      }
      assert.equal(files.names('results').length, 3);
    });

    it('counts it before its game leaves the recent ones', async () => {
      const window = storeWindow({ files: await withoutResults() });
      await beginMany(window, 20);
      assert.deepEqual((await counted(window)).sort(), [...Array(22).fill('played'), 'won']);
    });
  });
});

describe('a journal', () => {
  const numbersOn = (files) => storeWindow({ files: files.shared() }).store.journal('numbers', v.number());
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
    const later = storeWindow({ files });
    assert.deepEqual(await valuesOf(later.store.journal('numbers', v.number())), countTo(200));
    assert.deepEqual(later.troubles, ['damaged']);
  });

  it('leaves out values that do not fit the schema, but keeps them through packing', async () => {
    const files = new MemoryFiles();
    const anything = () => storeWindow({ files }).store.journal('numbers', v.unknown());
    await anything().add('from a later version');
    const numbers = numbersOn(files);
    for (const number of countTo(40)) await numbers.add(number);
    assert.deepEqual(await valuesOf(numbers), countTo(40));
    assert.deepEqual(await valuesOf(anything()), ['from a later version', ...countTo(40)]);
  });

  it('holds entries that cannot be written yet, and writes them later', async () => {
    const window = storeWindow();
    const journal = window.store.journal('numbers', v.number());
    window.files.fault = failing(['write'], 'ENOSPC');
    await journal.add(1);
    assert.deepEqual([await valuesOf(journal), window.troubles], [[1], ['notSaving']]);
    window.files.fault = () => {};
    await window.refresh();
    assert.deepEqual(await valuesOf(numbersOn(window.files)), [1]);
  });
});
