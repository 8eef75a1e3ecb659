import { l10n, window, workspace, type ExtensionContext } from 'vscode';
import { SolverThread, type StartThread } from '../analysis/solver-thread';
import { Session } from '../session/session';
import { Store } from '../store/store';
import { useBundle } from '../text/language';
import { Boards } from './boards';
import { registerCommands } from './commands';
import { Herald } from './herald';
import { MovePicker } from './move-picker';
import { perform } from './perform';
import { SECTION, readSettings } from './settings';
import { Troubles } from './troubles';
import { workspaceFiles } from './workspace-files';

/** Only wires things together: no file is read and no worker started until something asks for the game. */
export function activateWith(context: ExtensionContext, startThread: StartThread): void {
  useBundle(l10n.bundle);
  const troubles = new Troubles();
  const { onFault } = troubles;
  const solver = new SolverThread(startThread);
  const keeper = new Store(workspaceFiles(context.globalStorageUri), (trouble) =>
    troubles.report(trouble, session),
  );
  const session: Session = new Session({ keeper, solver, settings: readSettings, onFault });
  const boards = new Boards(context.extensionUri, session, onFault);
  const movePicker = new MovePicker(session, onFault);
  const herald = new Herald(
    session.stage,
    () => boards.anyVisible || movePicker.isOpen,
    (action) => perform(session, action).catch(onFault),
  );

  context.subscriptions.push(
    { dispose: () => session.coach.stop() },
    troubles,
    solver,
    ...boards.register(),
    ...registerCommands(session, boards, movePicker, onFault),
    { dispose: session.stage.listen(() => herald.update()) },
    workspace.onDidChangeConfiguration(
      (change) => change.affectsConfiguration(SECTION) && session.stage.redraw(),
    ),
    window.onDidChangeWindowState(
      ({ focused }) => focused && session.stage.scene && session.refresh().catch(onFault),
    ),
  );
}
