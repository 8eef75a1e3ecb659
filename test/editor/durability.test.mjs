// A player's way through the .vsix, in a folder that is not trusted: nothing is lost to kills, reloads or a failing disk.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import {
  button,
  changing,
  cli,
  clickMove,
  expectActivity,
  expectCaption,
  expectCourtPictures,
  expectMoves,
  expectNotified,
  expectSoon,
  hasKeys,
  importing,
  labels,
  line,
  load,
  saveFiles,
  typeMoves,
  until,
  upTo,
  useEditor,
} from './support.mjs';

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}`, 'utf8'));
const solutionOf = (...args) => JSON.parse(cli(...args)).solution;
const stuck = fixture('positions.json').findLast(
  ({ name }) => name === 'an early king leaves the game stuck',
);

const SHORTCUTS = {
  opening: importing(upTo(0)),
  afterSix: importing(upTo(6)),
  stuck: importing(stuck.record),
  puzzle: ['countPatience.puzzle', 1],
  level: ['countPatience.level', 2],
};
const SETTINGS = {
  'security.workspace.trust.startupPrompt': 'never',
  // Newer editors would ask for trust when the panel falls back to its terminal.
  'terminal.integrated.allowInUntrustedWorkspace': true,
  'countPatience.cardFaces': 'classic',
};

const expectSameOnAll = (boards, expected) =>
  expectSoon(
    () => Promise.all(boards.map(labels)),
    boards.map(() => expected),
  );

describe('a player of the .vsix', () => {
  const used = useEditor({ trust: false, settings: SETTINGS, shortcuts: SHORTCUTS });
  let editor, window, page, board;

  const type = (moves) => typeMoves(page, board, moves);
  const countNotified = async (pattern) =>
    (await window.notifications()).filter((text) => pattern.test(text)).length;

  async function clickIcon() {
    await page.locator('.activitybar .action-label[class*="countPatience"]').click();
    [board] = await window.frames('[data-activity]:not([inert])');
  }

  async function open() {
    editor = used.editor;
    window = await editor.openWindow();
    page = window.page;
    await clickIcon();
  }

  async function start(shortcut) {
    board = await window.showBoard();
    await load(editor, window, board, shortcut);
  }

  before(open);

  it('begins at Home, solves level 1 and goes on to the next by Enter', async () => {
    await page.locator('.statusbar').getByText('Restricted Mode').waitFor();
    await expectActivity(board, 'home');
    await button(board, /^Start Here/).click();
    await expectActivity(board, 'level');
    await until(() => hasKeys(board));
    await type(solutionOf('level', '1'));
    await button(board, 'Next Level').waitFor();
    await changing(board, () => page.keyboard.press('Enter'));
    await board
      .getByText(/^Level 2/)
      .first()
      .waitFor();
  });

  it('goes by Home to a game, sees where one went wrong, and tries again', async () => {
    await button(board, /Home/).click();
    await button(board, /^Full/).click();
    await expectActivity(board, 'game');
    await window.run('Count: Hint');
    await expectCaption(board, /to column \w|[Dd]eal/);

    await load(editor, window, board, 'stuck');
    await button(board, 'See where it went wrong').click();
    await expectActivity(board, 'story');
    await button(board, 'Try Again').click();
    await expectActivity(board, 'tryAgain');
  });

  it('solves a puzzle', async () => {
    const { solution, plays } = JSON.parse(cli('puzzle', '1'));
    const playsAt = [...solution.keys()].filter((index) => /^\d/.test(solution[index]));
    await window.trigger('puzzle');
    await expectActivity(board, 'puzzle');
    await window.showBoard();
    await type(solution.slice(0, playsAt[plays - 1] + 1));
    await board.getByText('Solved!').first().waitFor();
  });

  it('is killed during a level, and finds it, the solved level and the game as they were', async () => {
    await start('afterSix');
    await type(line.slice(6, 8));
    await changing(board, () => page.keyboard.press('u'));
    await expectMoves(editor, line.slice(0, 7));
    const game = await labels(board);

    const moves = solutionOf('level', '2');
    await window.trigger('level');
    await expectActivity(board, 'level');
    await type(moves.slice(0, 2));
    const level = await labels(board);
    await until(() => journals().includes(JSON.stringify(moves.slice(0, 2).map((move) => [move]))));

    await editor.restart();
    await open();
    await expectSoon(() => labels(board), level);
    await button(board, /Home/).click();
    await board.getByText(/^1 of \d+$/).waitFor();
    await button(board, /^Full/).click();
    await expectSoon(() => labels(board), game);
    await button(board, 'Redo').click();
    await expectMoves(editor, line.slice(0, 8));
  });

  function journals() {
    const files = readdirSync(editor.saves, { recursive: true }).filter((name) => name.endsWith('.json'));
    return files.map((name) => readFileSync(path.join(editor.saves, name), 'utf8')).join();
  }

  it('plays on while the folder is unusable, is told once, and is saved again unasked', async () => {
    await start('opening');
    // A file in the folder's place stops even root.
    renameSync(editor.saves, `${editor.saves}-away`);
    writeFileSync(editor.saves, '');
    await type(line.slice(0, 6));
    await board.getByText('not saved').waitFor();
    await expectNotified(window, /not being saved/);
    await page.locator('.notifications-toasts').getByText('Do not show again').first().waitFor();

    rmSync(editor.saves);
    renameSync(`${editor.saves}-away`, editor.saves);
    await expectMoves(editor, line.slice(0, 6));
    await board.getByText('not saved').waitFor({ state: 'detached' });
    assert.equal(await countNotified(/not being saved/), 1);
    await window.run('Notifications: Clear All Notifications');
  });

  it('plays one game in two windows, one of them on a virtual folder', async () => {
    await start('opening');
    const other = await editor.openWindow({ query: `&folder=${encodeURIComponent('tmp:/')}` });
    const otherBoard = await other.showBoard();
    await other.run('Count: Hint');
    await expectCaption(otherBoard, /to column \w/);
    await clickMove(otherBoard, '3e');
    await expectMoves(editor, ['3e']);

    board = await window.showBoard();
    await expectSameOnAll([board], await labels(otherBoard));
    await type(line.slice(1, 4));
    await expectMoves(editor, line.slice(0, 4));
    await other.run('Count: Undo');
    await expectMoves(editor, line.slice(0, 3));
    await other.page.close();
  });

  it('sees one game in the view and the tab, through hiding, moving and reloading', async () => {
    await start('opening');
    await window.run('Count: Open Board in Editor');
    const both = await window.boards(2);
    await clickMove(both[1], '3e');
    await clickMove(both[0], '6a');
    const shown = await labels(both[0]);
    await expectSameOnAll(both, shown);

    // A request that a board left behind would hold up the next board.
    await expectCourtPictures(both[1]);
    assert.deepEqual(await both[1].evaluate(() => performance.getEntriesByType('resource').length), 0);

    await window.run('View: Close Primary Side Bar');
    await window.run('Count: Focus on Count View');
    await expectSameOnAll(await window.boards(2), shown);

    const PARTS = { 'Secondary Side Bar': 'auxiliarybar', Panel: 'panel', 'Side Bar': 'sidebar' };
    for (const [name, part] of Object.entries(PARTS)) {
      await window.run('View: Move View');
      await window.input.fill('Count');
      await window.choose('Count');
      await window.choose(`New ${name} Entry`);
      await page.locator(`.part.${part} [aria-label="New Game"]:visible`).waitFor();
      await expectSoon(async () => Promise.all((await window.boards(2)).map(labels)), [shown, shown]);
    }

    await Promise.all([page.waitForEvent('load'), window.run('Developer: Reload Window')]);
    await expectSameOnAll(await window.boards(2), shown);
    // This catches the boards the moment that they are drawn.
    await page.reload();
    await expectSameOnAll(await window.boards(2), shown);
  });

  it('is not given a second tab for one that was in the background across a reload', async () => {
    const tabs = page.locator('.tabs-container .tab', { hasText: 'Count' });
    writeFileSync(path.join(editor.folder, 'notes.txt'), 'notes');
    await window.run('View: Show Explorer');
    await page.locator('.explorer-item', { hasText: 'notes.txt' }).dblclick();
    await page.locator('.tab.active', { hasText: 'notes.txt' }).waitFor();
    await Promise.all([page.waitForEvent('load'), window.run('Developer: Reload Window')]);
    await tabs.waitFor();
    await window.showBoard('Count: Open Board in Editor');
    await expectSoon(() => tabs.count(), 1);
    await window.run('View: Close All Editors');
  });

  it('is told of a damaged save and a newer one after a kill, and goes on from the last good one', async () => {
    await start('afterSix');
    await type(line.slice(6, 8));
    await expectMoves(editor, line.slice(0, 8));
    const damaged = saveFiles(editor).at(-1);
    const newer = path.join(path.dirname(damaged), `${Date.now()}-future-abc.json`);
    await editor.restart(() => {
      writeFileSync(damaged, '{"format":1,"chec');
      writeFileSync(newer, '{"format":99}');
    });
    await open();
    await expectSoon(() => Promise.all([/was damaged/, /newer version/].map(countNotified)), [1, 1]);
    await window.showBoard();
    await type(line.slice(7, 9));
    await expectMoves(editor, line.slice(0, 9));
    // A damaged file is set aside once it is a minute old, which it may be by now on a slow machine.
    const kept = existsSync(damaged) ? damaged : path.join(editor.saves, 'damaged', path.basename(damaged));
    assert.deepEqual(
      [kept, newer].map((file) => readFileSync(file, 'utf8')),
      ['{"format":1,"chec', '{"format":99}'],
    );
    for (const file of [kept, newer]) rmSync(file);
  });

  it('gets the game back from a backup after the saves are deleted, and is refused a cut one', async () => {
    const [backup, cut] = ['backup.json', 'cut.json'].map((name) => path.join(editor.folder, name));
    const runOnFile = async (title, file, outcome) => {
      await window.more(title);
      await window.chooseFile(file);
      await expectNotified(window, outcome);
    };
    await start('afterSix');
    await runOnFile('Back Up', backup, /^Backed up .* uninstalling/m);
    writeFileSync(cut, readFileSync(backup).subarray(0, 500));

    // As uninstalling does.
    await editor.restart(() => rmSync(editor.saves, { recursive: true }));
    await open();
    await window.showBoard();
    await runOnFile('Restore from a Backup…', cut, /not restored: the backup is cut short/);
    await expectMoves(editor, []);
    await runOnFile('Restore from a Backup…', backup, /games? restored/);
    await expectMoves(editor, line.slice(0, 6));
  });
});
