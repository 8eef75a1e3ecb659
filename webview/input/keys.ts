import { PLACES, type Place } from '../../src/engine/notation';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** What a key types in another script: a letter, a vowel sign as in Hindi, or a ligature as in Arabic. */
const OTHER_SCRIPT = /^(?![a-z])[\p{L}\p{M}]+$/iu;

/** What a browser says of a key that types several letters at once, or part of one. */
const UNNAMED_KEYS = ['', 'Unidentified', 'Dead', 'Process'];

const BRACKETS: Record<string, string> = { BracketLeft: '[', BracketRight: ']' };

/**
 * The Latin letter, digit, bracket or "?" that a key stands for: what it types, if that is one of them,
 * and otherwise what the key in its place types on a US keyboard.
 */
export function symbolOf({ key, code, shiftKey }: KeyPress): string | undefined {
  if (/^[a-z\d?[\]]$/i.test(key)) return key.toLowerCase();
  const isOtherScript = OTHER_SCRIPT.test(key) || UNNAMED_KEYS.includes(key);
  if (/^Key[A-Z]$/.test(code) && isOtherScript) return code.slice('Key'.length).toLowerCase();
  // AZERTY types its digits with Shift, and punctuation without.
  if (/^Digit\d$/.test(code) && !shiftKey) return code.slice('Digit'.length);
  // With Shift, that key types a comma in Russian, and a question mark of its own in Arabic.
  if (code === 'Slash' && shiftKey && (key === ',' || key === '؟' || isOtherScript)) return '?';
  return BRACKETS[code];
}

/** A key that types or moves, as against a shortcut of VS Code's. Some layouts type brackets with Option or AltGr. */
export function isPlainKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  // Windows reports AltGr as Ctrl and Alt together.
  if (altKey && !metaKey && (key === '[' || key === ']')) return true;
  return !ctrlKey && !metaKey && !altKey && !/^F\d/.test(key);
}

/** Takes a place's key away from the board, to be pressed later. Gives nothing for any other key. */
export function takePlaceKey(event: KeyboardEvent): Place[] {
  const place = PLACES.find((name) => name === symbolOf(event));
  if (!event.isTrusted || !place || !isPlainKey(event)) return [];
  event.stopImmediatePropagation();
  event.preventDefault();
  return event.repeat ? [] : [place];
}

export const press = (key: string): boolean =>
  document.activeElement!.dispatchEvent(
    new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }),
  );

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

/** Tells whenever the board gains or loses the focus. */
export function reportFocus(tell: (focus: { focused: boolean }) => void): void {
  const report = (): void => tell({ focused: document.hasFocus() });
  window.addEventListener('focus', report);
  window.addEventListener('blur', report);
  if (document.hasFocus()) report();
}
