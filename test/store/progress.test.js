// The whole session over the store: what a player has in the levels and the game, through kills, windows and backups.
import assert from 'node:assert/strict';
import { applyStep } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { startOf } from '../../src/features/levels/level';
import { numberedLevel } from '../../src/features/levels/level-catalogue';
import { bestLine } from '../../src/features/levels/level-search';
import { wonUpTo } from '../support/games';
import { MemoryFiles } from '../support/memory-files';
import { eventually, openSession, sessionAt } from '../support/sessions';
import { line } from './support';

const solutionOf = (number) => bestLine(startOf(numberedLevel(number)));
const levelAfter = (number, count) =>
  applyStep(startOf(numberedLevel(number)), solutionOf(number).slice(0, count));
const resultOf = (number) => ({ number, transfers: solutionOf(number).filter(isTransfer).length });
const solvedIn = async (session) => (await session.act('progress')).levels;

async function playLevel(session, number, count) {
  await session.act('level', number);
  await session.playAll(solutionOf(number).slice(0, count));
}

/** Three moves of a game, level 1 solved, and two moves of level 2, which is on show. */
async function player() {
  const session = await sessionAt(wonUpTo(3));
  await playLevel(session, 1);
  await playLevel(session, 2, 2);
  return session;
}

/** A window with none of another's memory or synced summary, so that all it knows comes from the files. */
async function opened(files) {
  const session = openSession({ files });
  await session.start();
  return session;
}

async function gameIn(session) {
  await session.act('backToGame');
  return session.record();
}

describe('levels and the game', () => {
  it('are as they were left in the next window, which opens on the level', async () => {
    const next = await opened((await player()).files.copy());
    assert.deepEqual(next.position(), levelAfter(2, 2));
    assert.deepEqual([await solvedIn(next), await gameIn(next)], [[resultOf(1)], wonUpTo(3)]);
  });

  it('keep every move that had returned, after a kill at any write', async () => {
    const session = await player();
    const moves = solutionOf(2);
    const kills = [];
    let returned = 2;
    session.files.fault = (name, path, bytes) => {
      if (name !== 'write') return;
      const cutShort = session.files.copy();
      cutShort.files.set(path, bytes.subarray(0, 20));
      kills.push({ returned, files: session.files.copy() });
      if (returned >= moves.length - 1) kills.push({ returned, files: cutShort });
    };
    for (; returned < moves.length; returned++) await session.play([moves[returned]]);
    kills.push({ returned, files: session.files.copy() });
    assert.ok(kills.length > moves.length);
    for (const { returned, files } of kills) {
      const next = await opened(files);
      assert.deepEqual(next.position(), levelAfter(2, returned));
      const solved = await solvedIn(next);
      assert.deepEqual([solved[0], await gameIn(next)], [resultOf(1), wonUpTo(3)]);
      if (returned === moves.length) assert.deepEqual(solved, [resultOf(1), resultOf(2)]);
    }
  });

  it('pass from one window to another, move by move', async () => {
    const one = await player();
    const other = await opened(one.files.shared());
    await other.play([solutionOf(2)[2]]);
    await one.play([solutionOf(2)[3]]);
    assert.deepEqual(one.position(), levelAfter(2, 4));
    await other.act('undo');
    assert.deepEqual(other.position(), levelAfter(2, 3));
  });

  it('are merged when two windows each play their own at once', async () => {
    const one = await player();
    const other = await opened(one.files.shared());
    await Promise.all([playLevel(one, 3), playLevel(other, 4)]);
    await other.act('backToGame');
    await Promise.all([playLevel(one, 5, 1), other.play([line[3]])]);
    for (const session of [one, other, await opened(one.files.copy())]) {
      assert.deepEqual(
        [await solvedIn(session), await gameIn(session)],
        [[1, 3, 4].map(resultOf), wonUpTo(4)],
      );
      await session.act('level', 5);
      assert.deepEqual(session.position(), levelAfter(5, 1));
    }
  });

  it('travel in a backup, and join what the other machine has', async () => {
    const backup = await (await player()).store.backUp();
    const work = openSession();
    await playLevel(work, 3);
    await playLevel(work, 4, 1);
    await work.store.restore(backup);
    for (const session of [work, await opened(work.files.copy())]) {
      assert.deepEqual(session.position(), levelAfter(4, 1));
      assert.deepEqual([await solvedIn(session), await gameIn(session)], [[1, 3].map(resultOf), wonUpTo(3)]);
      await session.act('level', 2);
      assert.deepEqual(session.position(), levelAfter(2, 2));
      await session.act('level', 4);
    }
  });

  it('are not taken back by an older backup', async () => {
    const session = await player();
    const backup = await session.store.backUp();
    await session.play([solutionOf(2)[2]]);
    await session.store.restore(backup);
    assert.deepEqual((await opened(session.files.copy())).position(), levelAfter(2, 3));
  });

  it('show on a newcomer’s Home as soon as a backup is restored', async () => {
    const backup = await (await player()).store.backUp();
    const fresh = await opened();
    assert.equal(fresh.stack.top.page.campaign.next, 1);
    await fresh.store.restore(backup);
    await eventually(() => fresh.stack.top.page.campaign.next === 2);
  });
});

describe('the lessons that version 2 kept', () => {
  it('open as their levels, solved, from its own files and from a backup of them', async () => {
    const upgraded = await opened(MemoryFiles.from('test/fixtures/saves/lessons-2'));
    const elsewhere = await opened();
    await elsewhere.store.restore(await upgraded.store.backUp());
    const numbers = [1, 3, 4, 11, 21, 31, 41, 51];
    for (const session of [upgraded, elsewhere]) {
      assert.deepEqual([await solvedIn(session), session.troubles], [numbers.map(resultOf), []]);
    }
  });
});
