// The board among the editor's other parts, in one window: keys, lists, late messages and documents.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Window } from '../../scripts/lib/workbench.mjs';
import {
  button,
  changing,
  cli,
  expectActivity,
  expectCaption,
  expectMoves,
  expectNotified,
  expectSoon,
  hasKeys,
  importing,
  line,
  load,
  place,
  savedGame,
  savedMoves,
  typeMoves,
  until,
  upTo,
  useEditor,
} from './support.mjs';

const SHORTCUTS = {
  opening: importing(upTo(0)),
  afterFive: importing(upTo(5)),
  ending: importing(upTo(-3)),
  unsearched: importing(cli('layout', '213')),
  twoFives: importing(cli('layout', '1987')),
  canIWin: ['countPatience.canIWin'],
  show: ['countPatience.show'],
};

/** The worker crashes while a file "crash" lies beside it, and holds each search while a file "hold" does. */
const SOLVER_PREFIX = `{
  const isSet = (name) => require('node:fs').existsSync(require('node:path').join(__dirname, name));
  require('node:worker_threads').parentPort.on('message', () => {
    if (isSet('crash')) process.exit(1);
    while (isSet('hold')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  });
}`;

const foreign = (name) => readFileSync(`test/fixtures/foreign/${name}.txt`, 'utf8');

describe('in a window of VS Code', () => {
  const used = useEditor({ shortcuts: SHORTCUTS });
  let editor, window, page, board, dist;

  const textEditor = () => page.locator('.editor-instance .view-lines');
  const expectFile = (text) => expectSoon(() => textEditor().innerText(), text);
  const clickUnderText = () => textEditor().click({ position: { x: 400, y: 500 } });
  const expectTitle = (text) => page.locator('.quick-input-title', { hasText: text }).waitFor();
  const setSolver = (state) => writeFileSync(path.join(dist, state), '');
  const freeSolver = () =>
    ['crash', 'hold'].forEach((state) => rmSync(path.join(dist, state), { force: true }));

  async function start(shortcut = 'opening') {
    await window.trigger('show');
    board = await window.board();
    await load(editor, window, board, shortcut);
    await until(() => hasKeys(board), 'the board to have the keys');
  }

  async function openMoveList() {
    await window.run('Count: Move…');
    await window.rows.filter({ hasText: 'from pile' }).first().waitFor();
  }

  /** The host deals with things in order, so by its answer any wish of its own for the keys has arrived too. */
  const letHostCatchUp = () => load(editor, window, board, 'afterFive');

  /** A palette that opens before the board's signal of its blur has arrived is taken for the cause of that blur. */
  async function moveToFile() {
    await clickUnderText();
    await until(() => board.evaluate(() => !document.body.hasAttribute('data-has-keys')));
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async function expectKeysInFile() {
    await letHostCatchUp();
    await page.keyboard.type('up');
    await expectFile('mineup');
    assert.deepEqual(savedMoves(editor), line.slice(0, 5));
    for (const key of ['Backspace', 'Backspace']) await page.keyboard.press(key);
  }

  before(async () => {
    editor = used.editor;
    const extensions = path.join(editor.profile, 'extensions');
    const installed = readdirSync(extensions).find((name) => name.startsWith('count-patience'));
    dist = path.join(extensions, installed, 'dist');
    const solver = path.join(dist, 'solver.js');
    writeFileSync(solver, SOLVER_PREFIX + readFileSync(solver, 'utf8'));

    window = await editor.openWindow({ relayed: true });
    page = window.page;
    await window.run('File: New Untitled Text File');
    await textEditor().waitFor();
    await page.keyboard.type('mine');
    board = await window.showBoard();
  });

  afterEach(async () => {
    window.relay.roundTripMs = 0;
    freeSolver();
    if (await window.input.isVisible()) await window.input.press('Escape');
  });

  describe('the palette', () => {
    it('lists at most 14 commands, and finds Move… by the start of its title', async () => {
      await page.keyboard.press('F1');
      await window.input.fill('>Count: ');
      await window.rows.filter({ hasText: 'Count: Hint' }).waitFor();
      // Only the rows in view are drawn.
      const listed = new Set();
      for (let step = 0; step < 20; step++) {
        listed.add(await window.rows.and(page.locator('.focused')).locator('.label-name').textContent());
        await page.keyboard.press('ArrowDown');
      }
      const own = [...listed].filter((title) => title.startsWith('Count: '));
      assert.ok(own.length <= 14 && own.includes('Count: Undo'), own.join());
      await window.input.fill('>Count: Move');
      await expectSoon(() => window.rows.first().innerText(), /^Count: Move…/);
    });

    it('Move… takes several moves, and stops at the first that is not legal', async () => {
      await start();
      await openMoveList();
      await page.keyboard.type('3e 6a 1h 8h\n');
      await expectTitle('“1h”');
      await expectMoves(editor, ['3e', '6a']);
    });

    it('Move… plays nothing for a second Enter, and the row that an arrow has chosen', async () => {
      await start();
      await openMoveList();
      await page.keyboard.type('\n3e\n');
      await expectMoves(editor, ['3e']);
      await expectSoon(() => window.input.inputValue(), '');
      await expectSoon(() => window.rows.and(page.locator('.focused')).count(), 0);
      await page.keyboard.type('\nxyz\n');
      await expectTitle('not a move');
      assert.deepEqual(savedMoves(editor), ['3e']);
      await expectSoon(() => window.input.inputValue(), '');
      await until(async () => {
        for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
        return savedMoves(editor).length > 1;
      });
    });

    it('Move… answers text that is no move, and plays nothing for it', async () => {
      await start('twoFives');
      await openMoveList();
      await window.rows.filter({ hasText: '5 + 5' }).first().waitFor();
      for (const [text, answer] of Object.entries({ 5: '5 has no move now.', xyz: 'not a move' })) {
        await page.keyboard.type(`${text}\n`);
        await expectTitle(answer);
      }
      assert.deepEqual(savedMoves(editor), []);
    });

    it('Move… plays exactly what is typed without a pause over a slow connection', async () => {
      for (const delay of [0, 25, 70]) {
        await start();
        await openMoveList();
        window.relay.roundTripMs = 120;
        await page.keyboard.type(`${line.slice(0, 14).join('\n')}\n`, { delay });
        await expectMoves(editor, line.slice(0, 14));
        window.relay.roundTripMs = 0;
        await page.keyboard.press('Escape');
      }
    });

    it('Move… tells of a win, and so does the board', async () => {
      await start('ending');
      await openMoveList();
      await page.keyboard.type(`${line.slice(-3).join('\n')}\n`);
      await expectTitle('It came out');
      await page.keyboard.press('Escape');
      await board.getByText('It came out').first().waitFor();
    });

    it('Recent Games… resumes the game before', async () => {
      await start('afterFive');
      await start();
      await window.more('Recent Games…');
      await window.rows.filter({ hasText: '· 5 moves' }).first().waitFor();
      await page.keyboard.press('Enter');
      await expectMoves(editor, line.slice(0, 5));
    });
  });

  describe('the keys', () => {
    it('that can be rebound work on the board: undo, redo, deal and Help', async () => {
      const beforeDeal = line.indexOf('deal');
      await start();
      await typeMoves(page, board, line.slice(0, beforeDeal + 1));
      await expectMoves(editor, line.slice(0, beforeDeal + 1));
      await page.keyboard.press('u');
      await expectMoves(editor, line.slice(0, beforeDeal));
      await page.keyboard.press('r');
      await expectMoves(editor, line.slice(0, beforeDeal + 1));
      await page.keyboard.press('i');
      await until(() => savedGame(editor).helped, 'Help to be counted');
    });

    it('of Ctrl+Z on the board never reach the file', async () => {
      await start('afterFive');
      await page.keyboard.press('ControlOrMeta+z');
      await expectMoves(editor, line.slice(0, 4));
      await expectFile('mine');
    });

    it('of Ctrl+Z take back a double click on New Game', async () => {
      await start('afterFive');
      await page.locator('.part.sidebar [aria-label="New Game"]:visible').dblclick();
      await expectMoves(editor, []);
      await window.showBoard();
      await page.keyboard.press('ControlOrMeta+z');
      await expectMoves(editor, line.slice(0, 5));
    });

    const DETOURS = {
      'a command': () => window.run('Count: Redo'),
      'a command of More…': () => window.more('Copy Game'),
      'Esc in a list': async () => {
        await window.more('Choose a Game…');
        await window.rows.filter({ hasText: 'Game Number…' }).waitFor();
        await page.keyboard.press('Escape');
      },
      'a choice in the view’s menu': async () => {
        await page.locator('.part.sidebar .title-actions .codicon-toolbar-more').click();
        const item = page.getByRole('menuitem', { name: 'Recent Games…' });
        await item.hover();
        await page.keyboard.press('Enter');
        await window.choose('on the table');
      },
      'Esc in Move…': () => openMoveList().then(() => page.keyboard.press('Escape')),
    };
    for (const [name, detour] of Object.entries(DETOURS)) {
      it(`of a move lead back to the board after ${name}`, async () => {
        await start();
        await detour();
        await window.input.waitFor({ state: 'hidden' });
        if (name.includes('menu')) await until(() => hasKeys(board), 'the keys to come back');
        await page.keyboard.type(line[0]);
        await expectMoves(editor, [line[0]]);
        await until(() => hasKeys(board), 'the keys to come back');
        await expectFile('mine');
      });
    }

    it('stay with the file when a click under its text leaves Move…', async () => {
      await start();
      await openMoveList();
      await clickUnderText();
      await expectKeysInFile();
      await window.input.waitFor({ state: 'hidden' });
    });

    it('stay with a palette that takes the place of Move…', async () => {
      await start();
      await openMoveList();
      await page.keyboard.press('F1');
      await letHostCatchUp();
      await page.keyboard.type('up');
      await expectSoon(() => window.input.inputValue(), '>up');
    });

    it('go to a place when VS Code alone gives them to the board', async () => {
      await start();
      await board.evaluate(() => document.activeElement.blur());
      await page.locator('.part.statusbar').focus();
      await until(async () => !(await hasKeys(board)));
      await window.run('Count: Focus on Count View');
      await until(() =>
        board.evaluate(() => document.hasFocus() && document.activeElement.matches('[data-place]')),
      );
    });

    it('stay with the file after a command that was asked for from there', async () => {
      await start('afterFive');
      await moveToFile();
      await changing(board, () => window.run('Count: Undo'));
      await expectKeysInFile();
    });

    it('stay with the file when it was clicked before the Command Center', async () => {
      await start('afterFive');
      await moveToFile();
      await changing(board, () => runFromCommandCenter('Count: Undo'));
      await expectKeysInFile();
    });
  });

  async function runFromCommandCenter(title) {
    await page.locator('.command-center-quick-pick').click();
    await window.input.fill(`>${title}`);
    await window.choose(title);
  }

  describe('a search', () => {
    it('that crashes is told of', async () => {
      setSolver('crash');
      await start('unsearched');
      await window.trigger('canIWin');
      await expectCaption(board, /^The solver could not run/);
    });

    async function askToBeShown() {
      setSolver('hold');
      await start('unsearched');
      await window.more('Show Me');
      await expectCaption(board, /^Searching/);
      await until(() => hasKeys(board));
    }

    const LEAVINGS = { 'Ctrl+B': 'ControlOrMeta+b', Esc: 'Escape' };
    for (const [name, key] of Object.entries(LEAVINGS)) {
      it(`for Show Me is ended by ${name}`, async () => {
        await askToBeShown();
        await page.keyboard.press(key);
        await until(async () => board.isDetached() || !(await board.locator('.caption.busy').isVisible()));
        board = await window.showBoard();
        await expectActivity(board, 'game');
        assert.doesNotMatch(await board.locator('footer').innerText(), /Searching/);
        assert.deepEqual(savedMoves(editor), []);
      });
    }

    it('for Show Me plays nothing after a click in the file, and plays on when asked until a key pauses it', async () => {
      await askToBeShown();
      await clickUnderText();
      await until(async () => !(await hasKeys(board)));
      freeSolver();
      await expectCaption(board, /paused/);
      assert.deepEqual(savedMoves(editor), []);
      await button(board, 'Go On').click();
      await until(() => savedMoves(editor).length >= 2, 'two moves of the show');
      await page.keyboard.press('x');
      await expectCaption(board, /paused/);
    });
  });

  describe('with the board closed', () => {
    it('an answer or a refusal stands in the status bar, and goes with its position', async () => {
      const statusBar = () => page.locator('.statusbar').innerText();
      await start();
      await window.run('View: Toggle Primary Side Bar Visibility');
      await window.trigger('canIWin');
      await expectSoon(statusBar, /Yes, this game can still be won\./);
      await window.run('Count: Redo');
      await expectSoon(statusBar, /There is nothing to redo\./);
      await window.run('Count: Hint');
      await expectSoon(statusBar, /from \w+ \w to column \w/);
      await window.run('Count: New Game');
      await until(async () => !/to column|Yes/.test(await statusBar()), 'the answers to go');
      assert.doesNotMatch((await window.notifications()).join(), /to column|Yes/);
    });
  });

  describe('a record', () => {
    const BASES = /The bases are 7, 9, A, 10, 2, A, Q, 2\./;
    const lens = (text) => page.locator('.codelens-decoration', { hasText: text });
    const inFolder = (name) => path.join(editor.folder, name);

    async function pasteIntoPrompt(text) {
      await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
      await window.more('Import Game…');
      await window.rows.filter({ hasText: 'From the Clipboard' }).waitFor();
      await page.keyboard.press('ControlOrMeta+v');
    }

    it('is imported from a file in UTF-16 or UTF-8', async () => {
      for (const name of ['utf-16.txt', 'ranks-russian.txt']) {
        await start();
        copyFileSync(`test/fixtures/typed/${name}`, inFolder(name));
        await window.more('Import Game…');
        await window.choose('From a File');
        await window.chooseFile(inFolder(name));
        await expectMoves(editor, line.slice(0, 12));
      }
    });

    it('is saved to a file under a suggested name', async () => {
      await start('afterFive');
      await window.more('Save Game to File…');
      await expectSoon(() => window.input.inputValue(), /count-game\.txt$/);
      await page.keyboard.press('Enter');
      await page.locator('.statusbar').getByText('The game is saved in count-game.txt').waitFor();
      assert.equal(readFileSync(inFolder('count-game.txt'), 'utf8'), `${upTo(5)}\n`);
    });

    it('that is faulty keeps its links as text', async () => {
      await start('afterFive');
      await window.importRecord(upTo(5).replace('KC', '[x](command:undo)<b>'));
      await expectNotified(window, /not imported: line 3: .*not a card/);
      assert.equal(await page.locator('.notification-list-item-message :is(a, b)').count(), 0);
      assert.deepEqual(savedMoves(editor), line.slice(0, 5));
      await window.run('Notifications: Clear All Notifications');
    });

    it('is typed into the template, checked on the way, imported once by a double click, and turned over', async () => {
      const piles = upTo(0).split('\n').slice(2, 10);
      const fromBottom = piles.map((pile) => pile.split(' ').slice(1).reverse().join(' '));
      await start('afterFive');
      const before = savedGame(editor).id;
      await window.more('Type In a Layout…');
      await lens('Still missing: eight of each rank').waitFor();
      await page.keyboard.type('X ');
      await page.locator('.squiggly-error').waitFor();
      for (const key of ['Backspace', 'Backspace']) await page.keyboard.press(key);
      for (const pile of fromBottom.slice(0, -1)) {
        await page.keyboard.insertText(pile);
        for (const key of ['ArrowDown', 'End']) await page.keyboard.press(key);
      }
      await page.keyboard.insertText(fromBottom[7].replace('QC 2H', ''));
      await lens('Still missing: one 2 and one queen').waitFor();
      await page.locator('.squiggly-error').waitFor({ state: 'detached' });
      await page.keyboard.type('QC 2H');

      await lens('Play This Game').locator('a').dblclick();
      await expectCaption(board, /The bases are 7, 10, A, 8, 8, Q, 6, 3\./);
      await button(board, /Other Way Up/).click();
      await expectCaption(board, BASES);
      await expectSoon(() => savedGame(editor).replaced, before);
    });

    it('is pasted into the prompt, and a faulty one goes on to a document', async () => {
      await pasteIntoPrompt(foreign('wrong-misspelt-deal'));
      await window.rows.filter({ hasText: /Line 14: move 5, “deel”/ }).waitFor();
      await window.choose('Continue in a Document');
      await lens(/Line 14: move 5/).waitFor();

      // Only its line ends show that this table's piles are its columns.
      await pasteIntoPrompt(foreign('piles-as-columns'));
      await window.rows.filter({ hasText: BASES }).waitFor();
      await changing(board, () => page.keyboard.press('Enter'));
      await expectCaption(board, BASES);
    });

    it('is imported from any open document, which is underlined if it is faulty', async () => {
      await window.run('File: New Untitled Text File');
      await page.locator('.tab.active:not(.dirty)', { hasText: 'Untitled' }).waitFor();
      await page.keyboard.insertText(foreign('russian-ordinals').replace('7D', '7X'));
      await window.more('Import Game…');
      await window.choose('From the Open Document');
      await expectNotified(window, /not imported: line 1: “7X” in pile 1 is not a card/);
      await lens('Still missing: one 7').waitFor();
      await page.keyboard.press('Backspace');
      await lens('Play This Game').waitFor();
    });
  });

  describe('with no file on show', () => {
    it('the extension’s page is for players, and is whole', async () => {
      await page.locator('.activitybar .codicon-extensions-view-icon').click();
      await page.locator('.extension-list-item', { hasText: 'Count' }).click();
      const readme = await until(async () => {
        for (const frame of page.frames()) {
          if (
            await frame
              .getByText(/uninstall/i)
              .and(frame.locator('p, li, strong'))
              .first()
              .isVisible()
          )
            return frame;
        }
      }, 'the page');
      assert.equal(await readme.locator('a[href]:not([href^="#"])').count(), 0);
      assert.equal(await readme.locator('img').count(), 0);
    });
  });

  describe('in an editor tab', () => {
    before(async () => {
      await start();
      await window.run('View: Toggle Primary Side Bar Visibility');
      board = await window.showBoard('Count: Open Board in Editor');
    });

    it('Show Me from the palette plays over a slow connection', async () => {
      window.relay.roundTripMs = 60;
      for (let round = 0; round < 3; round++) {
        const before = savedMoves(editor).length;
        await window.more('Show Me');
        await until(() => savedMoves(editor).length > before + 1, 'two moves of the show');
        await page.keyboard.press('x');
        await expectCaption(board, /paused/);
      }
    });

    it('the letter keys work in a floating window', async () => {
      await load(editor, window, board, 'afterFive');
      // A file had the keys last, so the main window's `inputFocus` is left true.
      await page.locator('.tab', { hasText: 'mine' }).click();
      await window.showBoard('Count: Open Board in Editor');
      const [popup] = await Promise.all([
        page.waitForEvent('popup'),
        window.run('View: Move Editor into New Window'),
      ]);
      const floating = await new Window(popup).board();
      await place(floating, 'a').click();
      await popup.keyboard.press('Escape');
      await popup.keyboard.press('u');
      await expectMoves(editor, line.slice(0, 4));
      await popup.close();
    });
  });
});
