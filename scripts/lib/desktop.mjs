// Runs an installed VS Code. Its launcher, `code`, detaches the editor, exits with 0 even if the editor fails, and
// does not follow one that restarts itself. So the editor is followed by the process id in its profile's code.lock.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { askToQuit, isRunning, killTree } from './processes.mjs';
import { findProgram, hasDisplay } from './programs.mjs';
import { isWindows, manifest, run, start } from './project.mjs';
import { shortPathTo } from './short-paths.mjs';

const OLDEST_VERSION = manifest.engines.vscode.slice(1);
const POLL_MS = 100;
const START_TIMEOUT_MS = 60_000;
/** How long an editor has to write its lock after its launcher, or the editor before it, has gone. */
const GRACE_MS = 2000;
/** An editor that crashes this soon has failed to start. */
const SETTLED_MS = 30_000;

/** The launchers of the installed editors that can open a window here. */
export function installedEditors() {
  // In a remote or WSL terminal, "code" only talks to the user's own window.
  if (!hasDisplay() || process.env.VSCODE_IPC_HOOK_CLI || process.env.WSL_DISTRO_NAME) return [];
  return [
    findProgram(['code'], ['/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code']),
    findProgram(['code-insiders']),
    findProgram(['codium']),
  ].filter(Boolean);
}

const lastLines = (output) => output.trim().split('\n').slice(-5).join('\n');

async function checkVersion(launcher, profile) {
  // Run as root, the launcher refuses even this without a profile.
  const output = await run(launcher, ['--version', '--user-data-dir', profile], {
    timeout: START_TIMEOUT_MS,
  });
  const version = /^\d+\.\d+\.\d+/m.exec(output)?.[0];
  if (!version) throw new Error(`it did not give its version.\n${lastLines(output)}`);
  if (version.localeCompare(OLDEST_VERSION, 'en', { numeric: true }) < 0) {
    throw new Error(`it is version ${version}, and Count needs ${OLDEST_VERSION} or later.`);
  }
}

/** The id of the running editor that holds a lock, if any does. */
function holderOf(lock) {
  try {
    const pid = Number(readFileSync(lock, 'utf8'));
    return pid > 0 && isRunning(pid) ? pid : undefined;
  } catch {
    return undefined;
  }
}

/** Runs the launcher until an editor holds the lock, or it is clear that none will. */
async function launch(launcher, args, lock) {
  const child = start(launcher, args, { stdio: ['ignore', 'pipe', 'pipe'], detached: !isWindows });
  const result = { output: '', hasExited: false };
  let deadline = Date.now() + START_TIMEOUT_MS;
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      result.output = (result.output + chunk).slice(-4000);
    });
  }
  const onEnd = () => {
    result.hasExited = true;
    deadline = Math.min(deadline, Date.now() + GRACE_MS);
  };
  child.on('error', onEnd).on('exit', onEnd);
  // On Windows the editor is in its launcher's tree, and the launcher ends with the console anyway.
  process.once('exit', () => {
    if (!result.hasExited && !isWindows) killTree(child.pid);
  });
  while (!holderOf(lock) && Date.now() < deadline) await sleep(POLL_MS);
  return { ...result, pid: holderOf(lock) };
}

/** Settles once no editor holds the lock. One that restarts itself, as it does to change its language, is followed. */
async function followEditor(lock) {
  let lastSeen = Date.now();
  while (Date.now() - lastSeen < GRACE_MS) {
    await sleep(POLL_MS);
    if (holderOf(lock)) lastSeen = Date.now();
  }
}

/** Settles once the editor has been closed. If it cannot start, rejects with a clause that says why. */
export async function runOnDesktop(launcher, { profile, extensions, onOpen }) {
  const shortProfile = shortPathTo(profile);
  await checkVersion(launcher, shortProfile);
  const args = [
    '--user-data-dir',
    shortProfile,
    '--extensions-dir',
    path.join(shortProfile, 'extensions'),
    '--disable-workspace-trust',
    '--new-window',
    // The launcher then passes on what the editor says, and exits as soon as it fails. On macOS, --wait does neither.
    '--verbose',
    ...extensions.map((folder) => `--extensionDevelopmentPath=${folder}`),
  ];

  const lock = path.join(profile, 'code.lock');
  const earlierEditor = holderOf(lock);
  process.once('exit', () => {
    const pid = holderOf(lock);
    if (pid && pid !== earlierEditor) askToQuit(pid);
  });
  const launched = await launch(launcher, args, lock);
  if (!launched.pid) throw new Error(`it did not start.\n${lastLines(launched.output)}`);

  onOpen();
  const openedAt = Date.now();
  await followEditor(lock);
  // An editor that is closed removes its lock.
  const hasCrashed = existsSync(lock);
  if (hasCrashed && Date.now() - openedAt < SETTLED_MS) {
    throw new Error(`it stopped just after it started. Its logs are in ${path.join(profile, 'logs')}`);
  }
  return { hasCrashed };
}
