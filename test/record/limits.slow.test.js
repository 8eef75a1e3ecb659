import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { miscountedRanks } from '../../src/engine/layout';
import { replay } from '../../src/engine/moves';
import { setUp } from '../../src/engine/position';
import { readRecordFile } from '../../src/cli/files';
import { readRecord } from '../../src/record/read';
import { RecordError } from '../../src/record/record';
import { SEEDED, wonUpTo } from '../support/games';
import { clean, expected, gist, refused } from './samples';

describe('the record reader, on huge and mangled texts', () => {
  it('takes 20,000 moves and 1 MB, and refuses more', () => {
    const shuttling = (count) => `${wonUpTo(4)}${' ed de'.repeat(count / 2 - 2)}`;
    assert.equal(readRecord(shuttling(20_000)).moves.length, 20_000);
    refused(shuttling(20_002), /more than 20,000 moves/);
    assert.deepEqual(gist(readRecord(clean.padEnd(2 ** 20, '\n'))), expected);
    refused(clean.padEnd(2 ** 20 + 1), /larger than 1 MB/);
    refused(clean + 'я'.repeat(2 ** 19), /larger than 1 MB/);
    assert.throws(() => readRecordFile(new Uint8Array(2 ** 20 + 1)), /larger than 1 MB/);
  });

  it('takes much talk', () => {
    const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
    assert.deepEqual(
      gist(readRecord(`${lines(5000, (index) => `A line of talk, no. ${index}`)}\n${clean}`)),
      expected,
    );
  });

  it('gets through a long run of any one awkward character', () => {
    for (const unit of ['1', '-', '1-', '* ', '♠ ', '(', 'a ', '1. ', '\n', 'pile ', '\u0301\u0316'])
      refused(unit.repeat(300_000 / Buffer.byteLength(unit)), /./);
  });

  it('answers mangled records with a legal game or a RecordError', () => {
    const edit = fc.tuple(
      fc.nat(600),
      fc.nat(6),
      fc.oneof(
        fc.uint8Array({ maxLength: 4 }),
        fc
          .string({ unit: fc.constantFrom(...'123 0AKТdeal:\n-,♠`'), maxLength: 5 })
          .map((text) => Buffer.from(text)),
      ),
    );
    const samples = ['typed', 'foreign'].flatMap((folder) =>
      readdirSync(`test/fixtures/${folder}`).map((name) => `${folder}/${name}`),
    );
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.constantFrom(...samples), fc.array(edit, { maxLength: 3 }), (name, edits) => {
        let bytes = readFileSync(`test/fixtures/${name}`);
        for (const [at, cut, put] of edits) {
          bytes = Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]);
        }
        let record;
        try {
          record = readRecordFile(bytes);
        } catch (error) {
          outcomes.add('refused');
          assert.ok(error instanceof RecordError, error.stack);
          return;
        }
        outcomes.add('read');
        assert.deepEqual(miscountedRanks(record.layout), []);
        assert.equal(replay(setUp(record.layout), record.moves).refused, undefined);
      }),
      { ...SEEDED, numRuns: 3000 },
    );
    assert.equal(outcomes.size, 2);
  });
});
