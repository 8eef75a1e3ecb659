import { rankInColumn } from '../engine/cards';

/** The slot before a column's king. */
export const LAST_PLAIN_SLOT = 12;
/** Where a backward chain starts: every column filled to that slot. */
export const ALL_FILLED = 0xcccccccc | 0;
export const NO_SLOT = 127;

/**
 * A chain walks a few of one pile's cards through the columns as if no other pile existed, each to its nearest
 * slot, and counts the slots skipped on the way: the help that the pile needs from other cards. Forwards from the
 * columns as they are, that is the work of digging into the pile. Backwards from the win, it is how badly the
 * pile's bottom suits the end of the game, where most searches die.
 *
 * This table answers one link for two columns at a time. By rank, pair of columns and their byte of lengths, it
 * gives the slots skipped times eight plus the column, or NO_SLOT.
 */
export function chainTable(bases: readonly number[], direction: 'forwards' | 'backwards'): Uint8Array {
  const table = new Uint8Array(13 * 1024);
  // By rank, column and its length.
  const links = new Uint8Array(13 * 128).fill(NO_SLOT);
  bases.forEach((base, column) => {
    for (let slot = 1; slot <= LAST_PLAIN_SLOT; slot++) {
      const first = rankInColumn(base, slot) * 128 + column * 16;
      if (direction === 'forwards')
        for (let length = 0; length < slot; length++)
          links[first + length] = (slot - length - 1) * 8 + column;
      else
        for (let length = slot; length <= LAST_PLAIN_SLOT; length++)
          links[first + length] = (length - slot) * 8 + column;
    }
  });
  for (let entry = 1024; entry < table.length; entry++) {
    const pair = (entry >> 8) * 32;
    table[entry] = lesser(links[pair + (entry & 15)], links[pair + 16 + ((entry >> 4) & 15)]);
  }
  return table;
}

export function nearestSlot(table: Uint8Array, rank: number, lengths: number): number {
  const at = rank << 10;
  const left = lesser(table[at + (lengths & 255)], table[at + 256 + ((lengths >>> 8) & 255)]);
  return lesser(left, lesser(table[at + 512 + ((lengths >>> 16) & 255)], table[at + 768 + (lengths >>> 24)]));
}

/** With no branch, as none could be predicted. */
const lesser = (one: number, other: number): number => other + ((one - other) & ((one - other) >> 31));
