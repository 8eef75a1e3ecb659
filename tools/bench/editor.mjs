// The figures that need a real VS Code: the package's size, activation, and the time from a click to the move.
import { readFileSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../../scripts/lib/browser.mjs';
import { inProject } from '../../scripts/lib/project.mjs';
import { vsixPath, writeVsix } from '../../scripts/lib/vsix.mjs';
import { Editor, until } from '../../scripts/lib/workbench.mjs';

const WINDOWS = 5;
const CLICKS = 60;

/** As VS Code itself reports it: loading the bundle, and running `activate`. */
async function activationMs(editor) {
  const window = await editor.openWindow();
  // Start-up is left to finish, so that the figure is Count's own.
  await sleep(4000);
  await window.showBoard();
  await window.run('Developer: Show Running Extensions');
  const row = window.page.locator('.runtime-extensions-editor .monaco-list-row', {
    hasText: 'Count Patience',
  });
  const [, ms] = await until(async () => /Activation: (\d+)ms/.exec(await row.textContent()));
  await window.page.close();
  return Number(ms);
}

/** In the board: from the click to the frame in which the card sets off, and to the one that shows the host's new position. */
function timeNextClick() {
  const frameAfterChange = (element, attribute, since) =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - since));
      }).observe(element, { attributeFilter: [attribute], subtree: true });
    });
  globalThis.shownAfter = new Promise((resolve) => {
    const onClick = ({ timeStamp, target }) =>
      resolve(
        Promise.all([
          frameAfterChange(document.querySelector('.cards'), 'style', timeStamp),
          frameAfterChange(target.closest('[data-place]'), 'aria-label', timeStamp),
        ]),
      );
    document.addEventListener('click', onClick, { once: true, capture: true });
  });
}

async function clickMs(editor) {
  const window = await editor.openWindow();
  const board = await window.showBoard();
  await window.importRecord(readFileSync(inProject('test/fixtures/won.txt'), 'utf8').split('moves:')[0]);
  await sleep(4000);
  const samples = [];
  while (samples.length < CLICKS) {
    await board.evaluate(timeNextClick);
    await board.locator('[data-place="3"]').click();
    samples.push(await board.evaluate(() => globalThis.shownAfter));
    await sleep(250);
    await window.page.keyboard.press('u');
    await sleep(350);
  }
  return samples;
}

export async function benchEditor() {
  await writeVsix();
  console.log(`  the .vsix: ${Math.round(statSync(vsixPath).size / 1000)} kB`);
  const browser = await launchBrowser();
  const editor = await Editor.start(browser);
  try {
    const activations = [];
    while (activations.length < WINDOWS) activations.push(await activationMs(editor));
    console.log(`  activation, in ${WINDOWS} new windows: ${activations.join(', ')} ms`);
    const clicks = await clickMs(editor);
    ['the card moving', 'the new position drawn'].forEach((what, index) => {
      const ms = clicks.map((click) => Math.round(click[index])).sort((a, b) => a - b);
      console.log(
        `  from a click to ${what}: median ${ms[CLICKS / 2]} ms, slowest of ${CLICKS} ${ms.at(-1)} ms`,
      );
    });
  } finally {
    await editor.stop();
    await browser.close();
  }
}
