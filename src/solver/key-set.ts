/**
 * A hash set of fixed-size integer keys, each with an optional value, in one typed array.
 * It stores whole keys, so two positions can never be mistaken for each other. A key's first word must not be 0.
 */
export class KeySet {
  size = 0;
  private slots: Int32Array;
  private capacity = 1024;
  private readonly entryWords: number;

  constructor(
    private readonly keyWords: number,
    valueWords: 0 | 1,
  ) {
    this.entryWords = keyWords + valueWords;
    this.slots = new Int32Array(this.capacity * this.entryWords);
  }

  /** False if the key was there already. */
  add(key: Int32Array, value = 0): boolean {
    const at = this.find(key, 0);
    if (this.slots[at]) return false;
    for (let word = 0; word < this.entryWords; word++)
      this.slots[at + word] = word < this.keyWords ? key[word] : value;
    this.size++;
    if (this.size > this.capacity * 0.75) this.grow();
    return true;
  }

  has(key: Int32Array): boolean {
    return this.slots[this.find(key, 0)] !== 0;
  }

  /** Keeps its memory, to be used again. */
  clear(): void {
    this.slots.fill(0);
    this.size = 0;
  }

  /** The key's value, or -1. */
  get(key: Int32Array): number {
    const at = this.find(key, 0);
    return this.slots[at] ? this.slots[at + this.keyWords] : -1;
  }

  private find(source: Int32Array, from: number): number {
    const { slots, keyWords, entryWords } = this;
    let hash = 0;
    for (let word = 0; word < keyWords; word++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ source[from + word], 0x9e3779b1);
    for (let slot = hash >>> (Math.clz32(this.capacity) + 1); ; slot = (slot + 1) & (this.capacity - 1)) {
      const at = slot * entryWords;
      let word = 0;
      while (word < keyWords && slots[at + word] === source[from + word]) word++;
      if (word === keyWords || !slots[at]) return at;
    }
  }

  private grow(): void {
    const old = this.slots;
    this.capacity *= 2;
    this.slots = new Int32Array(this.capacity * this.entryWords);
    for (let from = 0; from < old.length; from += this.entryWords) {
      if (!old[from]) continue;
      const at = this.find(old, from);
      for (let word = 0; word < this.entryWords; word++) this.slots[at + word] = old[from + word];
    }
  }
}
