import { l10n, window, workspace, type ExtensionContext } from 'vscode';
import type { StartThread } from '../analysis/job-queue';
import { Session } from '../session/session';
import type { Files } from '../store/files';
import { useBundle } from '../text/language';
import { Boards } from './boards';
import { registerCommands } from './commands';
import { HOST_FEATURES } from './features';
import { Log } from './log';
import { MovePicker } from './move-picker';
import { Notifier } from './notifier';
import { openStore } from './open-store';
import { SECTION, readSettings } from './settings';

/** Only wires things together: no file is read and no worker started until something asks for the game. */
export function activateWith(context: ExtensionContext, startThread: StartThread, files: Files): void {
  useBundle(l10n.bundle);
  const log = new Log();
  const session: Session = new Session({
    store: openStore(context, files, log),
    startThread,
    settings: readSettings,
    showBoard: (sheet) => boards.bringForward(sheet),
    onFault: log.onFault,
  });
  const boards = new Boards(context.extensionUri, session);
  const movePicker = new MovePicker(session, boards.focusReturn);
  const notifier = new Notifier(session, movePicker);
  for (const makeFeature of HOST_FEATURES)
    session.add(makeFeature({ context, session, boards, movePicker, log }));

  context.subscriptions.push(
    session,
    boards,
    notifier,
    ...registerCommands(context, session, boards.focusReturn),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(SECTION)) session.settingsChanged();
    }),
    window.onDidChangeWindowState(({ focused }) => {
      if (focused && session.games.current) session.inBackground(session.refresh());
    }),
    log,
  );
}
