import assert from 'node:assert/strict';
import { applyStep, plainPlays } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { OwnPuzzles } from '../../src/features/puzzles/own-puzzle';
import { startOf } from '../../src/features/puzzles/puzzle';
import { numberedPuzzle } from '../../src/features/puzzles/puzzle-catalogue';
import { PuzzleJournals } from '../../src/features/puzzles/puzzle-journals';
import { openSession } from '../support/sessions';

describe('the player’s own puzzles', () => {
  it('are one for two tries that are a transfer apart, and two for two turns', async () => {
    const own = new OwnPuzzles(new PuzzleJournals(openSession().store).mistakes);
    const puzzle = numberedPuzzle(954);
    const keep = (before, better) => {
      const [play] = plainPlays(applyStep(startOf(puzzle), before));
      return own.keep({
        layout: puzzle.layout,
        moves: [...puzzle.moves, ...before, play],
        better,
        mostPlays: 1,
      });
    };
    const [transfer, play, ...rest] = puzzle.solution;
    assert.deepEqual([transfer, play].map(isTransfer), [true, false]);
    await keep([], puzzle.solution);
    await keep([transfer], [play, ...rest]);
    assert.equal((await own.all()).length, 1);
    await keep([transfer, play], rest);
    assert.equal((await own.all()).length, 2);
  });
});
