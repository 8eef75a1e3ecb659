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
