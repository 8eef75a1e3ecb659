import { l10n, window, workspace, type ExtensionContext } from 'vscode';
import type { StartThread } from '../analysis/job-queue';
import { createApp } from '../app';
import type { Action } from '../protocol/actions';
import type { Files } from '../store/storage';
import type { StateValue } from '../summary/summary';
import { useBundle } from '../text/language';
import { backupCommands } from './backup-commands';
import { boardCommands } from './board-commands';
import { Boards } from './boards';
import { gameCommands } from './choose-game';
import { runCommand } from './commands';
import { pickFrom, watchFocus } from './focus-return';
import { Log } from './log';
import { FROM_MENU, SECTION, SYNCED_KEY } from './manifest';
import { copyAndTell, keepSilencedIn } from './notifications';
import { openStore } from './open-store';
import { recordCommands } from './record-commands';
import { readSettings } from './settings';
import { StatusBar } from './status-bar';

export interface Host {
  readonly boards: Boards;
  runCommand(name: string, given: unknown): Promise<unknown>;
}

/** Joins the session to the editor. No file is read and no worker started until something asks for the game. */
export function startHost(context: ExtensionContext, startThread: StartThread, files: Files): Host {
  const { globalState } = context;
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
      copy: copyAndTell,
    },
    onFault: log.onFault,
  });
  const boards: Boards = new Boards(context.extensionUri, session);
  session.add(boardCommands(context, session, boards));
  session.add(gameCommands(session, todayView));
  session.add(recordCommands(session, records));
  session.add(backupCommands(session));

  context.subscriptions.push(
    session,
    boards,
    new StatusBar(session),
    watchFocus(),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(SECTION)) session.settingsChanged();
    }),
    window.onDidChangeWindowState(({ focused }) => {
      if (focused && session.games.current) session.inBackground(session.refresh());
    }),
    log,
  );
  return {
    boards,
    runCommand(name, given) {
      if (name.startsWith(FROM_MENU)) boards.noteViewMenu();
      return runCommand(session, name.replace(FROM_MENU, '') as Action, given);
    },
  };
}
