import { FileSystemError, Uri, workspace } from 'vscode';
import type { Files } from '../store/files';

function orIfMissing<T>(fallback: T): (error: unknown) => T {
  return (error) => {
    if (error instanceof FileSystemError && error.code === 'FileNotFound') return fallback;
    throw error;
  };
}

/** The store's disk, through `workspace.fs`, which serves the desktop and the browser alike. */
export function workspaceFiles(root: Uri): Files {
  const { fs } = workspace;
  const uri = (path: string): Uri => Uri.joinPath(root, path);
  return {
    list: async (folder) =>
      fs.readDirectory(uri(folder)).then((entries) => entries.map(([name]) => name), orIfMissing([])),
    read: async (path) => fs.readFile(uri(path)).then((bytes) => bytes, orIfMissing(undefined)),
    write: async (path, bytes) => fs.writeFile(uri(path), bytes),
    rename: async (from, to) => {
      await fs.createDirectory(Uri.joinPath(uri(to), '..'));
      await fs.rename(uri(from), uri(to), { overwrite: false });
    },
    remove: async (path) => fs.delete(uri(path), { useTrash: false }).then(undefined, orIfMissing(undefined)),
    modifiedAt: async (path) => (await fs.stat(uri(path))).mtime,
  };
}
