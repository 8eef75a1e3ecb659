import type { ExtensionContext } from 'vscode';
import { activateWith } from '../activate';
import { nodeThread } from './thread';

export function activate(context: ExtensionContext): void {
  activateWith(context, nodeThread(context.asAbsolutePath('dist/solver.js')));
}
