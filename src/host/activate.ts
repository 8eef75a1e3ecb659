import { commands, window, workspace, type ExtensionContext, type TextDocument } from 'vscode';
import {
  BINDINGS_ONLY,
  EDITOR_ID,
  KEEP_PAGE,
  RECORD_LANGUAGE,
  SECTION,
  SYNCED_KEY,
  VIEW_ID,
  titlesOf,
} from './manifest';
import type { Host, Shell } from './shell';

/** Registers the ways in. The first of them that is used brings in the shell, which calls `load` for the game's code. */
export function activateWith(context: ExtensionContext, load: (shell: Shell) => Promise<Host>): void {
  let made: Promise<Shell> | undefined;
  // Settings Sync keeps these for each version, so an update must name them before the game is ever opened.
  context.globalState.setKeysForSync([SYNCED_KEY]);

  function shell(): Promise<Shell> {
    made ??= import('./shell').then(({ Shell }) => new Shell(context.extensionUri, load));
    return made;
  }

  const host = async (): Promise<Host> => (await shell()).host();

  function startIfRecord({ languageId }: TextDocument): void {
    if (languageId === RECORD_LANGUAGE) void host();
  }

  for (const name of [...titlesOf(context).keys(), ...BINDINGS_ONLY]) {
    const run = async (given?: unknown): Promise<unknown> => (await shell()).runCommand(name, given);
    context.subscriptions.push(commands.registerCommand(`${SECTION}.${name}`, run));
  }
  context.subscriptions.push(
    window.registerWebviewViewProvider(
      VIEW_ID,
      { resolveWebviewView: async (view) => (await shell()).adopt(view) },
      { webviewOptions: KEEP_PAGE },
    ),
    window.registerWebviewPanelSerializer(EDITOR_ID, {
      deserializeWebviewPanel: async (panel) => (await shell()).adopt(panel),
    }),
    window.registerUriHandler({ handleUri: async (uri) => (await host()).openLink(uri) }),
    workspace.onDidOpenTextDocument(startIfRecord),
  );
  workspace.textDocuments.forEach(startIfRecord);
}
