import { readFileSync, readdirSync } from 'node:fs';

/** The store's disk, in memory. Set `fault` to make calls fail: it gets each call's name and path, and may throw. */
export class MemoryFiles {
  files = new Map();
  calls = [];
  fault = () => {};

  /** A copy of a real folder of saves. */
  static from(root) {
    const disk = new MemoryFiles();
    const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    for (const { name: folder } of folders) {
      for (const name of readdirSync(`${root}/${folder}`)) {
        disk.files.set(`${folder}/${name}`, readFileSync(`${root}/${folder}/${name}`));
      }
    }
    return disk;
  }

  names(folder) {
    return [...this.files.keys()]
      .filter((path) => path.startsWith(`${folder}/`))
      .map((path) => path.slice(folder.length + 1))
      .sort();
  }

  newestSave() {
    return `games/${this.names('games').at(-1)}`;
  }

  copy() {
    return Object.assign(new MemoryFiles(), { files: new Map(this.files) });
  }

  /** Another window's view of the same disk, with faults of its own. */
  shared() {
    return Object.assign(new MemoryFiles(), { files: this.files });
  }

  /** Puts bytes on the disk behind the store's back. */
  put(path, bytes) {
    this.files.set(path, bytes);
  }

  async list(folder) {
    await this.#call('list', folder);
    return this.names(folder);
  }

  async read(path) {
    await this.#call('read', path);
    return this.files.get(path);
  }

  async write(path, bytes) {
    await this.#call('write', path, bytes);
    this.put(path, bytes);
  }

  async rename(from, to) {
    await this.#call('rename', from);
    if (!this.files.has(from) || this.files.has(to)) throw new Error(`cannot rename ${from}`);
    this.files.set(to, this.files.get(from));
    this.files.delete(from);
  }

  async remove(path) {
    await this.#call('remove', path);
    this.files.delete(path);
  }

  async #call(name, path, bytes) {
    this.calls.push(`${name} ${path}`);
    await this.fault(name, path, bytes);
  }
}

export const failing = (names, message) => (name) => {
  if (names.includes(name)) throw new Error(message);
};
