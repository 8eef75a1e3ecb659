// Makes the icon, the walkthrough's pictures and the screenshots, in a real VS Code.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildAll } from '../esbuild.mjs';
import { launchBrowser } from './lib/browser.mjs';
import { inProject } from './lib/project.mjs';
import { writeVsix } from './lib/vsix.mjs';
import { Editor, until } from './lib/workbench.mjs';

const fixture = (name) => readFileSync(inProject('test/fixtures', name), 'utf8');

/** A game whose losing move covers a card that had to move, and makes a lock. */
const LOST_GAME = JSON.parse(fixture('losses.json'))[2].record;
/** Long enough for the cards and the panels to come to rest. */
const SETTLE_MS = 1500;
const HEIGHT = 840;

function wonGameAfter(count) {
  const [layout, moves] = fixture('won.txt').split('moves:');
  return `${layout}moves: ${moves.trim().split(/\s+/).slice(0, count).join(' ')}`;
}

/** With the pointer on the status bar, where it lights nothing. */
async function screenshotAtRest({ page }, options) {
  await page.mouse.move(700, page.viewportSize().height - 10);
  await sleep(SETTLE_MS);
  return page.screenshot(options);
}

async function drawIcon(browser) {
  const page = await browser.newPage();
  await page.setContent(readFileSync(inProject('media/icon.svg'), 'utf8'));
  await page.locator('svg').screenshot({ path: inProject('media/icon.png'), omitBackground: true });
}

/** These go into the package, so they are no larger than the walkthrough needs. */
async function drawWalkthrough(editor) {
  const window = await editor.openWindow({ deviceScaleFactor: 2 });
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

async function drawPalette(editor) {
  const window = await editor.openWindow({ viewport: { width: 1320, height: 720 } });
  const board = await window.showBoard();
  await window.importRecord(wonGameAfter(61));
  await window.setTheme(board, 'light');
  // This clears the news of the import.
  await window.run('Count: Undo');
  await window.run('Count: Redo');
  await window.run('Count: Move…');
  await window.rows.first().waitFor();
  await screenshotAtRest(window, {
    path: inProject('media/screenshots/palette.png'),
    clip: { x: 0, y: 0, width: 1000, height: 720 },
  });
}

/** A window shows one thing at a time, so this is the side bar with a puzzle beside an editor tab with a review. */
async function drawTable(editor) {
  const width = 1440;
  const window = await editor.openWindow({ viewport: { width, height: HEIGHT } });
  const sideBar = await window.showBoard();
  await window.importRecord(LOST_GAME);
  await window.run('Count: Open Board in Editor');
  await window.boards(2);
  await window.run('Count: Review Game');
  await sideBar.locator('.message', { hasText: 'What lost the game' }).waitFor({ timeout: 60_000 });
  await until(async () => (await sideBar.getByRole('progressbar').count()) === 0, 'the review', 60_000);
  const { x } = await window.page.locator('.part.editor').boundingBox();
  const review = await screenshotAtRest(window, { clip: { x, y: 0, width: width - x, height: HEIGHT } });

  await window.run('Count: Puzzle');
  await sideBar.locator('h1', { hasText: 'Puzzle' }).waitFor();
  const puzzle = await screenshotAtRest(window, { clip: { x: 0, y: 0, width: x, height: HEIGHT } });
  await window.run('Count: Back to My Game');
  await window.run('View: Close All Editors');
  await window.page.close();

  const images = [puzzle, review].map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`);
  const page = await editor.newPage({ viewport: { width, height: HEIGHT } });
  await page.setContent(`<body style="margin: 0; display: flex">${images.join('')}</body>`);
  await page.screenshot({ path: inProject('media/screenshots/table.png') });
}

const browser = await launchBrowser();
let editor;
try {
  await drawIcon(browser);
  await buildAll().then(writeVsix);
  editor = await Editor.start(browser);
  await drawWalkthrough(editor);
  await drawTable(editor);
  await drawPalette(editor);
} finally {
  await editor?.stop();
  await browser.close();
}
