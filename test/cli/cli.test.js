import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { readRecord } from '../../src/record/read';
import { statusOf } from '../../src/engine/status';
import { example, examples, fixture } from '../support/games';

function cli(...args) {
  const { stdout, stderr, status } = spawnSync(process.execPath, ['dist/cli.js', ...args], {
    encoding: 'utf8',
  });
  return {
    stdout,
    stderr,
    status,
    lines: () =>
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}

describe('the command line', () => {
  let folder;
  before(() => (folder = mkdtempSync(path.join(os.tmpdir(), 'count-cli-'))));
  after(() => rmSync(folder, { recursive: true }));
  const fileOf = (text, name) => (
    writeFileSync(path.join(folder, `${name}.txt`), text),
    path.join(folder, `${name}.txt`)
  );

  it('prints a numbered layout as a record', () => {
    const piles = JSON.parse(fixture('layouts.json'))[1000].map((pile, index) => `${index + 1}: ${pile}\n`);
    assert.equal(
      cli('layout', '1000').stdout,
      `Count patience\nformat: 1\ngame: 1000\n${piles.join('')}moves:\n`,
    );
  });

  it('replays every example, goes on past the faulty ones, and exits with 1', () => {
    const { lines, stderr, status } = cli(
      'replay',
      ...examples.map(({ record }, index) => fileOf(record, index)),
    );
    assert.equal(lines().length, examples.length);
    lines().forEach((line, index) => {
      const { expect } = examples[index];
      if (expect.error) assert.ok(line.error.includes(expect.error) && stderr.includes(line.error));
      else
        assert.deepEqual(
          { ...line, legal: line.legal.sort() },
          { ...expect, legal: [...expect.legal].sort() },
        );
    });
    assert.equal(status, 1);
  });

  it('decodes files as the editor does', () => {
    const { lines, status } = cli(
      'replay',
      ...['clean', 'utf-16', 'ranks-russian-1251'].map((name) => `test/fixtures/typed/${name}.txt`),
    );
    assert.deepEqual([status, new Set(lines().map(({ legal }) => legal.join())).size], [0, 1]);
  });

  it('solves, with the kings in the line', () => {
    const clean = fixture('typed/clean.txt');
    const [open, stuck, done] = cli(
      'solve',
      '--ms',
      '20000',
      fileOf(clean, 'open'),
      fileOf(example('stuck with no legal move', -1), 'stuck'),
      'test/fixtures/won.txt',
    ).lines();
    assert.equal(statusOf(readRecord(`${clean} ${open.moves.join(' ')}`).position), 'won');
    assert.deepEqual(
      [open.verdict, stuck.verdict, done.verdict, done.moves, typeof open.ms],
      ['winnable', 'lost', 'winnable', [], 'number'],
    );
  });

  it('names what is wrong with a call', () => {
    for (const [args, message] of [
      [['layout', '0'], /whole number/],
      [['solve', '--ms', 'x', 'f'], /--ms takes/],
      [['replay'], /at least one file/],
      [['play'], /no command "play"/],
      [['replay', 'missing.txt'], /ENOENT/],
    ]) {
      const { stderr, status } = cli(...args);
      assert.match(stderr, message);
      assert.equal(status, 1);
    }
  });
});
