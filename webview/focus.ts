import { symbolOf } from './keys';

/** The palette takes the focus a moment after its key. */
const PALETTE_OPENS_MS = 1500;

const opensPalette = (event: KeyboardEvent): boolean =>
  event.key === 'F1' || ((event.ctrlKey || event.metaKey) && symbolOf(event) === 'p');

/** Tells whenever the board gains or loses the focus, and whether it went to the palette, which must give it back. */
export function reportFocus(tell: (focus: { focused: boolean; toPalette: boolean }) => void): void {
  let paletteKeyAt = -Infinity;
  const noteKey = (event: KeyboardEvent): void => {
    paletteKeyAt = opensPalette(event) ? event.timeStamp : -Infinity;
  };
  const report = (): void => {
    const focused = document.hasFocus();
    if (focused) paletteKeyAt = -Infinity;
    tell({ focused, toPalette: performance.now() - paletteKeyAt < PALETTE_OPENS_MS });
  };
  window.addEventListener('keydown', noteKey, { capture: true });
  window.addEventListener('focus', report);
  window.addEventListener('blur', report);
  if (document.hasFocus()) report();
}
