import { newId } from '../game/game';

/** A merged copy of a game takes the number after its latest save's, so that one is left free. */
const LEAST_STEP = 2;

/**
 * Gives out order numbers, each above every one that this window has seen.
 * They keep pace with the clock where they can, so that the histories of two machines interleave sensibly.
 */
export class Order {
  private highest = 0;

  observe(order: number): void {
    this.highest = Math.max(this.highest, order);
  }

  next(): number {
    this.highest = Math.max(this.highest + LEAST_STEP, Date.now());
    return this.highest;
  }
}

/** The part of a file's name that keeps two windows from writing the same file. */
export const newTag = (): string => newId().slice(0, 6);
