// The whole host, on a stand-in for VS Code.
import assert from 'node:assert/strict';
import { activateWith } from '../../src/host/activate';
import { MORE } from '../../src/host/commands';
import { startHost } from '../../src/host/host';
import { Session } from '../../src/session/session';
import { won, wonUpTo, WON_PLAIN_MOVES } from '../support/games';
import { MemoryFiles } from '../support/memory-files';
import { eventually, inlineSolver } from '../support/sessions';
import { Uri, commands, openWorkbench, workspace } from './stand-in-vscode';
import { manifest } from './when-clauses';

let bench;
let context;
let loads;

const run = (name, argument) => commands.executeCommand(`countPatience.${name}`, argument);
const moves = async () => (await run('copyGame')).split('moves:')[1].split(/\s+/).filter(Boolean);

/** Registers a suite's hooks: each test has a window of its own, and fails if a fault was logged. */
function useExtension() {
  beforeEach(() => {
    const state = new Map();
    const update = async (key, value) => state.set(key, value);
    bench = openWorkbench();
    loads = 0;
    context = {
      subscriptions: [],
      extension: { packageJSON: manifest },
      extensionUri: Uri.file('/count'),
      globalState: { get: (key) => state.get(key), update, setKeysForSync() {} },
    };
    activateWith(context, async () => {
      loads++;
      return startHost(context, inlineSolver().startThread, new MemoryFiles());
    });
  });
  afterEach(() => {
    bench.closeList();
    bench.typeInFile();
    for (const subscription of context.subscriptions) subscription.dispose();
    assert.deepEqual(bench.logged, []);
  });
}

function typeInMoveList(text) {
  bench.list.value = text;
  bench.list.onDidChangeValue.fire(text);
  bench.list.onDidAccept.fire();
  bench.list.onDidChangeValue.fire('');
}

describe('the extension', () => {
  useExtension();

  it('loads the game’s code once, when a command first needs it', async () => {
    workspace.onDidOpenTextDocument.fire({ languageId: 'typescript' });
    assert.equal(loads, 0);
    await Promise.all([run('importGame', wonUpTo(0)), run('copyGame')]);
    assert.equal(loads, 1);
  });

  it('has an action behind every command', async () => {
    await run('importGame', wonUpTo(0));
    const names = manifest.contributes.commands.map(({ command }) => command.split('.').at(-1));
    const session = context.subscriptions.find((each) => each instanceof Session);
    assert.deepEqual(
      names.filter((name) => !session.isAction(name)),
      [],
    );
  });

  it('shows Home to a newcomer who clicks the icon', async () => {
    await bench.clickIcon();
    await eventually(() => bench.view.snapshot?.home);
    assert.equal(bench.view.snapshot.home.resume, undefined);
    assert.equal(bench.contextKeys['countPatience.onShow'], 'home');
  });

  const LEAVING_HOME = [
    ['show'],
    ['newGame'],
    ['newGame', 7],
    ['dailyGame'],
    ['level'],
    ['puzzle'],
    ['importGame', wonUpTo(1)],
    ['move', won.moves[2]],
    ['move'],
    ['deal'],
    ['undo'],
    ['redo'],
    ['restart'],
    ['hint'],
    ['backToGame'],
  ];
  for (const [name, argument] of LEAVING_HOME) {
    it(`shows cards, and not Home, for ${name}${argument ? ' with an argument' : ''}`, async () => {
      await run('importGame', wonUpTo(2));
      await run('home');
      await eventually(() => bench.view.snapshot?.home);
      await run(name, argument);
      await eventually(() => !bench.view.snapshot.home);
      assert.notEqual(bench.contextKeys['countPatience.onShow'], 'home');
    });
  }

  it('shows cards to a newcomer who asks for the board', async () => {
    await run('show');
    await eventually(() => bench.view.snapshot);
    assert.ok(bench.view.received.every(({ snapshot }) => !snapshot?.home));
  });

  it('runs what is chosen in More…', async () => {
    await run('importGame', wonUpTo(3));
    const asked = run('more');
    await eventually(() => bench.list);
    assert.equal(bench.list.items.filter(({ action }) => action).length, Object.values(MORE).flat().length);
    bench.list.selectedItems = bench.list.items.filter(({ action }) => action === 'restart');
    bench.closeList();
    await asked;
    assert.deepEqual(await moves(), []);
  });

  it('refuses a move from a board that still shows an earlier game', async () => {
    await run('importGame', wonUpTo(0));
    await run('show');
    await eventually(() => bench.view.snapshot);
    const { subject } = bench.view.snapshot;
    await run('importGame', wonUpTo(0));
    bench.view.send({ type: 'intent', ticket: 1, action: 'play', argument: { moves: ['3e'] }, subject });
    await eventually(() => bench.view.snapshot.caption?.tone === 'bad');
    assert.deepEqual(await moves(), []);
  });

  it('imports once for a double click on Play This Game', async () => {
    await run('importGame', wonUpTo(3));
    workspace.openTextDocument = async () => ({ getText: () => wonUpTo(0) });
    await Promise.all([1, 2].map(() => run('importDocument', Uri.file('/record.txt'))));
    assert.deepEqual(await moves(), []);
    await run('takeBack');
    assert.deepEqual(await moves(), won.moves.slice(0, 3));
  });
});

describe('Move…', () => {
  useExtension();
  beforeEach(() => run('importGame', wonUpTo(0)));

  it('takes several moves at once', async () => {
    await run('move');
    typeInMoveList(won.moves.slice(0, 3).join(' '));
    await eventually(async () => (await moves()).length === 3);
    await run('move', won.moves.slice(3, 5).join(' '));
    assert.deepEqual(await moves(), won.moves.slice(0, 5));
  });

  it('stops at the first that is not legal, and names it', async () => {
    await run('move');
    typeInMoveList('3e 3b 6a');
    await eventually(() => /“3b”: /.test(bench.list.title));
    assert.deepEqual(await moves(), ['3e']);
    await assert.rejects(run('move', '6a 9z'), /“9z”: that is not a move/);
    assert.deepEqual(await moves(), ['3e', '6a']);
  });
});

describe('with no board on show', () => {
  useExtension();

  it('the status bar has at most 50 characters, and its tooltip has the rest', async () => {
    await run('importGame', wonUpTo(0));
    await run('otherWayUp');
    assert.ok(bench.status.tooltip.length > 50, bench.status.tooltip);
    assert.ok(bench.status.text.length <= 50, bench.status.text);
    assert.ok(bench.status.tooltip.startsWith(bench.status.text.replace(/…$/, '')));
  });

  it('a game’s end is notified until the player silences that', async () => {
    const win = async () => {
      await run('importGame', wonUpTo(WON_PLAIN_MOVES - 1));
      await run('move', won.moves[WON_PLAIN_MOVES - 1]);
    };
    await win();
    await win();
    assert.equal(bench.notifications.length, 2);
    assert.equal(bench.notifications[1].buttons.at(-1), 'Do not show again');
    bench.notifications[1].press('Do not show again');
    await win();
    assert.equal(bench.notifications.length, 2);
  });
});

describe('the keys, from a board in the side bar', () => {
  useExtension();
  beforeEach(async () => {
    await run('importGame', wonUpTo(3));
    await run('show');
  });

  /** Each step is a method of the workbench, and its argument. */
  const WAYS = {
    board: {
      'after a command from the palette': 'press f1, chooseInPalette undo',
      'after Esc in Move…': 'press f1, chooseInPalette move, press escape',
      'after the Command Center, with no file open': 'closeFile, openList palette, chooseInPalette undo',
    },
    list: { 'after F1 in Move…': 'press f1, chooseInPalette move, press f1' },
    file: {
      'after Esc in the palette, which looks like a click': 'press f1, press escape',
      'after a click beside Move…, and typing': 'press f1, chooseInPalette move, clickUnderText, typeInFile',
      'after a click beside Move…, and Esc in a palette':
        'press f1, chooseInPalette move, clickUnderText, press f1, press escape',
      'after a click that dismisses the palette, and a command':
        'press f1, clickUnderText, press f1, chooseInPalette undo',
      'after a click that dismisses the palette, and Esc in another':
        'press f1, clickUnderText, press f1, press escape',
      'after a click, and a command': 'clickUnderText, press f1, chooseInPalette undo',
      'after a click, and Esc in Move…': 'clickUnderText, press f1, chooseInPalette move, press escape',
      'after a click, and the Command Center': 'clickUnderText, openList palette, chooseInPalette undo',
      'after typing, and the Command Center':
        'press f1, clickUnderText, typeInFile, openList palette, chooseInPalette undo',
    },
  };
  for (const [owner, ways] of Object.entries(WAYS)) {
    for (const [title, way] of Object.entries(ways)) {
      it(`are the ${owner}’s ${title}`, async () => {
        for (const [step, argument] of way.split(', ').map((each) => each.split(' '))) {
          await bench[step](argument);
          // Long enough for a round trip to the window, and for what follows it.
          for (let trip = 0; trip < 3; trip++) await commands.executeCommand('noop');
        }
        assert.equal(bench.keys, owner);
        assert.equal(bench.list !== undefined, owner === 'list');
        assert.equal(bench.contextKeys['countPatience.boardFocused'], owner === 'board');
      });
    }
  }
});
