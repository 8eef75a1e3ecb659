// Players' keybindings and scripts rest on these names. One that goes needs its upgrade step in the changelog.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const words = (text) => text.trim().split(/\s+/);

const COMMANDS = {
  1: `show openInEditor newGame chooseGame dailyGame recentGames restart takeBack move deal undo redo hint canIWin
    backToWinnable showMe copyGame saveToFile importGame howToPlay sequences statistics settings`,
  2: `nudge finish review backToGame puzzle puzzleThemes calendar shareResult backUp restore listGames
    typeLayout importDocument otherWayUp previousMove nextMove previousKeyTurn nextKeyTurn`,
  3: 'home level help story more moveList progress menu.restart menu.chooseGame menu.recentGames menu.more',
  4: 'toggle shortGame',
};

const SETTINGS = {
  difficulty: ['easy', 'medium', 'hard', 'shuffle'],
  transferMarks: 'boolean',
  countYourself: 'boolean',
  squaredPiles: 'boolean',
  liveVerdict: 'boolean',
  animationSpeed: ['off', 'slow', 'normal', 'fast'],
  cardFaces: ['auto', 'plain', 'classic'],
  table: ['green', 'editor'],
  columns: ['aligned', 'hanging'],
  autoFinish: 'boolean',
  sayWhenWorkEnds: 'boolean',
};

/** A dot leads into an object, or into the first of a list. */
const FIELDS = {
  'replay WON': 'piles columns nextDeal legal status',
  'replay TALK': 'skipped',
  'replay missing.txt': 'error file',
  'solve --ms 5000 ENDING': 'verdict moves ms searched',
  'review --ms 60000 LOST': `losingMove better ms lastWinnable firstLost turns.move turns.choices.moves
    turns.choices.verdict reason.covered reason.cutOff reason.mostPlays reason.furthest reason.lock
    reason.story.text reason.story.cards`,
  'puzzle 1': 'number of record plays rating themes solution',
  'puzzle 0': 'error puzzle',
  'level 1': 'number of chapter title columns.base columns.length piles deals par solution',
};

const cli = (...args) => spawnSync(process.execPath, ['dist/cli.js', ...args], { encoding: 'utf8' }).stdout;

const fieldOf = (value, field) => field.split('.').reduce((part, name) => [part].flat()[0]?.[name], value);

describe('the public names', () => {
  it('of the extension, which name the folder of saves, and of its views', () => {
    const { name, publisher, extensionKind, contributes, activationEvents } = manifest;
    assert.deepEqual([name, publisher], ['count-patience', 'count-patience']);
    assert.deepEqual(extensionKind, ['ui', 'workspace']);
    assert.equal(contributes.views.countPatience[0].id, 'countPatience.board');
    assert.equal(contributes.languages[0].id, 'count-record');
    assert.ok(activationEvents.includes('onWebviewPanel:countPatience.editor'));
  });

  it('of every command', () => {
    const pinned = Object.values(COMMANDS).flatMap(words);
    assert.deepEqual(
      manifest.contributes.commands.map(({ command }) => command).sort(),
      pinned.map((name) => `countPatience.${name}`).sort(),
    );
  });

  it('of every setting, and its values', () => {
    const settings = Object.entries(manifest.contributes.configuration.properties);
    assert.deepEqual(
      Object.fromEntries(settings.map(([name, setting]) => [name, setting.enum ?? setting.type])),
      Object.fromEntries(Object.entries(SETTINGS).map(([name, values]) => [`countPatience.${name}`, values])),
    );
  });

  describe('of the command line', () => {
    const won = readFileSync('test/fixtures/won.txt', 'utf8');
    const losses = JSON.parse(readFileSync('test/fixtures/losses.json', 'utf8'));
    const records = {
      WON: won,
      TALK: `${won}\nmore moves: 5a\n`,
      ENDING: won.replace(/(\s+\w+){12}\s*$/, ''),
      LOST: losses.find(({ losingMove }) => losingMove === 15).record,
    };
    let folder;

    before(() => {
      folder = mkdtempSync(path.join(os.tmpdir(), 'count-names-'));
      for (const [name, text] of Object.entries(records)) writeFileSync(path.join(folder, name), text);
    });
    after(() => rmSync(folder, { recursive: true }));

    it('layout, --help and -h', () => {
      assert.match(cli('layout', '1'), /^Count patience\nformat: 1\ngame: 1\n1: /);
      for (const flag of ['--help', '-h']) assert.match(cli(flag), /^Usage:/);
    });

    for (const [call, fields] of Object.entries(FIELDS)) {
      it(call, () => {
        const args = words(call).map((word) => (word in records ? path.join(folder, word) : word));
        const printed = JSON.parse(cli(...args));
        assert.deepEqual(
          words(fields).filter((field) => fieldOf(printed, field) === undefined),
          [],
        );
      });
    }
  });
});
