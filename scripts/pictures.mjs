// Makes the icon, the walkthrough's pictures and the README's screenshots, in a real VS Code.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildAll } from '../esbuild.mjs';
import { launchBrowser } from './lib/browser.mjs';
import { inProject } from './lib/project.mjs';
import { writeVsix } from './lib/vsix.mjs';
import { Editor } from './lib/workbench.mjs';

const [layout, moves] = readFileSync(inProject('test/fixtures/won.txt'), 'utf8').split('moves:');
const recordAfter = (count) => `${layout}moves: ${moves.trim().split(/\s+/).slice(0, count).join(' ')}`;
const SETTLE_MS = 1200;

async function drawIcon(browser) {
  const page = await browser.newPage();
  await page.setContent(readFileSync(inProject('media/icon.svg'), 'utf8'));
  await page.locator('svg').screenshot({ path: inProject('media/icon.png'), omitBackground: true });
}

async function drawWalkthrough(editor) {
  const window = await editor.openWindow({ deviceScaleFactor: 3 });
  const board = await window.showBoard();
  await window.setBoardWidth(board, 230);
  await window.page.setViewportSize({ width: 1366, height: 2000 });
  await window.run('Count: How to Play');
  for (const name of ['count', 'play', 'series', 'deal']) {
    const diagram = board.locator(`[data-diagram="${name}"]`);
    await diagram.evaluate((element) => (element.style.borderRadius = '0'));
    await diagram.screenshot({ path: inProject(`media/walkthrough/${name}.png`) });
  }
  await window.page.close();
}

async function takeScreenshots(editor) {
  const window = await editor.openWindow({ viewport: { width: 1440, height: 840 } });
  const sideBar = await window.showBoard();
  await window.importRecord(recordAfter(61));
  await window.run('Count: Undo');
  await window.run('Count: Open Board in Editor');
  await window.boards(2);
  await window.run('Count: Hint');
  await sideBar.locator('.arrows').waitFor();
  await sideBar.locator('[data-place="5"]').click();
  await window.page.mouse.move(700, 830);
  await sleep(SETTLE_MS);
  await window.page.screenshot({ path: inProject('media/screenshots/table.png') });

  await window.run('View: Close All Editors');
  await window.setTheme(sideBar, 'light');
  await window.page.setViewportSize({ width: 1320, height: 720 });
  await window.run('Count: Redo');
  await window.run('Count: Move…');
  await window.page.mouse.move(700, 710);
  await sleep(SETTLE_MS);
  await window.page.screenshot({
    path: inProject('media/screenshots/palette.png'),
    clip: { x: 0, y: 0, width: 1000, height: 720 },
  });
}

const browser = await launchBrowser();
let editor;
try {
  await drawIcon(browser);
  await buildAll().then(writeVsix);
  editor = await Editor.start(browser);
  await drawWalkthrough(editor);
  await takeScreenshots(editor);
} finally {
  await editor?.stop();
  await browser.close();
}
