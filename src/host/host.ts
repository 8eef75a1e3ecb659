import { l10n, window, workspace, type ExtensionContext } from 'vscode';
import type { StartThread } from '../analysis/job-queue';
import { createApp } from '../app';
import type { Action } from '../protocol/actions';
import type { Files } from '../store/storage';
import type { StateValue } from '../progress/summary-keeper';
import { useBundle } from '../text/language';
import { backupCommands } from './backup-commands';
import { boardCommands } from './board-commands';
import { gameCommands } from './choose-game';
import { runCommand } from './commands';
import { connectBoards } from './connect-boards';
import { noteMenu, onBinding, pickFrom } from './focus-return';
import { openLink } from './links';
import { Log } from './log';
import { BINDINGS_ONLY, FROM_MENU, SECTION, SYNCED_KEY } from './manifest';
import { copyAndSay, keepSilencedIn } from './notifications';
import { openStore } from './open-store';
import { recordCommands } from './record-commands';
import { readSettings } from './settings';
import type { Host, Shell } from './shell';
import { StatusBar } from './status-bar';

/** Joins the session to the editor. No file is read and no worker started until something asks for the game. */
export function startHost(
  context: ExtensionContext,
  shell: Shell,
  startThread: StartThread,
  files: Files,
): Host {
  const { globalState } = context;
  const { boards } = shell;
  useBundle(l10n.bundle);
  keepSilencedIn(globalState);
  const stateValue = (key: string): StateValue => ({
    get: () => globalState.get(key),
    set: (value) => globalState.update(key, value),
  });
  const log = new Log();
  const { session, records, todayView } = createApp({
    store: openStore(context, files, log),
    startThread,
    settings: readSettings,
    synced: { ...stateValue(SYNCED_KEY), copy: stateValue(`${SYNCED_KEY}Copy`) },
    editor: {
      showBoard: (sheet) => boards.bringForward(sheet),
      pick: async (title, rows) => (await pickFrom(rows, { title }))?.value,
      copy: copyAndSay,
    },
    onFault: log.onFault,
  });
  session.add(boardCommands(context, session, boards));
  session.add(gameCommands(session, todayView));
  session.add(recordCommands(session, records));
  session.add(backupCommands(session));

  context.subscriptions.push(
    session,
    new StatusBar(session),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(SECTION)) session.settingsChanged();
    }),
    window.onDidChangeWindowState(({ focused, active }) => {
      // After a sleep the window may have had the focus all along, and only becomes active again.
      if (!focused || !active) return;
      session.lookAgain();
      if (session.games.current) session.inBackground(session.refresh());
    }),
    log,
  );
  return {
    receive: connectBoards(shell, session, context),
    openLink: (uri) => openLink(session, uri),
    async runCommand(name, given) {
      const binding = BINDINGS_ONLY.find((each) => each === name);
      if (binding) return onBinding(boards, binding, given);
      if (name.startsWith(FROM_MENU)) noteMenu();
      return runCommand(session, name.replace(FROM_MENU, '') as Action, given);
    },
  };
}
