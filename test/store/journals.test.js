import assert from 'node:assert/strict';
import * as v from 'valibot';
import { Refused } from '../../src/text/refused';
import { failing } from '../support/memory-files';
import { storeWindow } from './support';

const lineSchema = v.object({ steps: v.array(v.string()) });
const linesIn = ({ store }, schema = lineSchema) => store.journal('lines', schema);

describe('a journal', () => {
  for (const call of ['list', 'read']) {
    it(`never passes a failed ${call} off as emptiness`, async () => {
      const first = storeWindow();
      await linesIn(first).add({ steps: ['1a'] }, '60');
      const next = storeWindow({ files: first.files.copy() });
      const lines = linesIn(next);
      next.files.fault = failing([call], 'EIO');
      await assert.rejects(lines.entries(), Refused);
      await assert.rejects(lines.entry('60'), /cannot be read just now: EIO/);
      next.files.fault = () => {};
      assert.deepEqual([(await lines.entry('60')).value.steps, await lines.entry('61')], [['1a'], undefined]);
    });
  }

  it('checks only the entries that are asked for, and each once', async () => {
    let checks = 0;
    const lines = linesIn(
      storeWindow(),
      v.custom(() => ++checks > 0),
    );
    for (const key of ['1', '2', '3']) await lines.add({ steps: [] }, key);
    assert.deepEqual([(await lines.entry()).key, checks], ['3', 1]);
    await lines.entries();
    await lines.entries();
    assert.equal(checks, 3);
  });

  it('keeps the moves in a restore, whichever side only opened the level later', async () => {
    const [played, opened] = [storeWindow(), storeWindow()];
    await linesIn(played).add({ steps: ['1a'] }, '60');
    for (let times = 0; times < 9; times++) await linesIn(opened).add({ steps: [] }, '60');
    const backups = [await played.store.backUp(), await opened.store.backUp()];
    for (const window of [played, opened]) {
      for (const backup of backups) await window.store.restore(backup);
      const next = storeWindow({ files: window.files.copy() });
      assert.deepEqual((await linesIn(next).entry('60')).value.steps, ['1a']);
    }
  });
});
