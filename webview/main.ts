import { messageOf, useBundle, type Bundle } from '../src/text/language';
import { Board } from './board';
import './styles/index.css';

useBundle(JSON.parse(document.getElementById('bundle')!.textContent) as Bundle);

const { bridge } = new Board();
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

/** The palette takes the focus a moment after its key. */
const PALETTE_OPENS_MS = 1500;
let paletteKeyAt = -Infinity;
function notePaletteKey({ key, code, ctrlKey, metaKey, timeStamp }: KeyboardEvent): void {
  const opensPalette =
    key === 'F1' || ((ctrlKey || metaKey) && (code === 'KeyP' || key.toLowerCase() === 'p'));
  paletteKeyAt = opensPalette ? timeStamp : -Infinity;
}
window.addEventListener('keydown', notePaletteKey, { capture: true });

function reportFocus(): void {
  const focused = document.hasFocus();
  const toPalette = !focused && performance.now() - paletteKeyAt < PALETTE_OPENS_MS;
  if (focused) paletteKeyAt = -Infinity;
  bridge.post({ type: 'focus', focused, toPalette, timeZone });
}
window.addEventListener('focus', reportFocus);
window.addEventListener('blur', reportFocus);
window.addEventListener('error', (event) =>
  bridge.post({ type: 'fault', message: messageOf(event.error ?? event.message).slice(0, 4000) }),
);
bridge.post({ type: 'ready', timeZone });
if (document.hasFocus()) reportFocus();
