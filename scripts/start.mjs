// Opens the game in a real VS Code with a profile of its own, kept in .play.
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { buildAll } from '../esbuild.mjs';
import { findProgram, hasDisplay } from './lib/programs.mjs';
import { inProject, isWindows, root, start, withProgress } from './lib/project.mjs';
import { fetchServer, killTree, prepareProfile, startServer } from './lib/server.mjs';
import { copyExtension } from './lib/vsix.mjs';

/** Count never opens by itself, so a tiny extension beside it shows the board. */
const OPENER = inProject('scripts', 'opener');

const { values: options } = parseArgs({
  options: { server: { type: 'boolean' }, profile: { type: 'string', default: inProject('.play') } },
});

function installedEditor() {
  // In a remote or WSL terminal, "code" only talks to the user's own window.
  if (!hasDisplay() || process.env.VSCODE_IPC_HOOK_CLI || process.env.WSL_DISTRO_NAME || options.server)
    return undefined;
  return findProgram(
    ['code', 'code-insiders', 'codium'],
    ['/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code'],
  );
}

/** True if the editor ran, and false if it could not start. */
async function playOnDesktop(editor) {
  const profile = path.resolve(options.profile, 'desktop');
  prepareProfile(path.join(profile, 'User'), {});
  const lock = path.join(profile, 'code.lock');
  const lockedBy = () => (existsSync(lock) ? Number(readFileSync(lock, 'utf8')) : undefined);
  const before = lockedBy();
  const flags = [
    '--user-data-dir',
    profile,
    '--extensions-dir',
    path.join(profile, 'extensions'),
    '--disable-workspace-trust',
    '--new-window',
    '--wait',
  ];
  const launcher = start(
    editor,
    [...flags, `--extensionDevelopmentPath=${root}`, `--extensionDevelopmentPath=${OPENER}`],
    { stdio: ['ignore', 'ignore', 'inherit'], detached: !isWindows },
  );
  process.once('exit', () => {
    killTree(launcher.pid);
    // The launcher detaches the editor itself, which writes its process id into the profile's lock.
    const editorPid = lockedBy();
    if (editorPid && editorPid !== before) killTree(editorPid);
  });
  console.log('Count is opening in VS Code. Close its window or press Ctrl+C to stop.');
  return new Promise((resolve) =>
    launcher.on('error', () => resolve(false)).on('exit', (code) => resolve(code === 0)),
  );
}

async function playInBrowser() {
  await fetchServer();
  const profile = path.resolve(options.profile, 'server');
  prepareProfile(path.join(profile, 'data', 'User'), {});
  const extensions = path.join(profile, 'extensions');
  for (const stale of [extensions, path.join(profile, 'data', 'CachedProfilesData')])
    rmSync(stale, { recursive: true, force: true });
  await copyExtension(path.join(extensions, 'count'));
  cpSync(OPENER, path.join(extensions, 'opener'), { recursive: true });
  const server = await withProgress('Starting VS Code', () => startServer(profile));
  console.log(
    `\nCount is ready. Open this address in a browser:\n\n  ${server.url}\n\nPress Ctrl+C to stop. Your game is kept for the next start.`,
  );
  await server.exited;
  throw new Error(`VS Code’s server stopped. Its log is ${path.join(profile, 'server.log')}`);
}

// Exiting runs the handlers that end what was started.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));
// A signal sent to npm alone ends only the shell between npm and this script.
const parent = process.ppid;
setInterval(() => process.ppid === parent || process.exit(0), 300).unref();
try {
  await withProgress('Building', buildAll);
  const editor = installedEditor();
  if (!editor || !(await playOnDesktop(editor))) await playInBrowser();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
