import { existsSync } from 'node:fs';
import path from 'node:path';
import { isWindows } from './project.mjs';

/** The first of these names that is on the PATH, or else the first of these paths that exists. */
export function findProgram(names, paths = []) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  const endings = isWindows ? ['.cmd', '.exe'] : [''];
  const onPath = names.flatMap((name) =>
    folders.flatMap((folder) => endings.map((ending) => path.join(folder, name + ending))),
  );
  return [...onPath, ...paths].find((file) => existsSync(file));
}

export const hasDisplay = () =>
  process.platform === 'linux'
    ? Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
    : !process.env.SSH_CONNECTION;
