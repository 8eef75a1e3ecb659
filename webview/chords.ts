import { symbolOf } from './keys';

/** How long VS Code waits for a chord's second key. */
const CHORD_WAIT_MS = 5000;
const MODIFIER_KEYS = ['Control', 'Meta', 'Shift', 'Alt', 'AltGraph'];

/** VS Code's own chords start with Ctrl+K or Ctrl+; (⌘ on a Mac). A webview cannot ask for a player's own. */
function startsChord(event: KeyboardEvent): boolean {
  const usesCommandKey = navigator.userAgent.includes('Macintosh');
  const hasModifier = usesCommandKey ? event.metaKey : event.ctrlKey;
  const symbol = symbolOf(event);
  const isPrefix = symbol === 'k' || event.key === ';' || (!symbol && event.code === 'Semicolon');
  return hasModifier && !event.altKey && !event.shiftKey && isPrefix;
}

/** Follows VS Code's two-key shortcuts, whose second key is not the board's whatever it is. */
export class ChordWatcher {
  private startedAt = -Infinity;

  constructor() {
    window.addEventListener('blur', () => {
      this.startedAt = -Infinity;
    });
  }

  /** To be told of every key that goes down. */
  completes(event: KeyboardEvent): boolean {
    if (MODIFIER_KEYS.includes(event.key)) return false;
    const isSecondKey = event.timeStamp - this.startedAt < CHORD_WAIT_MS;
    this.startedAt = !isSecondKey && startsChord(event) ? event.timeStamp : -Infinity;
    return isSecondKey;
  }
}
