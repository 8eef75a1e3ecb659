type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** The Latin letter, digit or "?" that a key stands for. By what it types where that is Latin, and else by where it lies. */
export function symbolOf({ key, code, shiftKey }: KeyPress): string | undefined {
  if (/^[a-z\d?]$/i.test(key)) return key.toLowerCase();
  if (/^Key[A-Z]$/.test(code) && /^\p{L}$/u.test(key)) return code.slice(3).toLowerCase();
  // AZERTY types its digits with Shift, and punctuation without.
  if (/^Digit\d$/.test(code) && !shiftKey) return code.slice(5);
  return code === 'Slash' && shiftKey && key === ',' ? '?' : undefined;
}
