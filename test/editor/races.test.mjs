// What happens between the editor and the host: the focus, late messages, and leaving during a search.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  expectMessage,
  expectMoves,
  line,
  load,
  numbered,
  savedMoves,
  until,
  upTo,
  useEditor,
} from './support.mjs';

const SLOW_SEARCH_MS = 1500;
/** Each question then takes that long, as it does in a hard deal. */
const SLOW_SOLVER = `require('node:worker_threads').parentPort.on('message', () =>
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${SLOW_SEARCH_MS}));`;

describe('the board among the editor’s other parts', () => {
  const used = useEditor();
  let editor, window, page, board, solverFile, solverCode;

  /** Only a worker that starts afterwards runs it, and stopping a search ends the worker. */
  const prefixSolver = (code) => writeFileSync(solverFile, `${code}\n${solverCode}`);
  const textEditor = () => page.locator('.editor-instance .view-lines');
  const fileText = () => textEditor().innerText();
  const statusBar = () => page.locator('.statusbar').innerText();
  const hasFocus = () => board.evaluate(() => document.hasFocus());

  async function start(record = upTo(0)) {
    await load(window, board, editor, record);
    board = await window.showBoard();
  }

  before(async () => {
    editor = used.editor;
    const extensions = path.join(editor.profile, 'extensions');
    const installed = readdirSync(extensions).find((name) => name.startsWith('count-patience'));
    solverFile = path.join(extensions, installed, 'dist', 'solver.js');
    solverCode = readFileSync(solverFile, 'utf8');
    window = await editor.openWindow({ relayed: true });
    page = window.page;
    await window.run('File: New Untitled Text File');
    await textEditor().waitFor();
    await page.keyboard.type('mine');
    board = await window.showBoard();
  });
  afterEach(() => {
    window.relay.roundTripMs = 0;
  });

  it('says that the solver could not run when it crashes', async () => {
    prefixSolver('throw new Error("out of memory");');
    await window.run('Count: Can I Still Win?');
    await expectMessage(board, /^The solver could not run/);
    prefixSolver('');
  });

  const LEAVINGS = {
    'Ctrl+B': () => page.keyboard.press('ControlOrMeta+b'),
    Esc: () => page.keyboard.press('Escape'),
    'a click in a text editor': () => textEditor().click(),
  };
  for (const [name, leave] of Object.entries(LEAVINGS)) {
    it(`Show Me plays nothing after ${name} during its search`, async () => {
      prefixSolver(SLOW_SOLVER);
      await start(numbered(213));
      await window.run('Count: Show Me');
      await expectMessage(board, /^Searching/);
      await until(hasFocus);
      await leave();
      await sleep(SLOW_SEARCH_MS + 800);
      assert.deepEqual(savedMoves(editor), []);
      board = await window.showBoard();
    });
  }

  it('Show Me plays after such a search if it is left alone, until a key pauses it', async () => {
    await window.run('Count: Show Me');
    await until(() => savedMoves(editor).length > 0, 'the first move');
    await page.keyboard.press('x');
    await expectMessage(board, /paused/);
    // A search that is stopped takes the slow worker with it.
    prefixSolver('');
    await start(numbered(125));
    await page.keyboard.press('i');
    await board.getByRole('button', { name: 'Stop' }).click();
  });

  it('gets the focus back after a command or a picker, so that no move is typed into the file', async () => {
    const DETOURS = [
      () => window.run('Count: Redo'),
      async () => {
        await board.locator('h1 button').click();
        await window.rows.filter({ hasText: 'Game Number…' }).waitFor();
        await page.keyboard.press('Escape');
      },
      async () => {
        await window.run('Count: Move…');
        await window.rows.filter({ hasText: 'from pile' }).first().waitFor();
        await page.keyboard.press('Escape');
      },
    ];
    await start();
    for (const [index, detour] of DETOURS.entries()) {
      await detour();
      await window.input.waitFor({ state: 'hidden' });
      await until(hasFocus, 'the focus to come back');
      await sleep(200);
      await page.keyboard.type(line[index]);
      await expectMoves(editor, line.slice(0, index + 1));
    }
    assert.equal(await fileText(), 'mine');
  });

  it('never takes a focus that it had not', async () => {
    await start(upTo(3));
    await textEditor().click();
    await window.run('Count: Undo');
    await expectMoves(editor, line.slice(0, 2));
    await sleep(400);
    await page.keyboard.type('3b');
    await until(async () => (await fileText()) === 'mine3b', 'the keys to reach the file');
    assert.deepEqual(savedMoves(editor), line.slice(0, 2));
  });

  it('Move… answers text that is no move, and plays nothing for it', async () => {
    await start(numbered(1987));
    await window.run('Count: Move…');
    await window.rows.filter({ hasText: '5 + 5' }).first().waitFor();
    for (const [text, answer] of [
      ['5', '5 has no move now.'],
      ['xyz', 'not a move'],
    ]) {
      await page.keyboard.type(`${text}\n`);
      await page.locator('.quick-input-title', { hasText: answer }).waitFor();
    }
    assert.deepEqual(savedMoves(editor), []);
    await page.keyboard.press('Escape');
  });

  it('Move… plays exactly what is typed without a pause over a slow connection', async () => {
    for (const delay of [0, 25, 70]) {
      await start();
      await window.run('Count: Move…');
      await window.rows.filter({ hasText: 'from pile' }).first().waitFor();
      window.relay.roundTripMs = 120;
      await page.keyboard.type(`${line.slice(0, 14).join('\n')}\n`, { delay });
      await expectMoves(editor, line.slice(0, 14));
      window.relay.roundTripMs = 0;
      await page.keyboard.press('Escape');
    }
  });

  it('Ctrl+Z takes back a double click on New Game', async () => {
    await start(upTo(5));
    await page.locator('.part.sidebar [aria-label="New Game"]:visible').dblclick();
    await expectMoves(editor, []);
    board = await window.showBoard();
    await page.keyboard.press('ControlOrMeta+z');
    await expectMoves(editor, line.slice(0, 5));
  });

  it('with the board closed, an answer stands whole in the status bar, and goes with its position', async () => {
    await start();
    await window.run('View: Toggle Primary Side Bar Visibility');
    await window.run('Count: Can I Still Win?');
    await until(async () => (await statusBar()).includes('Yes, this game can still be won.'), 'the verdict');
    await window.run('Count: Hint');
    await until(async () => /Hint: \S+ from \w+ \w to column \w/.test(await statusBar()), 'the hint');
    await window.run('Count: New Game');
    await until(async () => !/Hint|Yes/.test(await statusBar()), 'the answers to go');
    assert.deepEqual(
      (await window.notifications()).filter((text) => /Hint|Yes/.test(text)),
      [],
    );
    board = await window.showBoard();
  });

  it('Show Me from the palette plays in an editor tab over a slow connection', async () => {
    await start();
    await window.run('View: Toggle Primary Side Bar Visibility');
    board = await window.showBoard('Count: Open Board in Editor');
    window.relay.roundTripMs = 60;
    for (let round = 0; round < 3; round++) {
      const before = savedMoves(editor).length;
      await window.run('Count: Show Me');
      await until(() => savedMoves(editor).length > before + 1, 'two moves of the show');
      await page.keyboard.press('x');
      await expectMessage(board, /paused/);
    }
  });

  it('a tab left in the background across a reload is not opened twice', async () => {
    const countTabs = page.locator('.tabs-container .tab', { hasText: 'Count' });
    writeFileSync(path.join(editor.folder, 'notes.txt'), 'notes');
    await window.run('View: Show Explorer');
    await page.locator('.explorer-item', { hasText: 'notes.txt' }).dblclick();
    await page.locator('.tab.active', { hasText: 'notes.txt' }).waitFor();
    await window.run('Developer: Reload Window');
    await page.waitForEvent('load');
    await window.ready();
    await countTabs.waitFor();
    await window.showBoard('Count: Open Board in Editor');
    await until(async () => (await countTabs.count()) === 1, 'one tab');
  });
});
