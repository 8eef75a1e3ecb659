// Count beside the player's work: the keys after VS Code's lists, the key there and back, and word of ended work.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fetchEditorRoot } from '../../scripts/lib/server.mjs';
import {
  expectMoves,
  expectSoon,
  hasKeys,
  importing,
  line,
  load,
  until,
  upTo,
  useEditor,
} from './support.mjs';

const SHORTCUTS = {
  opening: importing(upTo(0)),
  build: ['neighbour.build'],
  terminal: ['neighbour.terminal'],
  statusBar: ['workbench.action.toggleStatusbarVisibility'],
  activityBar: ['workbench.action.toggleActivityBarVisibility'],
  toPanel: [
    'vscode.moveViews',
    { viewIds: ['countPatience.board'], destinationId: 'workbench.panel.output' },
  ],
  reset: ['workbench.action.resetViewLocations'],
  closePanel: ['workbench.action.closePanel'],
  explorer: ['runCommands', { commands: ['workbench.view.search', 'workbench.view.explorer'] }],
  shellTask: ['workbench.action.tasks.runTask', 'compile'],
  zen: ['workbench.action.toggleZenMode'],
  more: ['countPatience.more'],
  stale: [
    'runCommands',
    {
      commands: ['boardFocused', 'keysParked', 'keysAtPalette'].map((key) => ({
        command: '_setContext',
        args: [`countPatience.${key}`, true],
      })),
    },
  ],
  file: ['workbench.action.focusActiveEditorGroup'],
  ownKey: ['workbench.action.quickOpen', '>View: Toggle '],
  toExplorer: [
    'vscode.moveViews',
    { viewIds: ['countPatience.board'], destinationId: 'workbench.view.explorer' },
  ],
};
const SLOW_MS = 120;

describe('beside the player’s work', () => {
  const used = useEditor({
    shortcuts: SHORTCUTS,
    neighbour: true,
    settings: {
      'zenMode.fullScreen': false,
      'window.commandCenter': true,
      'terminal.integrated.gpuAcceleration': 'off',
      'editor.quickSuggestions': { other: 'off' },
    },
  });
  let editor, window, page, board;

  const press = (key) => page.keyboard.press(key);
  const toggle = () => press('ControlOrMeta+Shift+8');
  const fileText = () => page.locator('.editor-instance .view-lines').innerText();
  const sideBar = () => page.locator('.part.sidebar .title-label').first();
  const panel = () => page.locator('.part.panel');
  const workLine = () => board.locator('.work-line button');
  const focusIn = (part) => (document.activeElement.closest(part) ? part : document.activeElement.className);
  const expectFocusIn = (part) => expectSoon(() => page.evaluate(focusIn, part), part);

  async function goToBoard() {
    await toggle();
    board = await window.board();
    await until(() => hasKeys(board), 'the board to have the keys');
    // By the time that this is drawn, the window has been told that the board has the keys.
    await load(editor, window, board, 'opening');
  }

  async function expectTypingInFile() {
    await expectFocusIn('.editor-instance');
    await page.keyboard.type('7e');
    await expectSoon(fileText, 'mi7ene');
    for (const key of ['Backspace', 'Backspace']) await press(key);
  }

  async function expectTypingOnBoard(delay = 0) {
    await page.keyboard.type(line.slice(0, 4).join(''), { delay });
    await expectMoves(editor, line.slice(0, 4));
    await until(() => hasKeys(board), 'the keys to come back');
    assert.equal(await fileText(), 'mine');
  }

  async function inList(key, text) {
    await press(key);
    await expectFocusIn('.quick-input-widget');
    if (!text) return press('Escape');
    await page.keyboard.insertText(text);
    await expectSoon(() => window.rows.first().innerText(), new RegExp(`^${text}`));
    await press('Enter');
  }

  async function startBuild() {
    await window.trigger('build');
    await panel().getByText('Building').first().waitFor();
  }

  const endBuild = (code) => writeFileSync(path.join(editor.folder, 'exit'), String(code));

  before(async () => {
    editor = used.editor;
    writeFileSync(path.join(editor.folder, 'mine.txt'), 'mine');
    const task = { label: 'compile', type: 'shell', command: 'sleep 6; exit 3', problemMatcher: [] };
    mkdirSync(path.join(editor.folder, '.vscode'));
    writeFileSync(
      path.join(editor.folder, '.vscode/tasks.json'),
      JSON.stringify({ version: '2.0.0', tasks: [task] }),
    );
    window = await editor.openWindow({ relayed: true });
    page = window.page;
    await page.locator('.explorer-item', { hasText: 'mine.txt' }).dblclick();
    await expectFocusIn('.editor-instance');
    for (const key of ['ArrowRight', 'ArrowRight']) await press(key);
  });

  beforeEach(async () => {
    window.relay.roundTripMs = 0;
    if (await window.input.isVisible()) await window.input.press('Escape');
    await window.trigger('closePanel');
    await window.trigger('explorer');
    await expectFocusIn('.explorer-folders-view');
    await window.trigger('file');
    await expectFocusIn('.editor-instance');
  });

  it('Home names the key until it has been used', async () => {
    await page.locator('.activitybar .action-label[class*="countPatience"]').click();
    [board] = await window.frames('[data-activity="home"]');
    await board.getByText(/8 opens Count/).waitFor();
    await until(() => hasKeys(board));
    await toggle();
    await board.getByText(/8 opens Count/).waitFor({ state: 'detached' });
    await expectTypingInFile();
    await window.trigger('opening');
  });

  it('a failing build is started, played through, told of and left for the cursor, with no mouse', async () => {
    await startBuild();
    await goToBoard();
    await page.keyboard.type(line[0]);
    await expectMoves(editor, [line[0]]);
    const buttons = await board.locator('footer').boundingBox();
    await press(line[1][0]);
    endBuild(2);
    await expectSoon(() => board.getByRole('status').innerText(), 'Failed: build <b>');
    assert.deepEqual(await board.locator('footer').boundingBox(), buttons);
    await press(line[1][1]);
    await expectMoves(editor, line.slice(0, 2));
    await toggle();
    await expectSoon(() => sideBar().textContent(), /Explorer/);
    await expectTypingInFile();
    assert.ok(await panel().getByText('Building').first().isVisible());
  });

  it('the line leads to the work’s terminal, and goes', async () => {
    await startBuild();
    await window.trigger('closePanel');
    await goToBoard();
    endBuild(0);
    await expectSoon(() => workLine().innerText(), 'Done: build <b>');
    await workLine().click();
    await expectFocusIn('.terminal');
    await panel().getByText('Building').first().waitFor();
    await goToBoard();
    assert.equal(await workLine().count(), 0);
  });

  it('a shell’s command is told of by its program alone, and a shell task by its name', async function () {
    if (!existsSync(path.join(await fetchEditorRoot(), 'node_modules/node-pty/build'))) this.skip();
    await window.run('Terminal: Create New Terminal');
    await panel().locator('.terminal-command-decoration').first().waitFor();
    await page.keyboard.type('TOKEN=secret sh -c "sleep 4; exit 1" secret\n');
    await goToBoard();
    await expectSoon(() => workLine().innerText(), 'Failed: sh');
    await toggle();
    await expectFocusIn('.terminal');

    await window.trigger('shellTask');
    await goToBoard();
    await expectSoon(() => workLine().innerText(), 'Failed: compile');
    await panel().getByText('exit code: 3').waitFor();
    await load(editor, window, board, 'opening');
    assert.equal(await workLine().innerText(), 'Failed: compile');
  });

  describe('the key puts back', () => {
    it('another view and the terminal', async () => {
      await window.run('View: Show Run and Debug');
      await window.trigger('terminal');
      await expectFocusIn('.terminal');
      await goToBoard();
      await toggle();
      await expectSoon(() => sideBar().textContent(), /Run/);
      await expectFocusIn('.terminal');
    });

    for (const view of ['Search', 'Source Control', 'Extensions']) {
      it(`${view} and the cursor`, async () => {
        await page.locator(`.activitybar .action-label[aria-label^="${view}"]`).click();
        await expectFocusIn('.sidebar');
        await page.locator('.tab.active').click();
        await expectFocusIn('.editor-instance');
        await goToBoard();
        await toggle();
        await expectSoon(() => sideBar().textContent(), new RegExp(view));
        await expectTypingInFile();
      });
    }

    it('a closed side bar, pressed twice at once over a slow connection', async () => {
      await press('ControlOrMeta+b');
      await sideBar().waitFor({ state: 'hidden' });
      window.relay.roundTripMs = SLOW_MS;
      await toggle();
      await toggle();
      await sideBar().waitFor();
      await sideBar().waitFor({ state: 'hidden' });
      await expectTypingInFile();
    });

    it('Explorer, from parked keys', async () => {
      await goToBoard();
      await inList('F1');
      await toggle();
      await expectSoon(() => sideBar().textContent(), /Explorer/);
      await expectTypingInFile();
    });

    it('a closed panel or its terminal, when the board has been dragged there', async () => {
      await window.trigger('toPanel');
      await window.board();
      await window.trigger('closePanel');
      await window.trigger('file');
      await goToBoard();
      await toggle();
      await panel().waitFor({ state: 'hidden' });
      await expectTypingInFile();
      await window.trigger('terminal');
      await expectFocusIn('.terminal');
      await goToBoard();
      await toggle();
      await expectFocusIn('.terminal');
      await window.trigger('reset');
    });

    it('another view and the cursor above a terminal, when the board has been dragged into Explorer', async () => {
      await window.trigger('toExplorer');
      await window.board();
      await window.trigger('terminal');
      await expectFocusIn('.terminal');
      await window.run('View: Show Run and Debug');
      await expectSoon(() => sideBar().textContent(), /Run/);
      await window.trigger('file');
      await goToBoard();
      await toggle();
      await expectSoon(() => sideBar().textContent(), /Run/);
      await expectTypingInFile();
      await window.trigger('reset');
    });
  });

  const DETOURS = {
    'Ctrl+G and Esc': () => inList('Control+g'),
    'F1 and Esc': () => inList('F1'),
    'a click on the Command Center, and Esc': async () => {
      await page.locator('.command-center-quick-pick').click();
      await window.rows.first().waitFor();
      await press('Escape');
    },
    'a command that is reached by the player’s own key': async () => {
      await window.trigger('ownKey');
      await window.rows.first().waitFor();
      await page.keyboard.type('Minimap');
      assert.equal(await window.input.inputValue(), '>View: Toggle Minimap');
      await expectSoon(() => window.rows.first().innerText(), /^View: Toggle Minimap/);
      await press('Enter');
    },
    'a command that is not Count’s': () => inList('F1', 'View: Toggle Minimap'),
    'Enter on Count: Redo': () => inList('F1', 'Count: Redo'),
    'Ctrl+E and Esc': () => inList(process.platform === 'darwin' ? 'Meta+p' : 'Control+e'),
    'Esc in a list that the board opened': async () => {
      await window.trigger('more');
      await expectFocusIn('.quick-input-widget');
      await press('Escape');
    },
  };

  for (const hidden of [[], ['activityBar'], ['statusBar']]) {
    describe(`a move goes to the board and not the file${hidden.length ? `, with no ${hidden},` : ''}`, () => {
      const toggleBars = async () => {
        for (const bar of hidden) {
          const part = page.locator(`.part.${bar.toLowerCase()}`);
          const state = (await part.isVisible()) ? 'hidden' : 'visible';
          await window.trigger(bar);
          await part.waitFor({ state });
        }
      };
      before(toggleBars);
      after(toggleBars);

      for (const [name, detour] of Object.entries(DETOURS).slice(hidden.length ? -3 : 0)) {
        it(`after ${name}`, async () => {
          await goToBoard();
          await detour();
          await expectTypingOnBoard();
          await page.locator('.notifications-center').waitFor({ state: 'hidden' });
        });
      }
    });
  }

  it('moves that are typed on the way back keep their order over a slow connection', async () => {
    for (const delay of [30, 70]) {
      await goToBoard();
      window.relay.roundTripMs = SLOW_MS;
      await inList('F1');
      await expectTypingOnBoard(delay);
      await toggle();
      await expectFocusIn('.editor-instance');
      await expectSoon(() => sideBar().textContent(), /Explorer/);
    }
  });

  it('a move goes to the board and not the file in Zen Mode, which hides both bars', async () => {
    await window.trigger('zen');
    await page.locator('.part.statusbar').waitFor({ state: 'hidden' });
    await goToBoard();
    for (const name of ['F1 and Esc', 'Esc in a list that the board opened']) {
      await load(editor, window, board, 'opening');
      await DETOURS[name]();
      await expectTypingOnBoard();
      await page.locator('.notifications-center').waitFor({ state: 'hidden' });
    }
    await window.trigger('zen');
  });

  it('a second Esc leads back to the board', async () => {
    await goToBoard();
    await inList('F1');
    await press('Escape');
    await until(() => hasKeys(board), 'the keys to come back');
  });

  it('a click on the board closes the palette, and a click in the file keeps the keys there', async () => {
    await goToBoard();
    await press('F1');
    await expectFocusIn('.quick-input-widget');
    await board.locator('.frame > header').click();
    await window.input.waitFor({ state: 'hidden' });
    await expectTypingOnBoard();
    await page.locator('.editor-instance .view-lines').click();
    for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await press(key);
    await DETOURS['a click on the Command Center, and Esc']();
    await expectTypingInFile();
  });

  it('a file that is opened from the board has the keys', async () => {
    await goToBoard();
    await inList('ControlOrMeta+p', 'mine.txt');
    await expectTypingInFile();
  });

  it('stale context keys leave F1 and the letters to the editor', async () => {
    await window.trigger('stale');
    await inList('F1');
    await expectTypingInFile();
    assert.deepEqual(await window.notifications(), []);
  });

  it('the key and Show Board go to a tab that is in use, and the key comes back', async () => {
    await window.run('Count: Open Board in Editor');
    board = await window.board();
    await until(() => hasKeys(board));
    await load(editor, window, board, 'opening');
    await toggle();
    await expectTypingInFile();
    await goToBoard();
    await toggle();
    await expectTypingInFile();
    await window.showBoard();
    assert.match(await sideBar().textContent(), /Explorer/);
    await window.run('View: Close Editor');
  });
});
