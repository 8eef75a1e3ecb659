import { setPixels } from '../dom';
import type { Space } from '../geometry';

/**
 * "narrow": the words lie above and below the cards, as in the side bar. "wide": they have a panel beside the cards.
 * "low": beside the cards too, but with no height to spare, as in VS Code's bottom panel.
 */
export type Layout = 'narrow' | 'wide' | 'low';

const LEAST_WIDE = 760;
const LEAST_LOW_WIDTH = 380;
const LOW_HEIGHT = 400;
const LEAST_ASPECT = 5 / 4;

export function layoutOf(width: number, height: number): Layout {
  if (width < height * LEAST_ASPECT) return 'narrow';
  if (height < LOW_HEIGHT) return width >= LEAST_LOW_WIDTH ? 'low' : 'narrow';
  return width >= LEAST_WIDE ? 'wide' : 'narrow';
}

/** What the frame's other parts leave for the cards. */
export function spaceForTable(frame: HTMLElement, layout: Layout): Space {
  const main = frame.querySelector('main')!;
  const width = main.clientWidth;
  if (layout !== 'narrow') return { width, usualHeight: frame.clientHeight, height: frame.clientHeight };

  const heightOf = (selector: string): number =>
    frame.querySelector<HTMLElement>(selector)?.offsetHeight ?? 0;
  const leastHeightOf = (element: Element): number => parseFloat(getComputedStyle(element).minHeight) || 0;
  const aboveTable = heightOf('header') + heightOf('.goal-place');
  // The styles limit what lies under the table by this.
  setPixels(frame, { '--above-table': aboveTable });
  const belowHeader = frame.clientHeight - aboveTable;
  const usualHeight = belowHeader - heightOf('.moves-place') - leastHeightOf(frame.querySelector('footer')!);
  const height = belowHeader - heightOf('.under-table');
  return { width, usualHeight, height: Math.max(leastHeightOf(main), height) };
}
