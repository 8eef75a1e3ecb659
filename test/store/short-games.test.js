import assert from 'node:assert/strict';
import { createGame, positionOf } from '../../src/game/game';
import { won } from '../support/games';
import { begin, line, storeWindow } from './support';

const GIVEN = 40;

async function beginShort(window, number) {
  const setup = { layout: won.layout, given: line.slice(0, GIVEN), kind: 'short', number };
  await window.games.replace('new', () => createGame(setup));
  await window.play([line[GIVEN]]);
  return window.games.current;
}

describe('a short game in the store', () => {
  it('keeps its given moves through a save and a backup', async () => {
    const window = storeWindow();
    const game = await beginShort(window, 7);
    const elsewhere = storeWindow();
    await elsewhere.store.restore(await window.store.backUp());
    for (const { store } of [storeWindow({ files: window.files.copy() }), elsewhere]) {
      const kept = await store.find({ short: 7 });
      assert.deepEqual([kept.kind, kept.given, positionOf(kept)], ['short', game.given, positionOf(game)]);
    }
  });

  it('is never taken for the full game of its number, and never buries one', async () => {
    const window = storeWindow();
    const full = await begin(window, 7);
    const short = await beginShort(window, 7);
    for (const later of [0, 25]) {
      for (let number = 1; number <= later; number++) await beginShort(window, 100 + number);
      const { store } = storeWindow({ files: window.files.copy() });
      const found = [store.find({ number: 7 }), store.find({ short: 7 }), store.unfinishedFullGame()];
      assert.deepEqual(
        (await Promise.all(found)).map(({ id }) => id),
        [full.id, short.id, full.id],
      );
      assert.deepEqual(new Set((await store.resultsOf(7)).map(({ game }) => game)), new Set([full.id]));
    }
  });

  it('an unfinished full game is found under a won one', async () => {
    const window = storeWindow();
    const waiting = await begin(window, 7);
    await window.games.replace('new', () => createGame({ layout: won.layout, kind: 'imported' }));
    for (const move of line) if (!window.games.current.win) await window.play([move]);
    assert.ok(window.games.current.win);
    await beginShort(window, 7);
    for (const { store } of [window, storeWindow({ files: window.files.copy() })])
      assert.equal((await store.unfinishedFullGame()).id, waiting.id);
  });
});
