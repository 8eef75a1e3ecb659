import type { ExtensionContext } from 'vscode';
import { activateWith } from '../activate';
import { storageFiles } from '../workspace-files';
import { diskFiles } from './disk-files';
import { nodeThread } from './thread';

export function activate(context: ExtensionContext): void {
  const root = context.globalStorageUri;
  const files = root.scheme === 'file' ? diskFiles(root.fsPath) : storageFiles(root);
  activateWith(context, nodeThread(context.asAbsolutePath('dist/solver.js')), files);
}
