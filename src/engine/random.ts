/**
 * A seeded generator of fractions in [0, 1): a Weyl sequence through an integer hash.
 * Every game number's layout rests on it, so it must never change.
 */
export function seededRandom(seed: number): () => number {
  let state = scramble(seed);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    // The seed goes in again, so that no game's stream is another's shifted by a few draws.
    return (scramble(scramble(state) ^ seed) >>> 0) / 2 ** 32;
  };
}

/** Spreads each bit of a 32-bit integer over all the others, one to one. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}
