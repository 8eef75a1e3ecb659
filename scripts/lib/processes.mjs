import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { isWindows } from './project.mjs';

export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // A process whose parent has gone may linger as a zombie.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** Ends at once a process that was started detached, and all that it has started. */
export function killTree(pid) {
  try {
    if (isWindows) spawnSync('taskkill', ['/pid', String(pid), '/T', '/F']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** Lets an editor close its windows properly, and so keep any text that is not yet saved. */
export function askToQuit(pid) {
  try {
    if (isWindows) spawnSync('taskkill', ['/pid', String(pid)]);
    else process.kill(pid, 'SIGTERM');
  } catch {
    // It has ended already.
  }
}
