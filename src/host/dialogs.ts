import {
  ExtensionKind,
  UIKind,
  Uri,
  env,
  extensions,
  window,
  workspace,
  type OpenDialogOptions,
  type SaveDialogOptions,
} from 'vscode';
import { nameOf } from '../store/storage';
import { diskWords } from '../store/store-words';
import { download, upload } from './browser-files';
import { answerOf, pickFrom } from './focus-return';
import { pageWords } from './record-editor-words';

/** More than any backup or record holds. A larger file is refused by its size, and never read. */
export const MOST_BYTES_READ = 64 * 2 ** 20;

export interface ChosenFile {
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export async function fileAt(uri: Uri): Promise<ChosenFile> {
  const { size } = await workspace.fs.stat(uri);
  // A device or a pipe has no size, and reading one may never end.
  return { size, read: async () => (size === 0 ? new Uint8Array() : workspace.fs.readFile(uri)) };
}

/**
 * Without a server's folder, a browser's dialogs lead into a repository, as in github.dev. Or, in Firefox and Safari,
 * they fail, and download whichever file is open.
 */
const hasDialogs = (): boolean =>
  env.uiKind === UIKind.Desktop ||
  (env.remoteName !== undefined && Boolean(workspace.workspaceFolders?.length));

/** Nothing if the player chose no file. */
export async function chooseFile(
  options: Required<Pick<OpenDialogOptions, 'title' | 'openLabel'>>,
): Promise<ChosenFile | undefined> {
  if (!hasDialogs()) {
    const file = await upload({ title: options.title, button: pageWords.choose() }, MOST_BYTES_READ);
    return file && { size: file.size, read: () => Promise.resolve(new Uint8Array(file.bytes!)) };
  }
  const disk = await chooseDisk(options.title);
  if (!disk) return undefined;
  const defaultUri = isRemoteWindow() ? disk.folder : undefined;
  const chosen = await answerOf(() =>
    window.showOpenDialog({ ...options, defaultUri, canSelectMany: false }),
  );
  return chosen?.length ? fileAt(chosen[0]) : undefined;
}

/** Suggests this name, and gives the one that the file was saved under. Nothing if the player saved none. */
export async function saveFile(
  name: string,
  options: Pick<SaveDialogOptions, 'saveLabel' | 'filters'> & { readonly title: string },
  contents: () => Uint8Array | Promise<Uint8Array>,
): Promise<string | undefined> {
  if (!hasDialogs()) {
    const words = { title: options.title, button: pageWords.download(name) };
    return (await download(words, name, await contents())) ? name : undefined;
  }
  const disk = await chooseDisk(options.title);
  if (!disk) return undefined;
  const defaultUri = disk.folder && Uri.joinPath(disk.folder, name);
  const uri = await answerOf(() => window.showSaveDialog({ ...options, defaultUri }));
  if (!uri) return undefined;
  await workspace.fs.writeFile(uri, await contents());
  return nameOf(uri.path);
}

/** Where a dialog starts. With no folder, VS Code starts it on the window's own disk. */
interface Disk {
  readonly folder: Uri | undefined;
}

/** A dialog shows only the disk that it starts on, so a window with two disks asks which. */
async function chooseDisk(title: string | undefined): Promise<Disk | undefined> {
  const folder = workspace.workspaceFolders?.at(0)?.uri;
  if (!isRemoteWindow()) return { folder: folder ?? homeFolder() };
  const disks = [
    { label: diskWords.local(), folder: localFolder() },
    { label: diskWords.remote(), description: env.remoteName, folder },
  ];
  return pickFrom(disks, { title });
}

/** A desktop window on Remote-SSH, WSL, a container or a virtual folder. A browser's window has one disk. */
function isRemoteWindow(): boolean {
  const scheme = workspace.workspaceFolders?.at(0)?.uri.scheme ?? 'file';
  return env.uiKind === UIKind.Desktop && (env.remoteName !== undefined || scheme !== 'file');
}

/** If Count is installed only on the remote, `file:` means the remote's disk, and `vscode-local:` the player's. */
function localFolder(): Uri {
  const kind = extensions.getExtension('count-patience.count-patience')?.extensionKind;
  return kind === ExtensionKind.Workspace ? Uri.from({ scheme: 'vscode-local', path: '/' }) : homeFolder();
}

/** An extension host that is a web worker has no home folder. */
function homeFolder(): Uri {
  const { process } = globalThis as { process?: { env?: Record<string, string | undefined> } };
  return Uri.file(process?.env?.USERPROFILE ?? process?.env?.HOME ?? '/');
}
