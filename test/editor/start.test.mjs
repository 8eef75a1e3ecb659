import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { isWindows, root } from '../../scripts/lib/project.mjs';
import { Window } from '../../scripts/lib/workbench.mjs';
import { labels, until } from './support.mjs';

function isRunning(pid) {
  try {
    // A process whose parent has gone may linger as a zombie.
    return (
      process.kill(pid, 0) &&
      !(process.platform === 'linux' && / Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')))
    );
  } catch {
    return false;
  }
}

describe('npm start', () => {
  let folder, child;
  beforeEach(() => (folder = mkdtempSync(path.join(os.tmpdir(), 'count-start-'))));
  afterEach(async () => {
    await interrupt();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  function start(args, env) {
    child = spawn(process.execPath, ['scripts/start.mjs', '--profile', folder, ...args], {
      env: { ...process.env, ...env },
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
    return () => output;
  }

  async function interrupt() {
    if (child?.exitCode === null && child.kill('SIGINT')) await once(child, 'exit');
  }

  it('with no desktop, prints a guarded loopback address with the board showing, keeps the game, and ends on Ctrl+C', async () => {
    const browser = await launchBrowser();
    try {
      const seen = [];
      for (let round = 0; round < 2; round++) {
        const output = start(['--server']);
        const [url] = await until(
          () => /http:\/\/127\.0\.0\.1:\d+\/\?tkn=\w{32,}/.exec(output()),
          'the address',
          120_000,
        );
        assert.equal((await fetch(new URL(url).origin)).status, 403);
        assert.ok(output().split('\n').length < 12, output());
        const page = await browser.newPage();
        await page.goto(url);
        seen.push(await labels(await new Window(page).board()));
        await until(
          () =>
            readdirSync(
              path.join(folder, 'server/data/User/globalStorage/count-patience.count-patience/games'),
            ).length,
        );
        await interrupt();
        await until(
          () =>
            fetch(url).then(
              () => false,
              () => true,
            ),
          'the server to end',
        );
        await page.close();
      }
      assert.deepEqual(seen[1], seen[0]);
    } finally {
      await browser.close();
    }
  });

  it('with a desktop, starts the installed VS Code on a profile of its own, and ends it on Ctrl+C', async function () {
    if (isWindows) this.skip();
    // A stand-in that behaves as the real launcher does: it detaches the editor, whose id is in the profile's lock.
    const launcher = `#!${process.execPath}
      const [fs, args] = [require('fs'), process.argv.slice(2)];
      const editor = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], { detached: true, stdio: 'ignore' });
      fs.writeFileSync(args[args.indexOf('--user-data-dir') + 1] + '/code.lock', String(editor.pid));
      fs.writeFileSync(__dirname + '/call.json', JSON.stringify({ args, pids: [process.pid, editor.pid] }));`;
    writeFileSync(path.join(folder, 'code'), launcher, { mode: 0o755 });
    start([], {
      PATH: `${folder}${path.delimiter}${process.env.PATH}`,
      DISPLAY: ':0',
      SSH_CONNECTION: '',
      VSCODE_IPC_HOOK_CLI: '',
      WSL_DISTRO_NAME: '',
    });
    const { args, pids } = await until(() =>
      JSON.parse(readFileSync(path.join(folder, 'call.json'), 'utf8')),
    );
    for (const flag of ['--user-data-dir', '--extensions-dir'])
      assert.ok(args[args.indexOf(flag) + 1].startsWith(folder));
    assert.ok(args.includes(`--extensionDevelopmentPath=${root}`) && pids.every(isRunning));
    await interrupt();
    await until(() => !pids.some(isRunning), 'the editor to end');
  });
});
