import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { replay } from '../../src/engine/moves';
import { setUp } from '../../src/engine/position';
import { createGame, positionOf } from '../../src/game/game';
import { SAVE_FORMAT, checksumOf, readSave, writeSave } from '../../src/store/save-format';
import { SEEDED, fixture, randomGame } from '../support/games';
import { MemoryFiles } from '../support/memory-files';
import { openSession } from '../support/sessions';

const gameOf = (number, length) => {
  const { layout, moves } = randomGame(number, length);
  return createGame({ layout, number, kind: 'shuffle' }, moves);
};

describe('the save format', () => {
  // Each folder is what the real editor left on disk. Never edit one: add the next beside it.
  for (let format = 1; format <= SAVE_FORMAT; format++) {
    it(`opens a real folder of format ${format} whole`, async () => {
      const [root, files] = [`test/fixtures/saves/format-${format}`, new MemoryFiles()];
      for (const folder of ['games', 'results'])
        for (const name of readdirSync(`${root}/${folder}`))
          files.files.set(`${folder}/${name}`, readFileSync(`${root}/${folder}/${name}`));
      const session = openSession({ files });
      const expected = JSON.parse(fixture(`saves/format-${format}/expected.json`));
      assert.equal(await session.record(), expected.record);
      assert.deepEqual(
        (await session.games('recent')).map(({ kind, cursor, steps }) => [kind, cursor, steps.length]),
        expected.recent,
      );
      assert.deepEqual(await session.tally(), expected.tally);
      await session.act('redo');
      assert.deepEqual(session.troubles, []);
    });
  }

  it('reads back what it writes', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 2 ** 32 - 1 }), fc.nat(150), (number, length) => {
        const game = gameOf(number, length);
        assert.deepEqual(readSave(writeSave(game)), game);
      }),
      SEEDED,
    );
  });

  it('notices any one changed byte', () => {
    const bytes = writeSave(gameOf(1, 30));
    for (let index = 0; index < bytes.length - 1; index++)
      assert.equal(typeof readSave(bytes.with(index, bytes[index] ^ 1)), 'string', `byte ${index}`);
  });

  it('takes any bytes, and any fields under a true checksum, without a crash or an illegal game', () => {
    const { game } = JSON.parse(new TextDecoder().decode(writeSave(gameOf(1, 30))));
    const value = fc.oneof(
      fc.jsonValue(),
      fc.integer({ min: -2, max: 40 }),
      fc.shuffledSubarray(game.steps.split(' ')).map((steps) => steps.join(' ')),
      fc.shuffledSubarray([...game.layout, game.layout[0]], { minLength: 8 }),
    );
    const tampered = fc
      .tuple(fc.constantFrom(...Object.keys(game), 'restartedFrom', 'win'), value)
      .map(([key, put]) => {
        const changed = JSON.parse(JSON.stringify({ ...game, [key]: put }));
        return Buffer.from(JSON.stringify({ format: 1, checksum: checksumOf(changed), game: changed }));
      });
    let accepted = 0;
    fc.assert(
      fc.property(
        fc.oneof(
          fc.uint8Array(),
          fc.json().map((text) => Buffer.from(text)),
          tampered,
          tampered,
        ),
        (bytes) => {
          const read = readSave(bytes);
          if (typeof read === 'string') return;
          accepted++;
          assert.equal(replay(setUp(read.layout), read.steps.flat()).refused, undefined);
          assert.ok(positionOf(read));
        },
      ),
      { ...SEEDED, numRuns: 3000 },
    );
    assert.ok(accepted > 20);
    assert.equal(readSave(Buffer.from('['.repeat(200_000))), 'damaged');
  });
});
