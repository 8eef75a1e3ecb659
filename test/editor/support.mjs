import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { Editor, until } from '../../scripts/lib/workbench.mjs';

export { until };

const wonRecord = readFileSync('test/fixtures/won.txt', 'utf8');
/** The winning line without its kings, which go home by themselves. */
export const line = wonRecord.split('moves:')[1].trim().split(/\s+/).slice(0, -8);
export const upTo = (count) => `${wonRecord.split('moves:')[0]}moves: ${line.slice(0, count).join(' ')}`;
export const example = (name, index = -1) =>
  JSON.parse(readFileSync('test/fixtures/positions.json', 'utf8'))
    .filter((each) => each.name === name)
    .at(index).record;

/** One editor, with the .vsix installed in a clean profile, for a suite's tests. */
export function useEditor(options) {
  const used = {};
  before(async () => {
    used.browser = await launchBrowser();
    used.editor = await Editor.start(used.browser, options);
  });
  after(async () => {
    await used.editor?.stop();
    await used.browser?.close();
  });
  return used;
}

export const saveFiles = (editor) =>
  readdirSync(path.join(editor.saves, 'games'))
    .sort()
    .map((name) => path.join(editor.saves, 'games', name));

/** The moves of the current game, as the disk has them. */
export function savedMoves(editor) {
  const { steps, cursor } = JSON.parse(readFileSync(saveFiles(editor).at(-1), 'utf8')).game;
  return steps
    .split(' ')
    .slice(0, cursor)
    .flatMap((step) => step.split('+'));
}

export async function expectMoves(editor, moves) {
  await until(() => savedMoves(editor).join() === moves.join(), undefined, 15_000).catch(() =>
    assert.deepEqual(savedMoves(editor), moves),
  );
}

export const place = (board, name) => board.locator(`[data-place="${name}"]`);
export const labelOf = (board, name) => place(board, name).getAttribute('aria-label');
export const labels = (board) =>
  board.locator('[data-place]').evaluateAll((places) => places.map((each) => each.ariaLabel));
export const expectMessage = (board, pattern) =>
  until(async () => pattern.test(await board.locator('.message').textContent()), `the message ${pattern}`);
export const expectCourtPictures = (board) =>
  until(
    () =>
      board
        .locator('img.court')
        .evaluateAll((courts) => courts.length === 24 && courts.every((court) => court.naturalWidth > 0)),
    'the court cards’ pictures',
  );

/** Imports a record, and waits until the board shows it. */
export async function load(window, board, editor, record, titles) {
  const before = await until(() => saveFiles(editor).at(-1));
  await window.importRecord(record, titles);
  await until(() => saveFiles(editor).at(-1) !== before, 'the import');
  await board.locator('footer .actions button').first().waitFor();
}

/** As a player would: a click on the card, and one on the column if the board asks for it. */
export async function clickMove(board, move) {
  const before = (await labels(board)).join();
  const moved = async () => (await labels(board)).join() !== before;
  if (move === 'deal') {
    await board.locator('.deal').click();
  } else {
    await place(board, move[0]).click();
    await until(async () => (await moved()) || (await place(board, move[0]).getAttribute('aria-pressed')));
    if (!(await moved())) await place(board, move[1]).click();
  }
  await until(moved, `the move ${move}`);
}

export async function drag(page, board, move) {
  const [from, to] = await Promise.all([
    place(board, move[0]).locator('.grip').boundingBox(),
    place(board, move[1]).boundingBox(),
  ]);
  await page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
  await page.mouse.down();
  await page.mouse.move(to.x + to.width / 2, to.y + to.height / 2, { steps: 3 });
  await page.mouse.up();
}
