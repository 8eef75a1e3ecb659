import type { ExtensionContext } from 'vscode';
import { activateWith } from '../activate';

export function activate(context: ExtensionContext): void {
  activateWith(context, async (shell) => {
    const { startHost } = await import('../host');
    const { filesUnderNode } = await import('./disk-files');
    const { nodeThread } = await import('./thread');
    const startThread = nodeThread(context.asAbsolutePath('dist/solver.js'));
    return startHost(context, shell, startThread, filesUnderNode(context.globalStorageUri));
  });
}
