import { commands, window, workspace, type ExtensionContext, type TextDocument } from 'vscode';
import type { Host } from './host';
import { EDITOR_ID, RECORD_LANGUAGE, SECTION, SYNCED_KEY, VIEW_ID, titlesOf } from './manifest';

/** Registers the ways in. The first of them that is used calls `load`, which brings in the game's code. */
export function activateWith(context: ExtensionContext, load: () => Promise<Host>): void {
  let started: Promise<Host> | undefined;
  // Settings Sync keeps these for each version, so an update must name them before the game is ever opened.
  context.globalState.setKeysForSync([SYNCED_KEY]);

  /** Every caller waits for the same promise, so commands keep their order. */
  function host(): Promise<Host> {
    started ??= load();
    return started;
  }

  function startIfRecord({ languageId }: TextDocument): void {
    if (languageId === RECORD_LANGUAGE) void host();
  }

  for (const name of titlesOf(context).keys()) {
    const run = async (given?: unknown): Promise<unknown> => (await host()).runCommand(name, given);
    context.subscriptions.push(commands.registerCommand(`${SECTION}.${name}`, run));
  }
  context.subscriptions.push(
    window.registerWebviewViewProvider(VIEW_ID, {
      resolveWebviewView: async (view) => (await host()).boards.adoptView(view),
    }),
    window.registerWebviewPanelSerializer(EDITOR_ID, {
      deserializeWebviewPanel: async (panel) => (await host()).boards.restoreEditor(panel),
    }),
    workspace.onDidOpenTextDocument(startIfRecord),
  );
  workspace.textDocuments.forEach(startIfRecord);
}
