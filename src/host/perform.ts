import { commands } from 'vscode';
import type { Action } from '../protocol/to-host';
import type { Session } from '../session/session';

/** An action chosen away from the board, in a notification or in Move…. Those that need a board or a prompt go through their commands. */
export async function perform(session: Session, action: Action): Promise<void> {
  if (action === 'chooseGame' || action === 'statistics' || action === 'showMe')
    await commands.executeCommand(`countPatience.${action}`);
  else await session.quietly(session.act(action));
}
