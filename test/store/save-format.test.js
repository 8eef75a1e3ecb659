import fc from 'fast-check';
import assert from 'node:assert/strict';
import { replay } from '../../src/engine/moves';
import { setUp } from '../../src/engine/position';
import { linesOf, positionOf } from '../../src/game/game';
import { SAVE_FORMAT } from '../../src/store/envelope';
import { readSave, writeSave } from '../../src/store/save-format';
import { SEEDED, fixture } from '../support/games';
import { MemoryFiles } from '../support/memory-files';
import { openSession } from '../support/sessions';
import { branchingGame } from './branching-game';
import { sealed, textOf } from './support';

const storedOf = (bytes) => JSON.parse(textOf(bytes)).game;
/** Drops the fields that are undefined, as JSON does. */
const plain = (game) => JSON.parse(JSON.stringify(game));

describe('the save format', () => {
  // Each folder is what the real editor left on disk. Never edit one: add the next beside it.
  for (let format = 1; format <= SAVE_FORMAT; format++) {
    it(`opens a real folder of format ${format} whole`, async () => {
      const session = openSession({ files: MemoryFiles.from(`test/fixtures/saves/format-${format}`) });
      const expected = JSON.parse(fixture(`saves/format-${format}/expected.json`));
      assert.equal(await session.record(), expected.record);
      assert.deepEqual(
        (await session.store.recent()).map(({ kind, cursor, steps }) => [kind, cursor, steps.length]),
        expected.recent,
      );
      const tally = await session.tally();
      for (const [name, figure] of Object.entries(expected.tally)) assert.equal(tally[name], figure, name);
      if (format > 1) assert.deepEqual((await session.store.all()).map(linesOf), expected.lines);
      await session.act('redo');
      assert.deepEqual(session.troubles, []);
    });
  }

  it('takes from format 1 a winning line, and that Show Me had moved', () => {
    const stored = (name) => JSON.parse(fixture(`saves/format-1/games/${name}-c2a4e1.json`)).game;
    const won = readSave(sealed('game', stored('00000106-94ddc67ef759'), { format: 1 }));
    assert.deepEqual(won.win.moves, won.steps.flat());
    const shown = readSave(
      sealed('game', { ...stored('00000147-6308dfe5a7a1'), shown: true }, { format: 1 }),
    );
    assert.deepEqual([shown.shown, readSave(writeSave(shown)).shown], [true, true]);
  });

  it('reads back what it writes', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 2 ** 32 - 1 }), fc.nat(150), (number, actions) => {
        const game = branchingGame(number, actions);
        assert.deepEqual(plain(readSave(writeSave(game))), plain(game));
      }),
      SEEDED,
    );
  });

  it('notices any one changed byte', () => {
    const bytes = writeSave(branchingGame(1, 30));
    for (let index = 0; index < bytes.length - 1; index++) {
      assert.equal(typeof readSave(bytes.with(index, bytes[index] ^ 4)), 'string', `byte ${index}`);
    }
  });

  it('takes any bytes, and any fields under a true checksum, without a crash or an illegal game', () => {
    const game = storedOf(writeSave(branchingGame(1, 60)));
    assert.ok(game.sideLines.length > 1);
    const sideLine = fc.record({
      after: fc.nat(60),
      steps: fc.constantFrom(...game.sideLines.map(({ steps }) => steps)),
    });
    const value = fc.oneof(
      fc.jsonValue(),
      fc.integer({ min: -2, max: 40 }),
      fc.shuffledSubarray(game.steps.split(' ')).map((steps) => steps.join(' ')),
      fc.shuffledSubarray([...game.layout, game.layout[0]], { minLength: 8 }),
      fc.array(sideLine, { maxLength: 2 }),
    );
    const tampered = fc
      .tuple(fc.constantFrom(...Object.keys(game), 'restartedFrom', 'win'), value, fc.constantFrom(1, 2))
      .map(([key, put, format]) => sealed('game', plain({ ...game, [key]: put }), { format }));
    const anyJson = fc.json().map((text) => Buffer.from(text));
    let accepted = 0;
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), anyJson, tampered, tampered), (bytes) => {
        const read = readSave(bytes);
        if (typeof read === 'string') return;
        accepted++;
        for (const moves of linesOf(read)) assert.equal(replay(setUp(read.layout), moves).refused, undefined);
        assert.ok(positionOf(read));
      }),
      { ...SEEDED, numRuns: 3000 },
    );
    assert.ok(accepted > 20);
    assert.equal(readSave(Buffer.from('['.repeat(200_000))), 'damaged');
  });
});
