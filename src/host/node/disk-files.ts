import fs from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import type { Uri } from 'vscode';
import { unlessMissing, withWholeWrites, type Files } from '../../store/storage';

/** Windows refuses a file for a moment while it is being deleted, or while a virus scanner has it open. */
async function patiently<T>(call: () => Promise<T>): Promise<T> {
  for (let waitMs = 10; ; waitMs *= 2) {
    try {
      return await call();
    } catch (error) {
      const { code } = error as { code?: string };
      if ((code !== 'EPERM' && code !== 'EBUSY') || process.platform !== 'win32' || waitMs > 500) throw error;
      await wait(waitMs);
    }
  }
}

async function makeFolderFor(file: string): Promise<void> {
  await fs.mkdir(path.dirname(file), { recursive: true });
}

async function writeAndFlush(file: string, bytes: Uint8Array): Promise<void> {
  const handle = await fs.open(file, 'w');
  try {
    await handle.writeFile(bytes);
    // Some file systems cannot flush, and VS Code's own writes go on without it too.
    await handle.datasync().catch(() => undefined);
  } finally {
    await handle.close();
  }
}

/** A folder on this machine's disk. Each call of `workspace.fs` would wait for a round trip to the player's window. */
export function diskFiles(root: string): Files {
  const at = (name: string): string => path.join(root, name);
  return withWholeWrites({
    listsTruly: true,
    list: async (folder) => (await unlessMissing(fs.readdir(at(folder)))) ?? [],
    read: (name) => unlessMissing(patiently(() => fs.readFile(at(name)))),
    async write(name, bytes) {
      await makeFolderFor(at(name));
      await writeAndFlush(at(name), bytes);
    },
    async rename(from, to) {
      await makeFolderFor(at(to));
      const isTaken = (await unlessMissing(fs.stat(at(to)))) !== undefined;
      if (isTaken) throw new Error(`${at(to)} already exists`);
      await patiently(() => fs.rename(at(from), at(to)));
    },
    remove: (name) => unlessMissing(patiently(() => fs.unlink(at(name)))),
  });
}

/** The saves' folder under Node. The desktop gives its address as `vscode-userdata:`, with the real path. */
export const filesUnderNode = (globalStorageUri: Uri): Files =>
  diskFiles(globalStorageUri.with({ scheme: 'file' }).fsPath);
