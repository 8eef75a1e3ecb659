import assert from 'node:assert/strict';
import { numberedLayout } from '../../src/engine/layout';
import { applyStep } from '../../src/engine/moves';
import { setUp } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { startOf } from '../../src/features/levels/level';
import { numberedLevel } from '../../src/features/levels/level-catalogue';
import { ideaOf, ideaWords } from '../../src/proofs/idea';
import { judgeChoices } from '../../src/proofs/judge-choices';
import { chip } from '../../src/text/chips';
import { stepInShort } from '../../src/text/move-words';
import { AMPLE } from '../solver/positions';
import { assertTrue, spelt } from './claims';
import { movesAskedBy } from './reader';
import { assertTurn, assertTurnsOf, puzzleStarts } from './turns';

describe('what is said about a position', () => {
  it('is true of a hundred late turns', async () => {
    const seen = await assertTurnsOf(3, 25, 14);
    assert.ok(seen.null > 20 && seen.lost > 10, JSON.stringify(seen));
  });

  it('is true of turns that matter', async () => {
    const ideas = [];
    for (const start of puzzleStarts(12, 20)) ideas.push(await assertTurn(start, seededRandom(1)));
    assert.ok(ideas.length === 12 && ideas.every((idea) => idea !== null && idea !== 'lost'), ideas.join());
  });

  it('is true on a level’s small table', async () => {
    const ideas = [];
    for (const number of [5, 15, 25, 35])
      ideas.push(await assertTurn(startOf(numberedLevel(number)), seededRandom(number)));
    assert.ok(ideas.some((idea) => idea !== null));
  });

  it('would be caught if it named one transfer where several are needed, or miscounted them', () => {
    const moves =
      '2b 2f 3b 1b 3e 2e 2h 3a 4h 4a 5e 5b 2b 5a 5g 7f deal 3g 5g 7g 2g 7g deal 3c 2c deal 4a 6d 4d 5d 7e ag 5g ef';
    const position = applyStep(setUp(numberedLayout(35444)), moves.split(' '));
    const series = ['hf', 'hc', 'bc', 'fc', '6c'];
    const list = spelt(stepInShort(position, series.slice(0, -1), chip));
    const ask = (count) => `make ${count} transfers (${list}), then play the <6> from pile 6`;
    assert.deepEqual(movesAskedBy(position, ask('four')), series);
    assert.throws(() => movesAskedBy(position, ask('three')), /three transfers/);
    const tooShort = 'move the <7> from column h to column f, then play the <6> from pile 6';
    assert.throws(() => movesAskedBy(position, tooShort), /cannot be made/);
  });

  describe('in game 13, where the one card that fits is the one move that wins', () => {
    const moves = '1f 4h 7c 8b 5b deal 3a 4f 2f 5g 8b bf cf bf 2f 2a 8a 2a 2d 3d ba 2a 2b 2b 2d 2d 2e ef 6f';
    const position = applyStep(setUp(numberedLayout(13)), moves.split(' '));

    it('does not warn against playing it', () => {
      const choices = judgeChoices(position, AMPLE);
      assert.equal(ideaOf(choices), 'play');
      assert.equal(
        ideaWords(position, choices),
        'You need no transfer now. Making room for a card can even lose here.',
      );
    });

    it('would be caught if it did, or said something new', () => {
      assert.throws(
        () => assertTrue('Playing a card now loses. Look for a transfer first.', { position }),
        /untrue/,
      );
      assert.throws(
        () => assertTrue('Not every card that can be played should be.', { position }),
        /Nothing checks/,
      );
    });
  });
});
