import { KeySet } from './key-set';
import { LAST_DEAL_USED } from './piles';

const KEY_WORDS = 5;
/** Stack ids are packed two to a word. */
const ID_LIMIT = 1 << 16;

/**
 * A set of positions, each a pile state and a class. A position whose stack ids do not fit the key is never
 * held, rather than risk a false match: a search then only does its work again.
 */
export class PositionSet {
  private readonly keys = new KeySet(KEY_WORDS, 0);
  private readonly key = new Int32Array(KEY_WORDS);

  get size(): number {
    return this.keys.size;
  }

  has(states: Int32Array, at: number, classId: number): boolean {
    return this.writeKey(states, at, classId) && this.keys.has(this.key);
  }

  /** False if the position was there already. */
  add(states: Int32Array, at: number, classId: number): boolean {
    return !this.writeKey(states, at, classId) || this.keys.add(this.key);
  }

  clear(): void {
    this.keys.clear();
  }

  private writeKey(states: Int32Array, at: number, classId: number): boolean {
    const { key } = this;
    key[0] = classId * 2 + states[at + LAST_DEAL_USED];
    for (let pile = 0; pile < 8; pile += 2) {
      if ((states[at + pile] | states[at + pile + 1]) >= ID_LIMIT) return false;
      key[1 + (pile >> 1)] = states[at + pile] | (states[at + pile + 1] << 16);
    }
    return true;
  }
}
