// How soon the cards are on show, beside an extension whose webview is empty.
/* global addEventListener, document, removeEventListener, requestAnimationFrame */
import { setTimeout as sleep } from 'node:timers/promises';
import { Editor } from '../../scripts/lib/workbench.mjs';

const WINDOWS = 5;
const LATER_OPENINGS = 2;
/** Start-up is left to finish, so that a figure is the extension's own. */
const SETTLE_MS = 4000;
const PAUSE_MS = 1500;
/** What is on show first, and what then takes input. */
const SELECTORS = {
  empty: ['.empty'],
  cards: ['.card', '[data-exposed]'],
};
const SHORTCUTS = {
  empty: ['neighbour.show'],
  cards: ['countPatience.toggle'],
  game: ['countPatience.newGame', 1],
  away: ['runCommands', { commands: ['workbench.view.explorer', 'workbench.action.focusActiveEditorGroup'] }],
};

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** In the window: from the next key that is no modifier to the first frame in which a webview shows each of these. */
function timeNextKey(selectors) {
  const shows = (selector) => (webview) =>
    webview.checkVisibility({ visibilityProperty: true }) &&
    webview.contentDocument?.getElementById('active-frame')?.contentDocument?.querySelector(selector);
  globalThis.shownAfter = new Promise((resolve) => {
    addEventListener(
      'keydown',
      function onKey({ key, timeStamp }) {
        if (key.length > 1) return;
        removeEventListener('keydown', onKey, { capture: true });
        const times = [];
        const look = () => {
          const webviews = [...document.querySelectorAll('iframe.webview')];
          while (times.length < selectors.length && webviews.some(shows(selectors[times.length])))
            times.push(performance.now() - timeStamp);
          if (times.length === selectors.length) resolve(times);
          else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
      },
      { capture: true },
    );
  });
}

/** This server gives all webviews one origin, so each replaces the last one's service worker, and waits a second for that. */
async function dropServiceWorkers() {
  for (const worker of await navigator.serviceWorker.getRegistrations()) await worker.unregister();
}

async function timeOpening(window, name) {
  await window.page.evaluate(dropServiceWorkers);
  await window.page.evaluate(timeNextKey, SELECTORS[name]);
  await window.trigger(name);
  const times = await window.page.evaluate(() => globalThis.shownAfter);
  await sleep(PAUSE_MS);
  await window.trigger('away');
  await sleep(PAUSE_MS);
  return times;
}

/** The first opening in a window includes activation. The board goes last, since its page keeps its service worker. */
export async function benchOpening(browser) {
  const editor = await Editor.start(browser, { lean: true, neighbour: true, shortcuts: SHORTCUTS });
  const times = { first: { empty: [], cards: [] }, later: { empty: [], cards: [] } };
  try {
    const window = await editor.openWindow();
    await window.trigger('game');
    await sleep(SETTLE_MS);
    // The first opening of all fills the browser's caches, and is not counted.
    await timeOpening(window, 'cards');
    for (let round = 0; round < WINDOWS; round++) {
      await window.page.reload();
      await window.ready();
      await sleep(SETTLE_MS);
      for (const name of ['empty', 'cards']) {
        for (let opening = 0; opening <= LATER_OPENINGS; opening++)
          times[opening ? 'later' : 'first'][name].push(await timeOpening(window, name));
      }
    }
  } finally {
    await editor.stop();
  }
  const medianOf = (openings, at) => median(openings.map((each) => each[at]));
  const rowOf = ({ empty, cards }) => ({
    'the cards, median ms': Math.round(medianOf(cards, 0)),
    'an empty webview': Math.round(medianOf(empty, 0)),
    ratio: Number((medianOf(cards, 0) / medianOf(empty, 0)).toFixed(2)),
    'the cards take input': Math.round(medianOf(cards, 1)),
  });
  console.table({ 'first opening': rowOf(times.first), 'later openings': rowOf(times.later) });
}
