// The whole host, on a stand-in for VS Code.
import assert from 'node:assert/strict';
import { activateWith } from '../../src/host/activate';
import { startHost } from '../../src/host/host';
import { MemoryFiles } from '../support/memory-files';
import { inlineSolver } from '../support/sessions';
import { Uri, bench, commands, openWorkbench } from './stand-in-vscode';
import { manifest } from './when-clauses';

export let context;
/** How often the game's code has been loaded. */
export let loads;

export const run = (name, argument) => commands.executeCommand(`countPatience.${name}`, argument);

/** Registers a suite's hooks: each test has a window of its own, and fails if a fault was logged. */
export function useExtension() {
  beforeEach(() => {
    const stored = new Map();
    const globalState = {
      stored,
      get: (key) => stored.get(key),
      update: async (key, value) => stored.set(key, value),
      setKeysForSync: (keys) => (globalState.synced = keys),
    };
    openWorkbench();
    loads = 0;
    context = {
      subscriptions: [],
      extension: { packageJSON: manifest },
      extensionUri: Uri.file('/count'),
      globalState,
    };
    activateWith(context, async (shell) => {
      loads++;
      return startHost(context, shell, inlineSolver().startThread, new MemoryFiles());
    });
  });
  afterEach(() => {
    bench.closeList();
    bench.typeInFile();
    for (const subscription of context.subscriptions) subscription.dispose();
    assert.deepEqual(bench.logged, []);
  });
}

/** Each step is a method of the workbench, and its argument. */
export async function follow(way) {
  for (const [step, argument] of way.split(', ').map((each) => each.split(' '))) {
    await bench[step](argument);
    // Long enough for a round trip to the window, and for what follows it.
    for (let trip = 0; trip < 3; trip++) await commands.executeCommand('noop');
  }
}
