import type { ExtensionContext } from 'vscode';
import type { Session } from '../session/session';
import type { Boards } from './boards';
import type { Log } from './log';
import type { MovePicker } from './move-picker';

/** What a feature that needs the editor is built from. */
export interface Host {
  readonly context: ExtensionContext;
  readonly session: Session;
  readonly boards: Boards;
  readonly movePicker: MovePicker;
  readonly log: Log;
}
