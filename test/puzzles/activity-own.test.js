import assert from 'node:assert/strict';
import { applyStep, legalMoves } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { OwnPuzzles } from '../../src/features/puzzles/own-puzzle';
import { startOf } from '../../src/features/puzzles/puzzle';
import { numberedPuzzle } from '../../src/features/puzzles/puzzle-catalogue';
import { PuzzleJournals } from '../../src/features/puzzles/puzzle-journals';
import { lineAfter } from '../../src/proofs/kept';
import { openSession } from '../support/sessions';

describe('the player’s own puzzles', () => {
  it('are one for two tries that are a transfer apart, and two for two turns', async () => {
    const own = new OwnPuzzles(new PuzzleJournals(openSession().store).mistakes);
    const puzzle = numberedPuzzle(613);
    const start = startOf(puzzle);
    const keep = (before, better) =>
      own.keep({ layout: puzzle.layout, moves: [...puzzle.moves, ...before, '4g'], better, mostPlays: 1 });
    const transfer = legalMoves(start).find(
      (move) => isTransfer(move) && legalMoves(applyStep(start, [move])).includes('4g'),
    );
    await keep([transfer], lineAfter([transfer], puzzle.solution));
    await keep([], puzzle.solution);
    assert.equal((await own.all()).length, 1);
    await keep(puzzle.solution.slice(0, 1), puzzle.solution.slice(1));
    assert.equal((await own.all()).length, 2);
  });
});
