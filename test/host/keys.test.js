import assert from 'node:assert/strict';
import { wonUpTo } from '../support/games';
import { eventually } from '../support/sessions';
import { follow, run, useExtension } from './running';
import { bench } from './stand-in-vscode';

describe('a move that is typed', () => {
  useExtension();
  beforeEach(async () => {
    await run('importGame', wonUpTo(3));
    await run('show');
  });

  const PARKED = {
    'Esc in the palette': 'press f1, press escape',
    'Esc in Go to File': 'press ctrl+e, press escape',
    'a command from the palette': 'press f1, chooseInPalette undo',
    'Esc in Move…': 'press f1, chooseInPalette move, press escape',
    'Esc in a palette that took the place of Move…': 'press f1, chooseInPalette move, press f1, press escape',
    'Esc in a list that the board opened': 'pressOnBoard more, press escape',
  };
  for (const [title, way] of Object.entries(PARKED)) {
    for (const start of ['', 'hideStatusBar, ']) {
      it(`is handed to the board after ${title}${start && ', with no status bar'}`, async () => {
        await follow(`${start}${way}, press 7`);
        assert.deepEqual([bench.keys, bench.typed], ['board', []]);
        const keyMessages = bench.view.received.filter(({ type }) => /key/i.test(type));
        assert.deepEqual(keyMessages.slice(-2), [{ type: 'passedKey', key: '7' }, { type: 'allKeysPassed' }]);
        assert.equal(bench.contextKeys['countPatience.keysParked'], false);
      });
    }
  }

  const ELSEWHERE = {
    board: {
      'a second Esc': 'press f1, press escape, press escape',
      'a choice in a list that the board opened': 'pressOnBoard more, chooseInList restart',
      'a choice in the view’s menu': 'clickUnderText, chooseInPalette menu.restart',
      'a choice in a list of the view’s menu':
        'clickUnderText, chooseInPalette menu.more, chooseInList restart',
    },
    file: {
      'a click beside Move…': 'press f1, chooseInPalette move, clickUnderText',
      'a click beside a list that the board opened': 'pressOnBoard more, clickUnderText',
      'a click that dismisses the palette, and a command':
        'press f1, clickUnderText, press f1, chooseInPalette undo',
      'a click, and a choice in More…':
        'clickUnderText, press f1, chooseInPalette more, chooseInList restart',
      'a click, and Esc in Move…': 'clickUnderText, press f1, chooseInPalette move, press escape',
    },
    statusBar: { 'work in a file, and F6': 'press f1, clickUnderText, typeInFile, giveKeysTo statusBar' },
  };
  for (const [owner, ways] of Object.entries(ELSEWHERE)) {
    for (const [title, way] of Object.entries(ways)) {
      it(`goes to the ${owner} after ${title}`, async () => {
        await follow(`${way}, press 7`);
        assert.deepEqual(bench.typed, [`7 in ${owner}`]);
        assert.equal(bench.contextKeys['countPatience.boardFocused'], owner === 'board');
      });
    }
  }
});

describe('the key there and back', () => {
  useExtension();
  const KEY = 'press ctrl+shift+8';

  for (const sideBar of ['explorer', 'scm', undefined]) {
    for (const keys of ['file', 'terminal']) {
      it(`puts back ${sideBar ?? 'a closed side bar'} and the cursor in the ${keys}`, async () => {
        Object.assign(bench, { sideBar, keys, terminal: {} });
        await follow(KEY);
        assert.deepEqual([bench.sideBar, bench.keys], ['count', 'board']);
        await follow(KEY);
        assert.deepEqual([bench.sideBar, bench.keys], [sideBar, keys]);
      });
    }
  }

  it('shows what the player left, Home too, which names the key until then', async () => {
    await run('home');
    await eventually(() => bench.view.work?.namesKey);
    await follow(`${KEY}, ${KEY}`);
    assert.ok(bench.view.snapshot.home);
    assert.equal(bench.view.work.namesKey, false);
  });

  it('goes there and back for two presses at once, and with no argument', async () => {
    await Promise.all([run('toggle'), run('toggle')]);
    assert.deepEqual([bench.sideBar, bench.keys], ['count', 'file']);
  });

  it('goes back from parked keys, and after a visit to the file', async () => {
    for (const way of ['press f1, press escape', `clickUnderText, ${KEY}`]) {
      await follow(`${KEY}, ${way}, ${KEY}`);
      assert.deepEqual([bench.sideBar, bench.keys], ['explorer', 'file']);
    }
  });

  it('goes back to a file in which the player has worked since they left the terminal', async () => {
    Object.assign(bench, { keys: 'terminal', terminal: {} });
    await follow(`${KEY}, clickUnderText, typeInFile, giveKeysTo board, ${KEY}`);
    assert.equal(bench.keys, 'file');
  });

  it('opens no terminal in place of one that has gone', async () => {
    bench.keys = 'terminal';
    await follow(`${KEY}, ${KEY}`);
    assert.equal(bench.keys, 'file');
  });
});
