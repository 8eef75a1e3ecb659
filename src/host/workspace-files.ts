import { RelativePattern, UIKind, Uri, env, workspace } from 'vscode';
import { unlessMissing, withWholeWrites, type Files } from '../store/storage';
import { TabFiles, type Watch } from '../store/tab-files';

/** The store's disk where there is no Node: the browser's own storage, or whatever else VS Code provides. */
export function storageFiles(root: Uri): Files {
  const inBrowserStorage = env.uiKind === UIKind.Web && root.scheme === 'vscode-userdata';
  // The browser's storage writes a file in one transaction.
  return inBrowserStorage
    ? new TabFiles(workspaceFiles(root), watchUnder(root))
    : withWholeWrites(workspaceFiles(root));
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
