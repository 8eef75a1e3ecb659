import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { Editor, until } from '../../scripts/lib/workbench.mjs';
import { lastSave, savedMoves } from './saves.mjs';

export * from './saves.mjs';
export { until };

const [wonLayout, wonMoves] = readFileSync('test/fixtures/won.txt', 'utf8').split('moves:');
/** The winning line without its kings, which go home by themselves. */
export const line = wonMoves.trim().split(/\s+/).slice(0, -8);
export const upTo = (count) => `${wonLayout}moves: ${line.slice(0, count).join(' ')}`;
export const example = (name, index = -1) =>
  JSON.parse(readFileSync('test/fixtures/positions.json', 'utf8'))
    .filter((each) => each.name === name)
    .at(index).record;

/** The record of a numbered game after these moves. */
export function numbered(number, moves = '') {
  const record = execFileSync(process.execPath, ['dist/cli.js', 'layout', String(number)], {
    encoding: 'utf8',
  });
  return `${record.split('moves:')[0]}moves: ${moves}`;
}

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

const PUZZLE_KEY = 'F9';

/** The palette cannot give a command an argument, so a key does. Call it before a window is opened. */
export function bindPuzzle(editor, number) {
  const binding = { key: PUZZLE_KEY, command: 'countPatience.puzzle', args: number };
  writeFileSync(path.join(editor.profile, 'data/User/keybindings.json'), JSON.stringify([binding]));
}

export const startBoundPuzzle = (window) => window.page.keyboard.press(PUZZLE_KEY);

/** Waits until `read` gives this value, and fails with the difference if it never does. */
export async function expectSoon(read, expected, timeoutMs = 15_000) {
  const isExpected = async () => {
    assert.deepEqual(await read(), expected);
    return true;
  };
  await until(isExpected, JSON.stringify(expected), timeoutMs);
}

export const expectMoves = (editor, moves) => expectSoon(() => savedMoves(editor), moves);

export const place = (board, name) => board.locator(`[data-place="${name}"]`);
export const labelOf = (board, name) => place(board, name).getAttribute('aria-label');
export const labels = (board) =>
  board.locator('[data-place]').evaluateAll((places) => places.map((each) => each.ariaLabel));

async function expectText(locator, pattern) {
  const matches = async () => {
    assert.match(await locator.textContent(), pattern);
    return true;
  };
  await until(matches, `the words ${pattern}`);
}

/** The host's notice. */
export const expectMessage = (board, pattern) => expectText(board.locator('footer .message'), pattern);
/** What the board says of the picked card. */
export const expectPrompt = (board, pattern) => expectText(board.locator('footer .prompt'), pattern);
/** What the board says of the thing pointed at. */
export const expectRemark = (board, pattern) => expectText(board.locator('footer .remark'), pattern);

export const expectCourtPictures = (board) =>
  until(
    () =>
      board
        .locator('img.court')
        .evaluateAll((courts) => courts.length === 24 && courts.every((court) => court.naturalWidth > 0)),
    'the court cards’ pictures',
  );

/** The revision of the last snapshot that the board has drawn since this was first asked. */
const drawnRevision = (board) =>
  board.evaluate(() => {
    if (!('drawnRevision' in globalThis)) {
      globalThis.drawnRevision = null;
      addEventListener('message', ({ data }) => {
        if (data.snapshot) globalThis.drawnRevision = data.snapshot.revision;
      });
    }
    return globalThis.drawnRevision;
  });

/** Imports a record, and waits until the board shows it, which may be later than it is saved. */
export async function load(window, board, editor, record, titles) {
  const before = await until(() => lastSave(editor));
  const revision = await drawnRevision(board);
  await window.importRecord(record, titles);
  await until(() => lastSave(editor) !== before, 'the import');
  await until(async () => (await drawnRevision(board)) !== revision, 'the board to show the import');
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

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where a place's exposed card lies, or will once it has arrived. */
export const gripOf = (board, name) => centreOf(place(board, name).locator('.grip'));

/** Presses on a place's exposed card and carries it to a point, without letting go. */
export async function carry(page, board, name, to) {
  const from = await gripOf(board, name);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
}

export async function drag(page, board, move) {
  await carry(page, board, move[0], await centreOf(place(board, move[1])));
  await page.mouse.up();
}

/** Presses a key as another layout sends it: `typed` on the key that is `usKey` on a US keyboard. */
export async function pressOnLayout(keyboard, typed, usKey) {
  const press = {
    key: typed,
    code: /\d/.test(usKey) ? `Digit${usKey}` : `Key${usKey.toUpperCase()}`,
    windowsVirtualKeyCode: usKey.toUpperCase().charCodeAt(0),
  };
  for (const type of ['rawKeyDown', 'keyUp'])
    await keyboard.send('Input.dispatchKeyEvent', { type, ...press });
}
