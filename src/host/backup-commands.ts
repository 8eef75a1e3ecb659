import { FileType, ProgressLocation, UIKind, Uri, env, window, workspace } from 'vscode';
import type { Move } from '../engine/notation';
import { linesOf } from '../game/game';
import type { Lack, Restored } from '../game/game-store';
import { recordOf } from '../record/record';
import type { Feature } from '../session/activity';
import type { Session } from '../session/session';
import { backupWords } from '../store/backup-words';
import { unlessMissing } from '../store/storage';
import { causeWords } from '../store/store-words';
import { Refused } from '../text/refused';
import type { ChosenFile } from './dialogs';

/** Listing the kept games, backing them up and restoring them. Given an address, a command asks nothing. */
export function backupCommands(session: Session): Feature {
  const read = (given: unknown): Uri | undefined => (given === undefined ? undefined : uriOf(given));
  return {
    actions: {
      listGames: { run: () => listGames(session) },
      backUp: {
        read,
        run: (address) => (address ? backUpTo(session, uriOf(address)) : promptBackUp(session)),
      },
      restore: {
        read,
        run: (address) => (address ? restoreFrom(session, uriOf(address)) : promptRestore(session)),
      },
    },
  };
}

async function listGames(session: Session): Promise<{ record: string; lines: Move[][] }[]> {
  await session.games.sync();
  const games = await session.store.all();
  return games.map((game) => ({
    record: recordOf(game),
    lines: linesOf(game).map((line) => [...(game.given ?? []), ...line]),
  }));
}

/** Adds to `lacks` whatever it has to leave out. */
function backUp(session: Session, lacks: Lack[]): Promise<Uint8Array> {
  return withProgress(backupWords.backingUp(), (onProgress) =>
    session.store.backUp({ onProgress, onLack: (lack) => lacks.push(lack) }),
  );
}

async function backUpTo(session: Session, uri: Uri): Promise<{ lacks: Lack[] }> {
  const lacks: Lack[] = [];
  await workspace.fs.writeFile(uri, await backUp(session, lacks));
  return { lacks };
}

function restore(session: Session, file: ChosenFile): Promise<Restored> {
  return withProgress(backupWords.restoring(), async (onProgress) => {
    const { checkBackupSize } = await import('../store/backup-format');
    checkBackupSize(file.size);
    const restored = await session.store.restore(await file.read(), { onProgress });
    await session.refresh();
    return restored;
  });
}

async function restoreFrom(session: Session, uri: Uri): Promise<Restored> {
  const stat = await unlessMissing(workspace.fs.stat(uri));
  if (!stat) throw new Refused(backupWords.noSuchFile(uri.fsPath));
  if (stat.type & FileType.Directory) throw new Refused(backupWords.isFolder(uri.fsPath));
  const { fileAt } = await import('./dialogs');
  return restore(session, await fileAt(uri));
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
  const { saveFile } = await import('./dialogs');
  const options = {
    title: backupWords.backUpTitle(),
    saveLabel: backupWords.backUpButton(),
    filters: { [backupWords.fileType()]: ['json'] },
  };
  const lacks: Lack[] = [];
  try {
    const name = await saveFile('count-backup.json', options, () => backUp(session, lacks));
    if (!name) return;
    if (lacks.length > 0) void window.showWarningMessage(backupWords.lacking(name, lacks));
    else void window.showInformationMessage(backupWords.backedUp(name));
  } catch (error) {
    void window.showErrorMessage(backupWords.notBackedUp(causeWords(error)));
  }
}

async function promptRestore(session: Session): Promise<void> {
  const { chooseFile } = await import('./dialogs');
  try {
    const file = await chooseFile({
      title: backupWords.restoreTitle(),
      openLabel: backupWords.restoreButton(),
    });
    if (file) void window.showInformationMessage(backupWords.restored(await restore(session, file)));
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
