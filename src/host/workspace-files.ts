import { FileSystemError, RelativePattern, UIKind, Uri, env, workspace } from 'vscode';
import type { Files } from '../store/files';
import { TabFiles, type Watch } from '../store/tab-files';

export const isMissing = (error: unknown): boolean =>
  error instanceof FileSystemError && error.code === 'FileNotFound';

async function unlessMissing<T>(call: Thenable<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/** The store's disk as VS Code provides it: real files, or the browser's own storage. */
export function storageFiles(root: Uri): Files {
  const inBrowserStorage = env.uiKind === UIKind.Web && root.scheme === 'vscode-userdata';
  return inBrowserStorage ? new TabFiles(workspaceFiles(root), watchUnder(root)) : workspaceFiles(root);
}

function workspaceFiles(root: Uri): Files {
  const { fs } = workspace;
  const uri = (path: string): Uri => Uri.joinPath(root, path);
  return {
    async list(folder) {
      const entries = await unlessMissing(fs.readDirectory(uri(folder)));
      return entries?.map(([name]) => name) ?? [];
    },
    read: (path) => unlessMissing(fs.readFile(uri(path))),
    write: async (path, bytes) => fs.writeFile(uri(path), bytes),
    async rename(from, to) {
      await fs.createDirectory(Uri.joinPath(uri(to), '..'));
      await fs.rename(uri(from), uri(to), { overwrite: false });
    },
    remove: (path) => unlessMissing(fs.delete(uri(path), { useTrash: false })),
    modifiedAt: async (path) => (await fs.stat(uri(path))).mtime,
  };
}

function watchUnder(root: Uri): Watch {
  return (listener) => {
    const watcher = workspace.createFileSystemWatcher(new RelativePattern(root, '**'));
    const pathOf = (uri: Uri): string => uri.path.slice(root.path.length + 1);
    // The browser's storage tells of a new file as a change.
    watcher.onDidChange((uri) => listener(pathOf(uri), 'written'));
    watcher.onDidCreate((uri) => listener(pathOf(uri), 'written'));
    watcher.onDidDelete((uri) => listener(pathOf(uri), 'removed'));
    return () => {
      watcher.dispose();
    };
  };
}
