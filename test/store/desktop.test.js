import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { filesUnderNode } from '../../src/host/node/disk-files';
import { Uri, desktopWindow } from '../support/desktop';
import { wonUpTo } from '../support/games';
import { failing } from '../support/memory-files';
import { eventually, openSession } from '../support/sessions';
import { bytesOf, line, storeWindow, playedTo } from './support';

describe('on the desktop', () => {
  let root;
  beforeEach(() => (root = mkdtempSync(path.join(os.tmpdir(), 'count desktop-'))));
  afterEach(() => rmSync(root, { recursive: true }));

  it('the saves go straight to the folder that the storage address names', async () => {
    const address = Uri.file(root).with({ scheme: 'vscode-userdata' });
    await playedTo(3, { files: filesUnderNode(address) });
    assert.equal(readdirSync(path.join(root, 'games')).length, 2);
    assert.equal(await storeWindow({ files: filesUnderNode(Uri.file(root)) }).record(), wonUpTo(3));
  });

  describe('a file dialog', () => {
    const project = Uri.from({ scheme: 'vscode-remote', authority: 'wsl+Ubuntu', path: '/project' });
    const WINDOWS = {
      'a remote window': { remoteName: 'wsl', folder: project },
      'a remote window with no folder': { remoteName: 'ssh-remote' },
      'a remote window that runs Count at the far end': {
        remoteName: 'wsl',
        runsOnRemote: true,
        folder: Uri.file('/project'),
      },
      'a window on a virtual folder': { folder: project.with({ scheme: 'vscode-vfs' }) },
    };

    async function openAndSave(options) {
      const desktop = desktopWindow(options);
      const { chooseFile, saveFile } = desktop.load('src/host/dialogs.ts');
      await chooseFile({});
      await saveFile('a.json', {}, () => new Uint8Array());
      return desktop.dialogs;
    }

    for (const [name, options] of Object.entries(WINDOWS)) {
      it(`reaches either disk in ${name}`, async () => {
        for (const [disk, label] of [
          ['local', 'On this computer'],
          ['remote', 'On the remote'],
        ]) {
          const pick = (rows) => rows.find((row) => row.label === label);
          const dialogs = await openAndSave({ ...options, player: { pick } });
          assert.deepEqual(
            dialogs.map((dialog) => dialog.disk),
            [disk, disk],
          );
        }
        assert.deepEqual(await openAndSave({ ...options, player: { pick: () => undefined } }), []);
      });
    }

    it('suggests the home folder on the local disk, and asks nothing first in a local window', async () => {
      const atHome = Uri.file(path.join(os.homedir(), 'a.json')).path;
      for (const options of [{}, { ...WINDOWS['a remote window'], player: { pick: ([first]) => first } }]) {
        assert.deepEqual((await openAndSave(options))[1], { disk: 'local', path: atHome });
      }
    });
  });

  describe('Back Up and Restore', () => {
    const file = () => path.join(root, 'backup.json');

    function withCommands(files) {
      const desktop = desktopWindow({ player: { choose: () => Uri.file(file()) } });
      const session = openSession({ files });
      session.add(desktop.load('src/host/backup-commands.ts').backupCommands(session));
      return { ...desktop, session, act: session.act };
    }

    it('carry a game through a file, and show their progress', async () => {
      const from = withCommands((await playedTo(3)).files);
      const to = withCommands();
      await from.act('backUp');
      await to.act('restore');
      await to.act('restore');
      assert.deepEqual((await to.act('listGames'))[0], { record: wonUpTo(3), lines: [line.slice(0, 3)] });
      assert.match(from.messages[0], /^information: Backed up to backup.json\./);
      assert.deepEqual(to.messages, [
        'information: Done: 1 game restored.',
        'information: Everything in this backup was already here.',
      ]);
      assert.deepEqual([from.progress, to.progress.slice(0, 2)], [['100%'], ['50%', '100%']]);
    });

    it('leave a newcomer’s Home offering the restored game', async () => {
      await withCommands((await playedTo(3)).files).act('backUp');
      const { act, session } = withCommands();
      await act('restore');
      await eventually(() => session.stack.top.page.resume);
      await act('back');
      assert.equal(await session.record(), wonUpTo(3));
    });

    it('tell a player and a script what a backup lacks', async () => {
      const { files } = await playedTo(3);
      const { act, messages } = withCommands(files);
      assert.deepEqual(await act('backUp', file()), { lacks: [] });
      files.put('shelf/00000001-abc-def.json', bytesOf('{"format":99}'));
      assert.deepEqual(await act('backUp', file()), {
        lacks: [{ file: 'shelf/00000001-abc-def.json', why: 'newer' }],
      });
      await act('backUp');
      assert.deepEqual(messages, [
        'warning: Backed up to backup.json, but it lacks 1 file from a newer Count.',
      ]);
    });

    it('leave the last backup as it was when the saves cannot be listed', async () => {
      const { files } = await playedTo(3);
      const { act, messages } = withCommands(files);
      await act('backUp', file());
      const before = readFileSync(file());
      files.fault = failing(['list'], 'EIO');
      await assert.rejects(act('backUp', file()), /EIO/);
      await act('backUp');
      assert.deepEqual([readFileSync(file()), messages], [before, ['error: No backup was made: EIO.']]);
    });

    it('name the cause when an address is no file', async () => {
      const { act } = withCommands();
      await assert.rejects(act('restore', file()), /there is no file/);
      await assert.rejects(act('restore', root), /is a folder/);
      for (const address of [7, '', 'backup.json'])
        await assert.rejects(act('restore', address), /full path/);
    });
  });
});
