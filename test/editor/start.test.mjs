import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { isRunning } from '../../scripts/lib/processes.mjs';
import { isWindows, root } from '../../scripts/lib/project.mjs';
import { shortPathTo } from '../../scripts/lib/short-paths.mjs';
import { Window } from '../../scripts/lib/workbench.mjs';
import { button, labels, savedGame, until } from './support.mjs';

const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\/\?tkn=\w{32,}/;

describe('npm start', () => {
  let folder;
  let profile;
  let child;
  beforeEach(() => {
    folder = mkdtempSync(path.join(os.tmpdir(), 'count start '));
    // Too long for a socket's path.
    profile = path.join(folder, 'a long name with spaces '.repeat(4).trim());
  });
  afterEach(async () => {
    await interrupt();
    const link = shortPathTo(path.join(profile, 'desktop'));
    if (!link.startsWith(folder)) unlinkSync(link);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  function start(args, env) {
    child = spawn(process.execPath, ['scripts/start.mjs', '--profile', profile, ...args], {
      env: { ...process.env, ...env },
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
      });
    }
    return () => output;
  }

  async function interrupt() {
    if (child?.exitCode === null && child.kill('SIGINT')) await once(child, 'exit');
  }

  it('with no desktop, prints a guarded loopback address with Home showing, keeps the game and the port, and ends on Ctrl+C', async () => {
    const browser = await launchBrowser();
    try {
      const seen = [];
      for (let round = 0; round < 2; round++) {
        const output = start(['--server']);
        const [url] = await until(() => ADDRESS.exec(output()), 'the address', 120_000);
        assert.equal((await fetch(new URL(url).origin)).status, 403);
        assert.ok(output().split('\n').length < 12, output());
        const page = await browser.newPage();
        await page.goto(url);
        const window = new Window(page);
        if (round === 0) await button((await window.frames('[data-activity="home"]'))[0], /^Full/).click();
        seen.push({ origin: new URL(url).origin, labels: await labels(await window.board()) });
        const saves = path.join(profile, 'server/data/User/globalStorage/count-patience.count-patience');
        await until(() => savedGame({ saves }));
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

  it('takes another port for once, and says so, while its own is in use', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    await once(other, 'listening');
    try {
      const usual = String(other.address().port);
      const file = path.join(profile, 'server/port');
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, usual);
      const output = start(['--server']);
      const [url] = await until(() => ADDRESS.exec(output()), 'the address', 120_000);
      assert.notEqual(new URL(url).port, usual);
      assert.match(output(), new RegExp(`Port ${usual} is in use`));
      assert.equal(readFileSync(file, 'utf8'), usual);
    } finally {
      other.close();
    }
  });

  describe('with a desktop', () => {
    before(function () {
      if (isWindows) this.skip();
    });

    /** With a stand-in for `code` as the only editor on the PATH. */
    function startOnDesktop(standIn = {}) {
      const script = path.join(root, 'test/editor/stand-in-code.cjs');
      const launcher = `#!/bin/sh\nexec "${process.execPath}" "${script}" "$@"\n`;
      writeFileSync(path.join(folder, 'code'), launcher, { mode: 0o755 });
      const desktop = { DISPLAY: ':0', SSH_CONNECTION: '', VSCODE_IPC_HOOK_CLI: '', WSL_DISTRO_NAME: '' };
      return start([], { PATH: folder, STAND_IN_FOLDER: folder, ...desktop, ...standIn });
    }

    async function opened(output) {
      await until(() => output().includes('Count is opening'), 'the editor', 60_000);
      return JSON.parse(readFileSync(path.join(folder, 'call.json'), 'utf8'));
    }

    it('starts the installed VS Code on a profile of its own, and ends it on Ctrl+C', async () => {
      const { args, launcher, editor } = await opened(startOnDesktop());
      const valueOf = (flag) => args[args.indexOf(flag) + 1];
      assert.equal(realpathSync(valueOf('--user-data-dir')), realpathSync(path.join(profile, 'desktop')));
      assert.ok(valueOf('--extensions-dir').startsWith(valueOf('--user-data-dir')));
      assert.ok(args.includes(`--extensionDevelopmentPath=${root}`));
      assert.ok([launcher, editor].every(isRunning));
      await interrupt();
      await until(() => ![launcher, editor].some(isRunning), 'the editor to end');
    });

    it('keeps the editor through Reload Window, and ends when it is closed', async () => {
      const output = startOnDesktop({ STAND_IN_VERSION: '1.114.0-insider' });
      const { editor } = await opened(output);
      const exit = once(child, 'exit');
      process.kill(editor, 'SIGUSR2');
      // Longer than the script waits for an editor that seems to have gone.
      assert.equal(await Promise.race([exit, sleep(2500, 'running')]), 'running');
      assert.ok(isRunning(editor));
      process.kill(editor, 'SIGTERM');
      assert.deepEqual(await exit, [0, null]);
      assert.doesNotMatch(output(), /browser/);
    });

    it('says why the editor failed to start, and uses the browser', async () => {
      // The lock of an editor that was killed long ago must not pass for a running one.
      mkdirSync(path.join(profile, 'desktop'), { recursive: true });
      writeFileSync(path.join(profile, 'desktop/code.lock'), String(spawnSync(process.execPath, ['-v']).pid));
      const output = startOnDesktop({ STAND_IN_FAULT: 'display' });
      await until(() => ADDRESS.test(output()), 'the address', 120_000);
      assert.match(output(), /did not start\.\nMissing X server/);
      assert.doesNotMatch(output(), /Count is opening/);
    });

    it('says why on macOS too, where the launcher cannot see the editor fail', async () => {
      const output = startOnDesktop({ STAND_IN_FAULT: 'display', STAND_IN_MACOS: '1' });
      await until(() => output().includes('did not start'), 'the reason', 120_000);
      assert.match(output(), /did not start\.\nMissing X server/);
    });

    it('uses the browser if the editor crashes at once', async () => {
      const output = startOnDesktop();
      const { editor } = await opened(output);
      process.kill(editor, 'SIGKILL');
      await until(() => /stopped just after it started[^]*in the browser/.test(output()), 'the reason');
    });

    it('does not start an editor that is too old', async () => {
      const output = startOnDesktop({ STAND_IN_VERSION: '1.99.3' });
      await until(
        () => /version 1\.99\.3, and Count needs 1\.100\.3[^]*in the browser/.test(output()),
        'the reason',
      );
      assert.ok(!existsSync(path.join(folder, 'call.json')));
    });
  });
});
