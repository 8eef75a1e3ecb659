import { commands, window, workspace, type ExtensionContext, type TextDocument } from 'vscode';
import { Boards, KEEP_PAGE } from './boards';
import type { Shell } from './connect-boards';
import type { Host } from './host';
import { EDITOR_ID, RECORD_LANGUAGE, SECTION, SYNCED_KEY, VIEW_ID, titlesOf } from './manifest';
import { Toggle } from './toggle';

/** Registers the ways in. The first of them that is used calls `load`, which brings in the game's code. */
export function activateWith(context: ExtensionContext, load: (shell: Shell) => Promise<Host>): void {
  let started: Promise<Host> | undefined;
  const boards = new Boards(context.extensionUri, (board, raw) => {
    void host().then((loaded) => loaded.receive(board, raw));
  });
  const toggle = new Toggle(boards);
  // Settings Sync keeps these for each version, so an update must name them before the game is ever opened.
  context.globalState.setKeysForSync([SYNCED_KEY]);

  /**
   * Every caller waits for the same promise, so commands keep their order. Loading blocks this process, so a board's
   * page goes first, and the window builds it meanwhile.
   */
  function host(opening?: Promise<unknown>): Promise<Host> {
    started ??= Promise.allSettled([opening]).then(() => load({ boards, toggle }));
    return started;
  }

  async function run(name: string, given: unknown): Promise<unknown> {
    if (name === 'toggle') return toggle.press(given);
    const opening = name === 'show' && !started ? boards.bringForward() : undefined;
    return (await host(opening)).runCommand(name, given);
  }

  function startBehind(filled: Promise<void>): Promise<void> {
    void host(filled);
    return filled;
  }

  function startIfRecord({ languageId }: TextDocument): void {
    if (languageId === RECORD_LANGUAGE) void host();
  }

  for (const name of titlesOf(context).keys())
    context.subscriptions.push(commands.registerCommand(`${SECTION}.${name}`, (given) => run(name, given)));
  context.subscriptions.push(
    window.registerWebviewViewProvider(
      VIEW_ID,
      { resolveWebviewView: (view) => startBehind(boards.adoptView(view)) },
      { webviewOptions: KEEP_PAGE },
    ),
    window.registerWebviewPanelSerializer(EDITOR_ID, {
      deserializeWebviewPanel: (panel) => startBehind(boards.restoreTab(panel)),
    }),
    window.registerUriHandler({ handleUri: async (uri) => (await host()).openLink(uri) }),
    workspace.onDidOpenTextDocument(startIfRecord),
  );
  workspace.textDocuments.forEach(startIfRecord);
}
