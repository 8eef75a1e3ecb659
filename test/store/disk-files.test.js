import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { mock } from 'node:test';
import { diskFiles } from '../../src/host/node/disk-files';
import { line, playedTo, storeWindow } from './support';

describe('a folder on the disk', () => {
  let parent;
  let root;
  let files;
  beforeEach(() => {
    parent = mkdtempSync(path.join(os.tmpdir(), 'count-disk-'));
    root = path.join(parent, 'saves');
    files = diskFiles(root);
  });
  const platform = Object.getOwnPropertyDescriptor(process, 'platform');
  afterEach(() => {
    mock.restoreAll();
    Object.defineProperty(process, 'platform', platform);
    rmSync(parent, { recursive: true });
  });

  const failure = (code) => Object.assign(new Error(code), { code });

  it('leaves no part of a file that a full disk has cut short', async () => {
    const { open } = fs;
    mock.method(fs, 'open', async (...given) => {
      const handle = await open(...given);
      const writeFile = (bytes) =>
        handle.write(bytes.subarray(0, 1)).then(() => Promise.reject(failure('ENOSPC')));
      return Object.assign(handle, { writeFile });
    });
    await assert.rejects(files.write('games/a', Uint8Array.of(1, 2)), /ENOSPC/);
    assert.deepEqual([await files.list('games'), await files.list('writing')], [[], []]);
  });

  it('on Windows, takes a file that is being deleted for missing, and still tells of a lasting refusal', async () => {
    Object.defineProperty(process, 'platform', { value: 'win32' });
    const codes = ['EPERM', 'EPERM', 'ENOENT'];
    mock.method(fs, 'readFile', () => Promise.reject(failure(codes.shift() ?? 'EPERM')));
    assert.equal(await files.read('games/a'), undefined);
    await assert.rejects(files.read('games/a'), /EPERM/);
  });

  it('keeps a game for the next window', async () => {
    const window = await playedTo(0, { files });
    await window.playAll(line.slice(0, 5));
    const next = storeWindow({ files: diskFiles(root) });
    await next.refresh();
    assert.deepEqual([next.moves(), window.troubles, next.troubles], [line.slice(0, 5), [], []]);
    assert.equal((await files.list('games')).length, 2);
  });

  it('tells what is missing from what cannot be read', async () => {
    assert.deepEqual([await files.list('games'), await files.read('games/a')], [[], undefined]);
    await files.remove('games/a');
    await files.write('games/a/b', Uint8Array.of(1));
    await assert.rejects(files.read('games/a'));
    rmSync(root, { recursive: true });
    writeFileSync(root, '');
    await assert.rejects(files.write('games/a', Uint8Array.of(1)));
  });

  it('renames into a new folder, and never over a file', async () => {
    await files.write('games/a', Uint8Array.of(1));
    await files.write('games/b', Uint8Array.of(2));
    await files.rename('games/a', 'shelf/a');
    await assert.rejects(files.rename('games/b', 'shelf/a'), /already exists/);
    assert.deepEqual([[...(await files.read('shelf/a'))], await files.list('games')], [[1], ['b']]);
  });
});
