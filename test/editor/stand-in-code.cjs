// Stands in for the desktop VS Code, as its src/vs/code/node/cli.ts and electron-main/main.ts behave.
// As the launcher it detaches the editor, and exits with 0 whatever becomes of it. On macOS it starts the editor through
// `open`, so with --wait it never learns that the editor has failed.
// As the editor it takes SIGUSR2 for Reload Window or Open Folder, and SIGTERM for being closed.
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const net = require('node:net');
const path = require('node:path');

const args = process.argv.slice(2);
const valueOf = (flag) => (args.includes(flag) ? args[args.indexOf(flag) + 1] : undefined);
const { STAND_IN_FOLDER, STAND_IN_VERSION = '1.100.3', STAND_IN_FAULT, STAND_IN_MACOS } = process.env;
const LONGEST_SOCKET_PATH_ON_MACOS = 103;

function runLauncher() {
  if (args.includes('--version')) {
    console.log(`${STAND_IN_VERSION}\n${'0'.repeat(40)}\nx64`);
    return;
  }
  const marker = path.join(STAND_IN_FOLDER, `wait-${process.pid}`);
  const waits = args.includes('--wait');
  const isVerbose = args.includes('--verbose');
  if (waits) fs.writeFileSync(marker, '');
  const editor = spawn(process.execPath, [__filename, '--editor', ...args, '--waitMarkerFilePath', marker], {
    detached: true,
    stdio: isVerbose ? ['ignore', 'inherit', 'inherit'] : 'ignore',
  });
  fs.writeFileSync(
    path.join(STAND_IN_FOLDER, 'call.json'),
    JSON.stringify({ args, launcher: process.pid, editor: editor.pid }),
  );
  if (!(STAND_IN_MACOS && waits)) editor.on('exit', () => process.exit(0));
  setInterval(() => {
    if (!isVerbose && !fs.existsSync(marker)) process.exit(0);
  }, 20);
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

function runEditor() {
  const profile = valueOf('--user-data-dir');
  const socket = path.join(profile, '1.10-main.sock');
  const lock = path.join(profile, 'code.lock');
  if (STAND_IN_FAULT === 'display') fail('Missing X server or $DISPLAY');
  if (Buffer.byteLength(socket) > LONGEST_SOCKET_PATH_ON_MACOS)
    fail(`listen EINVAL: invalid argument ${socket}`);

  const closeWindow = () => fs.rmSync(valueOf('--waitMarkerFilePath'), { force: true });
  const server = net.createServer();
  process.on('SIGUSR2', closeWindow);
  process.on('SIGTERM', () => {
    closeWindow();
    fs.rmSync(lock, { force: true });
    server.close();
  });
  fs.rmSync(socket, { force: true });
  server.listen(socket, () => fs.writeFileSync(lock, String(process.pid)));
}

if (args[0] === '--editor') runEditor();
else runLauncher();
