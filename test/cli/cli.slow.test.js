import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { cardCode } from '../../src/engine/cards';
import { replay } from '../../src/engine/moves';
import { exposedCard, setUp } from '../../src/engine/position';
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
  before(() => {
    folder = mkdtempSync(path.join(os.tmpdir(), 'count-cli-'));
  });
  after(() => rmSync(folder, { recursive: true }));

  function fileOf(text, name) {
    const file = path.join(folder, `${name}.txt`);
    writeFileSync(file, text);
    return file;
  }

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
      ...['clean', 'utf-16', 'ranks-russian'].map((name) => `test/fixtures/typed/${name}.txt`),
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

  it('reviews a lost game, a won one and a faulty file, a line each', () => {
    const { record, losingMove, cutOff, mostPlays } = JSON.parse(fixture('losses.json'))[8];
    const { lines, status } = cli(
      'review',
      '--ms',
      '60000',
      fileOf(record, 'lost'),
      'test/fixtures/won.txt',
      fileOf('', 'empty'),
    );
    const [lost, won, faulty] = lines();
    assert.deepEqual(
      [lost.losingMove, lost.reason.cutOff, lost.reason.mostPlays],
      [losingMove, cutOff, mostPlays],
    );
    assert.equal(typeof lost.ms, 'number');

    const { layout, moves } = readRecord(record);
    const before = replay(setUp(layout), moves.slice(0, losingMove - 1)).position;
    const after = replay(before, [moves[losingMove - 1]]).position;
    assert.equal(statusOf(replay(before, lost.better).position), 'won');
    assert.equal(replay(after, lost.reason.furthest).refused, undefined);
    const { kept } = lost.reason;
    assert.deepEqual(lost.better.slice(0, kept.length), kept);
    assert.ok(replay(after, kept).refused);
    assert.notDeepEqual(lost.reason.lock, {});
    for (const [pile, codes] of Object.entries(lost.reason.lock))
      assert.match(after.piles[pile - 1].map(cardCode).join(' '), new RegExp(codes.join('.* ')));
    assert.deepEqual(lost.reason.story[0], {
      text: 'The losing move: the 9 from pile 3 takes the place in column g that another 9 needs.',
      cards: [cardCode(exposedCard(before, moves[losingMove - 1][0]))],
    });
    const { move, choices } = lost.turns.at(-1);
    assert.equal(move, losingMove);
    assert.deepEqual(
      choices.find((choice) => choice.moves.join() === moves[losingMove - 1]),
      { moves: [moves[losingMove - 1]], verdict: 'lost' },
    );

    assert.deepEqual([won.losingMove, won.better, won.reason, won.turns.length], [null, null, null, 91]);
    assert.equal(typeof faulty.error, 'string');
    assert.equal(status, 1);
  });

  it('claims nothing in a review that has no time', () => {
    const { record } = JSON.parse(fixture('losses.json'))[7];
    const [line] = cli('review', '--ms', '0', fileOf(record, 'hurried')).lines();
    assert.deepEqual([line.losingMove, line.better, line.reason], [null, null, null]);
  });

  it('prints short games whose solutions win from their records, and goes on past a wrong number', () => {
    const { lines, status } = cli('short', '1', '2', '0', '3', '3000');
    const [wrong] = lines().filter((line) => line.error);
    const games = lines().filter((line) => !line.error);
    assert.deepEqual(
      games.map(({ number, of, grade }) => [number, of, grade]),
      [
        [1, 3000, 1],
        [2, 3000, 2],
        [3, 3000, 3],
        [3000, 3000, 3],
      ],
    );
    for (const { record, solution } of games) {
      const { position, refused } = replay(readRecord(record).position, solution);
      assert.deepEqual([refused, statusOf(position)], [undefined, 'won']);
    }
    assert.match(wrong.error, /from 1 to 3,000/);
    assert.equal(status, 1);
  });

  it('names what is wrong with a call', () => {
    for (const [args, message] of [
      [['layout', '0'], /whole number/],
      [['solve', '--ms', 'x', 'f'], /--ms takes/],
      [['review', '--ms', '1s', 'f'], /--ms takes/],
      [['short'], /at least one short game/],
      [['review'], /at least one file/],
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
