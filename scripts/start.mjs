// Opens the game in a real VS Code with a profile of its own, kept in .play.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { buildAll } from '../esbuild.mjs';
import { installedEditors, runOnDesktop } from './lib/desktop.mjs';
import { inProject, root, withProgress } from './lib/project.mjs';
import { fetchServer, prepareProfile, startServer } from './lib/server.mjs';
import { copyExtension } from './lib/vsix.mjs';

/** Count never opens by itself, so a tiny extension beside it shows the board. */
const OPENER = inProject('scripts', 'opener');

const { values: options } = parseArgs({
  options: { server: { type: 'boolean' }, profile: { type: 'string', default: inProject('.play') } },
});

/** Ends the script once an editor has run and ended. Returns only if none could start. */
async function playOnDesktop() {
  const profile = path.resolve(options.profile, 'desktop');
  const onOpen = () => console.log('Count is opening in VS Code. Quit VS Code or press Ctrl+C to stop.');
  const editors = options.server ? [] : installedEditors();
  for (const editor of editors) {
    prepareProfile(path.join(profile, 'User'), {});
    try {
      const { hasCrashed } = await runOnDesktop(editor, { profile, extensions: [root, OPENER], onOpen });
      if (hasCrashed) console.error('VS Code stopped without being closed. Your game is kept.');
      process.exit(hasCrashed ? 1 : 0);
    } catch (error) {
      console.error(`The VS Code at ${editor} cannot be used: ${error.message.trim()}`);
    }
  }
  if (editors.length > 0) console.log('Using VS Code in the browser instead.');
}

function isFree(port) {
  return new Promise((resolve) => {
    const probe = createServer().once('error', () => resolve(false));
    probe.listen(port, '127.0.0.1', () => probe.close(() => resolve(true)));
  });
}

/** A browser keeps the editor's layout and global state for each port, so a profile keeps the one that it first had. */
async function startOnUsualPort(profile) {
  const file = path.join(profile, 'port');
  const usual = (existsSync(file) && Number(readFileSync(file, 'utf8'))) || 0;
  const port = (await isFree(usual)) ? usual : 0;
  if (port !== usual) console.log(`Port ${usual} is in use, so the browser will not remember this window.`);
  const server = await withProgress('Starting VS Code', () => startServer(profile, { port }));
  if (!usual) writeFileSync(file, String(server.port));
  return server;
}

async function playInBrowser() {
  await fetchServer();
  const profile = path.resolve(options.profile, 'server');
  prepareProfile(path.join(profile, 'data', 'User'), {});
  const extensions = path.join(profile, 'extensions');
  for (const stale of [extensions, path.join(profile, 'data', 'CachedProfilesData')]) {
    rmSync(stale, { recursive: true, force: true });
  }
  await copyExtension(path.join(extensions, 'count'));
  cpSync(OPENER, path.join(extensions, 'opener'), { recursive: true });
  const server = await startOnUsualPort(profile);
  console.log(`\nCount is ready. Open this address in a browser:\n\n  ${server.url}\n`);
  console.log('Press Ctrl+C to stop. Your game is kept for the next start.');
  await server.exited;
  throw new Error(`VS Code’s server stopped. Its log is ${path.join(profile, 'server.log')}`);
}

/** Exiting runs the handlers that end what was started. */
function exitWhenInterrupted() {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));
  // A signal sent to npm alone ends only the shell between npm and this script.
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid !== parent) process.exit(0);
  }, 300);
  timer.unref();
}

exitWhenInterrupted();
try {
  await withProgress('Building', buildAll);
  await playOnDesktop();
  await playInBrowser();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
