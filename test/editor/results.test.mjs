import axe from 'axe-core';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { clickMove, expectMessage, expectSoon, numbered, until, useEditor } from './support.mjs';

const DAY_MS = 86_400_000;
const [NUMBER] = JSON.parse(readFileSync('src/game/grades.json', 'utf8')).easy;

const dateIn = (timeZone, time = Date.now()) => new Date(time).toLocaleDateString('sv', { timeZone });

/** These are 26 hours apart, so the first or the second has another date than this machine. */
const FAR_ZONES = ['Etc/GMT-14', 'Etc/GMT+12'];
const zonesAwayFromMidnight = FAR_ZONES.filter((zone) => dateIn(zone) === dateIn(zone, Date.now() + 600_000));
const timeZone = zonesAwayFromMidnight.find((zone) => dateIn(zone) !== dateIn()) ?? zonesAwayFromMidnight[0];

function write(file, text) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}

function winningLine(editor) {
  const file = path.join(editor.profile, 'game.txt');
  write(file, numbered(NUMBER));
  const solved = execFileSync(process.execPath, ['dist/cli.js', 'solve', '--ms', '60000', file]);
  return JSON.parse(solved).moves.slice(0, -8);
}

function checksumOf(text) {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** As version 1 would have left them three days ago: two wins, and a game after these moves. */
function writeReleasedSaves(editor, moves) {
  const at = Date.now() - 3 * DAY_MS;
  const game = {
    id: 'c',
    layout: numbered(NUMBER).match(/(?<=^\d: ).*/gm),
    kind: 'easy',
    number: NUMBER,
    steps: moves.join(' '),
    cursor: moves.length,
    helped: false,
    shown: false,
    slips: 0,
    dealtAt: at,
    changedAt: at,
    startedAt: at,
  };
  const save = { format: 1, checksum: checksumOf(JSON.stringify(game)), game };
  write(path.join(editor.saves, 'games/00000001-c-abcdef.json'), JSON.stringify(save));
  for (const result of [
    `a-won-easy-1-${at - 2}`,
    `b-won-easy-2-${at - 1}`,
    `c-played-easy-${NUMBER}-${at}`,
  ]) {
    write(path.join(editor.saves, `results/v1-${result}`), '');
  }
}

describe('results in the editor', () => {
  const used = useEditor({ settings: { 'countPatience.animationSpeed': 'off' } });
  let window;
  let board;
  let line;

  const button = (name) => board.getByRole('button', { name, exact: true });
  const expectTitle = (pattern) =>
    until(async () => pattern.test(await board.locator('header').textContent()), `the title ${pattern}`);

  async function expectFitAndAccessible(selector) {
    const faults = await board.evaluate(async (within) => {
      const { violations } = await globalThis.axe.run(within);
      const { scrollWidth, clientWidth } = document.querySelector(within);
      const serious = violations.filter(({ impact }) => /serious|critical/.test(impact));
      return [
        ...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        ...(scrollWidth > clientWidth ? ['too wide'] : []),
      ];
    }, selector);
    assert.deepEqual(faults, []);
  }

  before(async () => {
    const { editor } = used;
    line = winningLine(editor);
    writeReleasedSaves(editor, line.slice(0, -1));
    write(path.join(editor.folder, '.vscode/settings.json'), '{ "countPatience.difficulty": "hard" }');
    window = await editor.openWindow({ timezoneId: timeZone });
  });

  it('opens the calendar on the player’s date, though the board was closed', async () => {
    await window.run('Count: Daily Games…');
    board = await window.board();
    assert.equal(await board.locator('[aria-current=date]').getAttribute('data-date'), dateIn(timeZone));
    await board.evaluate(axe.source);
    await expectFitAndAccessible('.calendar');
    await button('Close').click();
  });

  it('says where an old game stands, and offers to resume it by its number', async () => {
    await expectMessage(
      board,
      RegExp(`^You stopped 3 days ago after move ${line.length - 1}: 1 card to play`),
    );
    await window.run('Count: New Game');
    await expectTitle(/hard/);
    await window.run('Count: Choose a Game…');
    await window.choose('Game Number…');
    await window.page.locator('.quick-input-title', { hasText: 'Game Number…' }).waitFor();
    await window.input.fill(String(NUMBER));
    await window.input.press('Enter');
    await window.choose('Resume It');
    await expectTitle(RegExp(`Game ${NUMBER} `));
  });

  it('puts a win’s result on the table, and copies it', async () => {
    await clickMove(board, line.at(-1));
    await board.getByRole('heading', { name: 'Won unaided' }).waitFor();
    await board.getByText('3 unaided wins in a row.').waitFor();
    await button('Copy Result').click();
    const clipboard = () => window.page.evaluate(() => navigator.clipboard.readText());
    await until(async () => (await clipboard()).startsWith(`Count · Game ${NUMBER} · easy\nWon unaided\n`));
    await expectFitAndAccessible('.result');
  });

  it('shows the statistics, with their charts as text too', async () => {
    await button('Statistics').click();
    assert.match(
      await board.locator('.statistics [data-kind=all]').textContent(),
      /100%\s+Won 3 of 3: 3 unaided/,
    );
    assert.equal(await board.locator('.batches .unseen', { hasText: 'Won 1 of 1' }).count(), 3);
    await expectFitAndAccessible('.statistics');
    await button('Close').click();
  });

  it('leads on to the next grade, keeps it, and says that the workspace overrules it', async () => {
    await button('Try a Medium Game').click();
    await expectTitle(/medium/);
    await expectMessage(board, /workspace’s setting overrules your choice: here New Game stays “hard”/);
    const settings = readFileSync(path.join(used.editor.profile, 'data/User/settings.json'), 'utf8');
    assert.equal(JSON.parse(settings)['countPatience.difficulty'], 'medium');
  });

  it('plays a past day from the calendar by keyboard, as late', async () => {
    await window.run('Count: Daily Games…');
    await board.locator('[aria-current=date]').press('ArrowRight');
    for (let week = 0; week < 5; week++) await window.page.keyboard.press('ArrowUp');
    const date = dateIn(timeZone, Date.now() - 35 * DAY_MS);
    await expectSoon(() => board.evaluate(() => document.activeElement.dataset.date), date);
    await window.page.keyboard.press('Enter');
    await expectTitle(RegExp(`Daily game ${date} · (easy|medium|hard) · late`));
    assert.equal(await board.locator('.calendar').count(), 0);
  });

  it('leads from the statistics to a puzzle', async () => {
    await window.run('Count: Statistics');
    await button('Try a Puzzle').click();
    await button('Back to My Game').click();
    await expectTitle(/Daily game/);
  });

  it('resets the statistics only at a second click, and has sent no notification', async () => {
    await window.run('Count: Statistics');
    await button('Reset Statistics').click();
    await button('Yes, Reset').click();
    await board.getByText('No games yet.').waitFor();
    assert.deepEqual(await window.notifications(), []);
  });
});
