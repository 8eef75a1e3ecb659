import { FileType, ProgressLocation, UIKind, Uri, env, window, workspace } from 'vscode';
import type { Move } from '../engine/notation';
import { linesOf } from '../game/game';
import type { Lack, Restored } from '../game/game-store';
import { recordOf } from '../record/record';
import type { Feature } from '../session/activity';
import type { Session } from '../session/session';
import { backupWords } from '../store/backup-words';
import { nameOf, unlessMissing } from '../store/storage';
import { causeWords } from '../store/store-words';
import { Refused } from '../text/refused';

/** Listing the kept games, backing them up and restoring them. Given an address, a command asks nothing. */
export function backupCommands(session: Session): Feature {
  const read = (given: unknown): Uri | undefined => (given === undefined ? undefined : uriOf(given));
  return {
    actions: {
      listGames: { run: () => listGames(session) },
      backUp: { read, run: (address) => (address ? backUp(session, uriOf(address)) : promptBackUp(session)) },
      restore: {
        read,
        run: (address) => (address ? restore(session, uriOf(address)) : promptRestore(session)),
      },
    },
  };
}

async function listGames(session: Session): Promise<{ record: string; lines: Move[][] }[]> {
  const games = await session.games.inTurn(() => session.store.all());
  return games.map((game) => ({
    record: recordOf(game),
    lines: linesOf(game).map((line) => [...(game.given ?? []), ...line]),
  }));
}

async function backUp(session: Session, uri: Uri): Promise<{ lacks: Lack[] }> {
  const lacks: Lack[] = [];
  await withProgress(backupWords.backingUp(), async (onProgress) => {
    const backup = await session.store.backUp({ onProgress, onLack: (lack) => lacks.push(lack) });
    await workspace.fs.writeFile(uri, backup);
  });
  return { lacks };
}

function restore(session: Session, uri: Uri): Promise<Restored> {
  return withProgress(backupWords.restoring(), async (onProgress) => {
    const restored = await session.store.restore(await readBackupFile(uri), { onProgress });
    await session.refresh();
    return restored;
  });
}

async function readBackupFile(uri: Uri): Promise<Uint8Array> {
  const stat = await unlessMissing(workspace.fs.stat(uri));
  if (!stat) throw new Refused(backupWords.noSuchFile(uri.fsPath));
  if (stat.type & FileType.Directory) throw new Refused(backupWords.isFolder(uri.fsPath));
  const { checkBackupSize } = await import('../store/backup-format');
  checkBackupSize(stat.size);
  // A device or a pipe has no size, and reading one may never end.
  return stat.size === 0 ? new Uint8Array() : workspace.fs.readFile(uri);
}

/** A full path, a path in the first open folder, or an address, which is all that a browser has. */
function uriOf(argument: unknown): Uri {
  if (argument instanceof Uri) return argument;
  if (typeof argument !== 'string' || argument.trim() === '') throw new Refused(backupWords.needsPath());
  const folder = workspace.workspaceFolders?.at(0);
  if (/^([a-z]:)?[\\/]/i.test(argument)) {
    const file = Uri.file(argument);
    // In a browser's own extension host, the only disk that a path can mean is the server's.
    const isOnServer = env.uiKind === UIKind.Web && folder?.uri.scheme === 'vscode-remote';
    return isOnServer ? folder.uri.with({ path: file.path }) : file;
  }
  if (/^[a-z][\w+.-]+:\//i.test(argument)) return Uri.parse(argument);
  if (!folder) throw new Refused(backupWords.needsPath());
  return Uri.joinPath(folder.uri, argument);
}

async function promptBackUp(session: Session): Promise<void> {
  const { chooseFileToSave } = await import('./dialogs');
  const uri = await chooseFileToSave('count-backup.json', {
    title: backupWords.backUpTitle(),
    saveLabel: backupWords.backUpButton(),
    filters: { [backupWords.fileType()]: ['json'] },
  });
  if (!uri) return;
  try {
    const { lacks } = await backUp(session, uri);
    if (lacks.length > 0) void window.showWarningMessage(backupWords.lacking(nameOf(uri.path), lacks));
    else void window.showInformationMessage(backupWords.backedUp(nameOf(uri.path)));
  } catch (error) {
    void window.showErrorMessage(backupWords.notBackedUp(causeWords(error)));
  }
}

async function promptRestore(session: Session): Promise<void> {
  const { chooseFileToOpen } = await import('./dialogs');
  const uri = await chooseFileToOpen({
    title: backupWords.restoreTitle(),
    openLabel: backupWords.restoreButton(),
  });
  if (!uri) return;
  try {
    void window.showInformationMessage(backupWords.restored(await restore(session, uri)));
  } catch (error) {
    void window.showErrorMessage(backupWords.notRestored(causeWords(error)));
  }
}

/** Shows the work in the status bar, which draws no bar, so the share done is written out. */
async function withProgress<T>(
  title: string,
  work: (onProgress: (share: number) => void) => Promise<T>,
): Promise<T> {
  return window.withProgress({ location: ProgressLocation.Window, title }, (progress) => {
    let shown = 0;
    return work((share) => {
      const percent = Math.floor(share * 100);
      if (percent > shown) progress.report({ message: `${percent}%` });
      shown = percent;
    });
  });
}
