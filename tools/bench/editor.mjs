// The figures that need a real VS Code, for this build and for the last release.
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { inProject, run } from '../../scripts/lib/project.mjs';
import { vsixPath, writeVsix } from '../../scripts/lib/vsix.mjs';
import { Editor, until } from '../../scripts/lib/workbench.mjs';
import { benchOpening, median } from './editor-opening.mjs';

const RELEASE = '18d78bb';
const WINDOWS = 5;
const CLICKS = 60;
const REVIEWS = 5;
/** Start-up is left to finish, so that a figure is Count's own. */
const SETTLE_MS = 4000;
const IDLE_MS = 20_000;
const AFTER_REVIEW_MS = 60_000;
const CELEBRATION_MS = 6000;

const fixture = (name) => readFileSync(inProject('test/fixtures', name), 'utf8');
const [layout, moves] = fixture('won.txt').split('moves:');
const line = moves.trim().split(/\s+/).slice(0, -8);
const losses = JSON.parse(fixture('losses.json')).slice(0, REVIEWS);

const importing = (record) => ({ command: 'countPatience.importGame', args: record });
/** A list opens once the review has been made. */
const reviewing = ({ record }) => [
  'runCommands',
  { commands: [importing(record), 'countPatience.review', 'workbench.action.quickOpen'] },
];
const SHORTCUTS = {
  show: ['countPatience.show'],
  opening: ['countPatience.importGame', layout],
  ending: ['countPatience.importGame', `${layout}moves: ${line.slice(0, -1).join(' ')}`],
  ...losses.map(reviewing),
};

const spread = (values) => `${Math.round(median(values))} (${Math.round(Math.max(...values))})`;

async function packageRelease(folder) {
  const archive = path.join(folder, 'release.tar');
  await run('git', ['archive', '--output', archive, RELEASE]);
  await run('tar', ['-xf', archive], { cwd: folder });
  symlinkSync(inProject('node_modules'), path.join(folder, 'node_modules'), 'junction');
  await run(process.execPath, ['scripts/package.mjs'], { cwd: folder });
  return path.join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.vsix')),
  );
}

/** Activation is as VS Code reports it. */
async function timeStart(editor) {
  const window = await editor.openWindow();
  await sleep(SETTLE_MS);
  await window.trigger('show');
  await window.board();
  await sleep(1000);
  await window.run('Developer: Show Running Extensions');
  const row = window.page.locator('.runtime-extensions-editor .monaco-list-row', {
    hasText: 'Count Patience',
  });
  const [, activation] = await until(async () => /Activation: (\d+)ms/.exec(await row.textContent()));
  await window.page.close();
  return Number(activation);
}

/** In the board: from the next click to the frame that shows the host's new position. */
function timeNextClick() {
  const label = () => document.querySelector('[data-place="3"]').ariaLabel;
  const before = label();
  let clickedAt;
  addEventListener('click', ({ timeStamp }) => (clickedAt = timeStamp), { once: true, capture: true });
  globalThis.drawnAfter = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (label() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - clickedAt));
    }).observe(document.body, { attributeFilter: ['aria-label'], childList: true, subtree: true });
  });
}

/** In the board: the times between frames, from now on. */
function recordFrames() {
  const frames = (globalThis.frameTimes = []);
  const onFrame = (now) => {
    frames.push(now);
    if (globalThis.frameTimes === frames) requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
}

async function framesDuring(board, work) {
  await board.evaluate(recordFrames);
  await work();
  const times = await board.evaluate(() => globalThis.frameTimes);
  await board.evaluate(() => delete globalThis.frameTimes);
  const lengths = times.slice(1).map((time, index) => time - times[index]);
  const slow = lengths.filter((ms) => ms > 32).length;
  return `${slow} of ${lengths.length} (${Math.round(Math.max(...lengths))})`;
}

async function timePlay(window, board) {
  const { keyboard, mouse } = window.page;
  await window.trigger('opening');
  await sleep(SETTLE_MS);
  const { x, y, width, height } = await board.locator('[data-place="3"]').boundingBox();
  async function playAndUndo(afterClick) {
    await mouse.click(x + width / 2, y + Math.min(height / 2, width / 2));
    await afterClick?.();
    await sleep(400);
    await keyboard.press('u');
    await sleep(400);
  }
  const clicks = [];
  while (clicks.length < CLICKS) {
    await board.evaluate(timeNextClick);
    await playAndUndo(async () => clicks.push(await board.evaluate(() => globalThis.drawnAfter)));
  }
  const moving = await framesDuring(board, async () => {
    for (let round = 0; round < 10; round++) await playAndUndo();
  });
  await window.trigger('ending');
  await sleep(SETTLE_MS);
  const winning = await framesDuring(board, async () => {
    await keyboard.type(line.at(-1));
    await sleep(CELEBRATION_MS);
  });
  await board
    .getByText(/came out/i)
    .first()
    .waitFor({ state: 'attached' });
  return {
    'from a click to the host’s position drawn, ms: median (slowest)': spread(clicks),
    'frames over 32 ms while cards move (longest, ms)': moving,
    'frames over 32 ms during a win (longest, ms)': winning,
  };
}

/** The newest extension host of this editor's server, read from /proc. */
function extensionHostOf({ server }) {
  const read = (pid, name) => readFileSync(`/proc/${pid}/${name}`, 'utf8');
  const children = read(server.pid, `task/${server.pid}/children`).trim().split(' ');
  const pid = children.findLast((child) => read(child, 'cmdline').includes('--type=extensionHost'));
  return {
    megabytes: () => Number(/VmRSS:\s+(\d+)/.exec(read(pid, 'status'))[1]) / 1024,
    processorMs() {
      const [user, system] = read(pid, 'stat').split(') ')[1].split(' ').slice(11, 13);
      return 10 * (Number(user) + Number(system));
    },
  };
}

async function idleProcessorMs(browser, host) {
  const devTools = await browser.newBrowserCDPSession();
  async function read() {
    const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
    return [host.processorMs(), 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0)];
  }
  await sleep(IDLE_MS / 2);
  const before = await read();
  await sleep(IDLE_MS);
  return (await read()).map((ms, index) => Math.round(ms - before[index])).join(', ');
}

async function measureReviews(window, host) {
  const rest = host.megabytes();
  let peak = rest;
  const sampling = setInterval(() => (peak = Math.max(peak, host.megabytes())), 20).unref();
  try {
    for (const index of losses.keys()) {
      await window.trigger(String(index));
      await window.input.waitFor({ timeout: 120_000 });
      await window.input.press('Escape');
    }
    await sleep(AFTER_REVIEW_MS);
  } finally {
    clearInterval(sampling);
  }
  return {
    'extension host at rest, MB': Math.round(rest),
    [`above that during ${REVIEWS} reviews, MB`]: Math.round(peak - rest),
    'above that a minute later, MB': Math.round(host.megabytes() - rest),
  };
}

const runningAnimations = (board) =>
  board.evaluate(() => document.getAnimations().filter(({ playState }) => playState === 'running').length);

async function measure(browser, vsix) {
  const editor = await Editor.start(browser, { install: vsix, shortcuts: SHORTCUTS });
  try {
    const starts = [];
    while (starts.length < WINDOWS) starts.push(await timeStart(editor));
    // Those windows' extension hosts would linger.
    await editor.restart();
    const window = await editor.openWindow();
    await sleep(SETTLE_MS);
    const host = process.platform === 'linux' && extensionHostOf(editor);
    const idle = () => (host ? idleProcessorMs(browser, host) : 'needs Linux');
    const idleBefore = await idle();
    const board = await window.showBoard();
    const play = await timePlay(window, board);
    const afterWin = await runningAnimations(board);
    await window.trigger('opening');
    return {
      'the .vsix, kB': Math.round(statSync(vsix).size / 1000),
      'activation, ms: median (slowest)': spread(starts),
      ...play,
      [`processor ms in ${IDLE_MS / 1000} s before Count starts: host, browser`]: idleBefore,
      'the same with the board open and untouched': await idle(),
      'animations left running: in a game, after a win': `${await runningAnimations(board)}, ${afterWin}`,
      ...(host ? await measureReviews(window, host) : { memory: 'needs Linux' }),
      'processor ms with the board hidden again': await window.run('View: Show Explorer').then(idle),
    };
  } finally {
    await editor.stop();
  }
}

export async function benchEditor() {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'count-release-'));
  const browser = await launchBrowser();
  try {
    await writeVsix();
    await benchOpening(browser);
    console.table(await measure(browser, vsixPath));
    console.log('The last release:');
    console.table(await measure(browser, await packageRelease(folder)));
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
