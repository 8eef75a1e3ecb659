// VS Code and Chromium put sockets in their folders, and a socket's path must fit 103 bytes on macOS and 107 on Linux.
import { createHash } from 'node:crypto';
import { lstatSync, readlinkSync, symlinkSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isWindows } from './project.mjs';

const LONGEST_SOCKET_PATH = 103;
const PROFILE_SOCKET = '1.10-main.sock';
const TEMPORARY_SOCKET = 'vscode-ipc-00000000-0000-0000-0000-000000000000.sock';

/** Windows has named pipes instead. */
const fits = (folder, socket) =>
  isWindows || Buffer.byteLength(path.join(folder, socket)) < LONGEST_SOCKET_PATH;

/** Sets the temporary folder of this process and its children to /tmp, if the usual one has too long a path. */
export function useShortTemporaryFolder() {
  if (!fits(os.tmpdir(), TEMPORARY_SOCKET)) process.env.TMPDIR = '/tmp';
}

/** The profile's own path if it is short enough, and otherwise a link to it. The files stay where they are. */
export function shortPathTo(profile) {
  if (fits(profile, PROFILE_SOCKET)) return profile;
  useShortTemporaryFolder();
  // The same link each time, since VS Code knows a running copy of itself by this path.
  const name = createHash('sha256').update(profile).digest('hex').slice(0, 12);
  const link = path.join(os.tmpdir(), `count-${name}`);
  if (!lstatSync(link, { throwIfNoEntry: false })) symlinkSync(profile, link);
  const stats = lstatSync(link);
  const isOurs = stats.isSymbolicLink() && stats.uid === process.getuid() && readlinkSync(link) === profile;
  if (!isOurs) throw new Error(`its profile needs a shorter path, and ${link} is taken`);
  return link;
}
