import assert from 'node:assert/strict';
import { MORE } from '../../src/host/commands';
import { Session } from '../../src/session/session';
import { won, wonUpTo, WON_PLAIN_MOVES } from '../support/games';
import { eventually } from '../support/sessions';
import { context, loads, run, useExtension } from './running';
import { Uri, bench, window, workspace } from './stand-in-vscode';
import { manifest } from './when-clauses';

const moves = async () => (await run('copyGame')).split('moves:')[1].split(/\s+/).filter(Boolean);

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

  it('has an action behind every command but the one that only moves the focus', async () => {
    await run('importGame', wonUpTo(0));
    const names = manifest.contributes.commands.map(({ command }) => command.split('.').at(-1));
    const session = context.subscriptions.find((each) => each instanceof Session);
    assert.deepEqual(
      names.filter((name) => !session.isAction(name)),
      ['toggle'],
    );
  });

  it('has every command of its keybindings before the game’s code is loaded', () => {
    const own = manifest.contributes.keybindings.filter(({ command }) =>
      command.startsWith('countPatience.'),
    );
    assert.deepEqual([own.filter(({ command }) => !bench.handlers.has(command)), loads], [[], 0]);
  });

  it('names the keys to sync before the game’s code is loaded', () => {
    assert.deepEqual([context.globalState.synced, loads], [['summary'], 0]);
  });

  it('turns Home over to the new day when the window wakes', async () => {
    await bench.clickIcon();
    await eventually(() => bench.view.snapshot?.home);
    const { date } = bench.view.snapshot.home.today;
    const { now } = Date;
    Date.now = () => now() + 24 * 3_600_000;
    try {
      window.onDidChangeWindowState.fire({ focused: true, active: true });
      await eventually(() => bench.view.snapshot.home.today.date > date);
    } finally {
      Date.now = now;
    }
  });

  it('keeps a hidden board’s page up to date', async () => {
    await run('importGame', wonUpTo(0));
    await run('show');
    await eventually(() => bench.view.snapshot);
    const { revision } = bench.view.snapshot;
    bench.showInSideBar('explorer');
    await run('move', won.moves[0]);
    assert.ok(bench.view.snapshot.revision > revision);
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
