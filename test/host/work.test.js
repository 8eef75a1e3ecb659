import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { commandName } from '../../src/host/command-name';
import { eventually } from '../support/sessions';
import { context, follow, useExtension } from './running';
import { bench, debug, tasks, window } from './stand-in-vscode';

describe('a command line', () => {
  const NAMES = {
    'npm run build': 'npm run',
    'cargo test --token=SECRET': 'cargo test',
    '  make': 'make',
    'make -j8 all': 'make',
    'make DEPLOY=SECRET': 'make',
    './gradlew assemble': 'gradlew assemble',
    'C:\\tools\\npm.cmd test': 'npm.cmd test',
    'git push https://me:SECRET@example.com/x': 'git push',
    'cd app && go build; echo SECRET': 'go build',
    'sudo docker login -p SECRET': 'docker login',
    'A=SECRET B="a SECRET" C=\'x y\' pytest': 'pytest',
    'deploy secret': 'deploy',
    'mysql -pSECRET': 'mysql',
    'A=$(cat a SECRET) make': undefined,
    'A="x\\" SECRET y" make': undefined,
    'A=x\\ SECRET make': undefined,
    '$env:A = "SECRET"': undefined,
    'sudo -p SECRET make': undefined,
    '<img src=x>': undefined,
    [`${'a/'.repeat(100_000)}!`]: undefined,
  };
  it('is named by its program and subcommand alone', () => {
    for (const [line, name] of Object.entries(NAMES))
      assert.equal(commandName(line), name, line.slice(0, 50));
  });
});

describe('work that ends', () => {
  useExtension();
  const KEY = 'press ctrl+shift+8';
  const lines = () => bench.view.received.flatMap(({ work }) => work?.ended?.text ?? []);
  const expectLine = (text) => eventually(() => bench.view.work?.ended?.text === text);
  const endTask = (name, exitCode) =>
    tasks.onDidEndTaskProcess.fire({ execution: { task: { name } }, exitCode });

  function endCommand(value, exitCode, isQuick) {
    const event = { execution: { commandLine: { value } }, exitCode, terminal: bench.terminal };
    if (isQuick) window.onDidStartTerminalShellExecution.fire(event);
    window.onDidEndTerminalShellExecution.fire(event);
  }

  /** Longer than the wait for a burst. */
  async function expectNoLine() {
    await sleep(150);
    assert.deepEqual(lines(), []);
  }

  beforeEach(async () => {
    bench.terminal = {
      name: 'npm: build',
      show(preservesFocus) {
        this.isShown = true;
        if (!preservesFocus) bench.giveKeysTo('terminal');
      },
    };
    await follow(KEY);
  });

  it('is named with its outcome, stores nothing and moves no focus', async () => {
    endTask('build', 0);
    await expectLine('Done: build');
    debug.onDidTerminateDebugSession.fire({ name: 'Launch' });
    debug.onDidTerminateDebugSession.fire({ name: 'worker', parentSession: {} });
    await expectLine('Ended: Launch');
    endCommand('npm publish --otp SECRET', 1);
    await expectLine('Failed: npm publish');
    assert.doesNotMatch(JSON.stringify([bench.view.received, [...context.globalState.stored]]), /SECRET/);
    assert.equal(bench.keys, 'board');
  });

  it('makes one line for a burst, in which a failure is not hidden', async () => {
    for (let part = 0; part < 20; part++) endTask(`part ${part}`, part === 7 ? 1 : 0);
    await expectLine('Failed: part 7');
    assert.deepEqual(lines(), ['Failed: part 7']);
    endTask('part 7', 0);
    await expectLine('Done: part 7');
  });

  it('is not told of if it was quick, the setting is off or the board was hidden', async () => {
    endCommand('ls', 0, true);
    await expectNoLine();
    bench.settings['countPatience.sayWhenWorkEnds'] = false;
    endTask('build', 1);
    await expectNoLine();
    bench.settings = {};
    await follow(KEY);
    endTask('build', 1);
    assert.equal(bench.sideBar, 'explorer');
    await follow(KEY);
    await expectNoLine();
  });

  it('is shown by the key, which leaves the cursor in the file', async () => {
    endTask('build', 1);
    await expectLine('Failed: build');
    await follow(KEY);
    assert.deepEqual([bench.terminal.isShown, bench.keys, bench.view.work.ended], [true, 'file', undefined]);
  });

  it('gets the keys when the line is pressed', async () => {
    const endings = {
      terminal: () => endCommand('make', 0),
      debugConsole: () => debug.onDidTerminateDebugSession.fire({ name: 'Launch' }),
    };
    for (const [owner, end] of Object.entries(endings)) {
      end();
      bench.view.send({ type: 'goToWork' });
      await eventually(() => bench.keys === owner && bench.sideBar === 'explorer');
      await follow(`clickUnderText, ${KEY}`);
    }
  });

  it('is forgotten once the player is at work again', async () => {
    endTask('build', 1);
    await expectLine('Failed: build');
    await follow('clickUnderText, typeInFile');
    await expectLine(undefined);
  });
});
