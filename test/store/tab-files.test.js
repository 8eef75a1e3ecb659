import assert from 'node:assert/strict';
import { TabFiles } from '../../src/store/tab-files';
import { wonUpTo } from '../support/games';
import { MemoryFiles } from '../support/memory-files';
import { eventually } from '../support/sessions';
import { begin, counted, beginMany, line, playedTo, win, storeWindow } from './support';

/**
 * The browser's storage as VS Code 1.100 shows it to a tab. The tab lists the files once, when it loads.
 * The first read of a file that it has not listed fails, and adds the file to its list.
 */
class BrowserStorage {
  disk = new MemoryFiles();
  watchers = new Set();

  openTab() {
    const { disk, watchers } = this;
    const listed = new Set(disk.files.keys());
    const tell = (path, change) => watchers.forEach((watcher) => watcher(path, change));
    const files = {
      list: async (folder) =>
        [...listed].filter((path) => path.startsWith(`${folder}/`)).map((path) => path.split('/')[1]),
      async read(path) {
        const wasListed = listed.has(path);
        if (disk.files.has(path)) listed.add(path);
        return wasListed ? disk.read(path) : undefined;
      },
      async write(path, bytes) {
        disk.put(path, bytes);
        listed.add(path);
        tell(path, 'written');
      },
      async rename(from, to) {
        if (!listed.has(from)) throw new Error('File does not exist');
        if (disk.files.has(from)) await files.write(to, disk.files.get(from));
        await files.remove(from);
      },
      async remove(path) {
        if (!listed.delete(path)) return;
        disk.files.delete(path);
        tell(path, 'removed');
      },
    };
    return new TabFiles(files, (watcher) => {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    });
  }
}

describe('two tabs on the browser’s storage', () => {
  it('follow each other unasked, and keep only two copies of their game', async () => {
    const storage = new BrowserStorage();
    const two = storeWindow({ files: storage.openTab() });
    await two.refresh();
    const one = await playedTo(6, { files: storage.openTab() });
    await eventually(() => two.moves().length === 6);
    for (let index = 6; index < 12; index++) await [one, two][index % 2].play([line[index]]);
    assert.equal(await one.record(), wonUpTo(12));
    const { id } = one.games.current;
    assert.equal(storage.disk.names('games').filter((name) => name.includes(id)).length, 2);
    assert.deepEqual([one.troubles, two.troubles], [[], []]);
  });

  it('one in which Count starts late finds the other’s games, shelf and results', async () => {
    const storage = new BrowserStorage();
    const one = storeWindow({ files: storage.openTab() });
    const shelved = await begin(one, 1);
    const idleTab = storage.openTab();
    await beginMany(one, 20);
    await win(one);
    const two = storeWindow({ files: idleTab });
    assert.equal(await two.record(), await one.record());
    assert.deepEqual(await counted(two), [...Array(22).fill('played'), 'won']);
    assert.equal((await two.store.older(5)).at(-1).id, shelved.id);
    assert.equal((await two.store.recent()).length, 20);
    assert.deepEqual(two.troubles, []);
  });
});
