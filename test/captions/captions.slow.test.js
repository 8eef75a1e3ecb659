import assert from 'node:assert/strict';
import { numberedLayout } from '../../src/engine/layout';
import { applyStep, legalMoves, openingOf, plainPlays, replay } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { seededRandom } from '../../src/engine/random';
import { splitAfterPlays } from '../../src/engine/turns';
import { startOf as startOfLevel } from '../../src/features/levels/level';
import { LEVEL_COUNT, numberedLevel } from '../../src/features/levels/level-catalogue';
import { bestLine } from '../../src/features/levels/level-search';
import { startOf } from '../../src/features/puzzles/puzzle';
import { numberedPuzzle, puzzleCount } from '../../src/features/puzzles/puzzle-catalogue';
import { shortSetup } from '../../src/game/short-games';
import { firstChoice } from '../../src/proofs/choices';
import { review } from '../../src/proofs/review';
import { storyOfReview } from '../../src/proofs/review-summary';
import { ideaSentence } from '../../src/proofs/story';
import { losingTurnOf } from '../../src/proofs/stretches';
import { readRecord } from '../../src/record/read';
import { solve } from '../../src/solver/solve';
import { withoutChips } from '../../src/text/chips';
import { playerOf } from '../../tools/grade/grades';
import { AMPLE, assertWins, plainCards } from '../solver/positions';
import { fixture } from '../support/games';
import { spelt, uncheckedForms } from './claims';
import { movesAskedBy } from './reader';
import {
  assertLossStory,
  assertTrap,
  assertTurn,
  assertTurnsOf,
  assertWinStory,
  puzzleStarts,
  storiesByLength,
} from './turns';

const losses = JSON.parse(fixture('losses.json')).map(({ record }) => readRecord(record));

function assertStoryOf(game) {
  const found = review(game, AMPLE, { turns: false });
  const { position, step } = losingTurnOf(game, found.losingMove, found.better);
  assertWins(applyStep(position, step.slice(0, -1)), found.better);
  const story = assertLossStory(position, step, () => storyOfReview(game, found));
  if (story.kept) assert.deepEqual(found.better.slice(0, story.kept.length), story.kept);
  return story;
}

const numbered = (number, moves) => ({ layout: numberedLayout(number), moves: moves.split(' ') });
const captionsOf = ({ steps }) => steps.map(({ text }) => withoutChips(text));

describe('the story of a whole game', () => {
  it('can be followed in the twenty examples, and is short in most', () => {
    const lengths = losses.map(assertStoryOf).map(({ kept, way }) => (kept ? way.length : 0));
    assert.ok(lengths.filter((length) => length > 0).length >= 18, lengths.join());
    assert.ok(lengths.filter((length) => length > 0 && length <= 3).length >= 12, lengths.join());
  });

  it('lights every card that it names in game 25986 and puzzle 339', async () => {
    const tries = [0, 1, 2, 3].map((round) => playerOf(25986, round).playGame());
    const lost = tries.filter(({ won }) => !won);
    assert.ok(lost.length > 0);
    for (const { moves } of lost) assertStoryOf({ layout: numberedLayout(25986), moves });
    assert.ok(await assertTurn(startOf(numberedPuzzle(339)), seededRandom(339)));
  });

  it('shows every transfer that game 35444 needed', () => {
    const moves =
      '2b 2f 3b 1b 3e 2e 2h 3a 4h 4a 5e 5b 2b 5a 5g 7f deal 3g 5g 7g 2g 7g deal 3c 2c deal 4a 6d 4d 5d 7e ag 5g ef 3f';
    assert.match(
      captionsOf(assertStoryOf(numbered(35444, moves)))[2],
      /^To keep the win, make four transfers \(.*\), then play the 6 /,
    );
  });

  it('asks in game 83629 for no play that is still open after the losing move', () => {
    const { start, steps, way } = assertStoryOf(
      numbered(
        83629,
        '6h 2f 6c hc 8c 2e cf ch 8h 6b 2b 2f fg 4g 4b cg 5g hb hg 5g ge gh 7g eg eh 1e ge 5e 4f 4b 4h fh ' +
          'eh 7h 7e 8b 7b bc gc 3c 3h 3g 3b 8h 1g bh 3b 3d 4b gh 8g 3c 2b bd bd 8b 6g 5f 5d cd 5d de 8e 8g ' +
          'dg bg 6b 6c deal 4f 8g gc ec 8e',
      ),
    );
    assert.ok(replay(applyStep(start, steps[0].moves), way).refused);
  });

  it('names the card that the deal really buried in game 21564', () => {
    const story = assertStoryOf(
      numbered(21564, '2g 5b 1b 6g 3g 3g 3d 3d 6f 8a 3a 1a 8a deal 4d deal deal 8b 2b'),
    );
    assert.equal(captionsOf(story)[0], 'The losing move: this deal buries the 6 in pile 3.');
  });
});

describe('every sentence about a position', () => {
  it('is true of thousands of turns', async () => {
    const seen = await assertTurnsOf(40, 30, 22);
    const turns = Object.values(seen).reduce((sum, count) => sum + count);
    assert.ok(turns > 2000 && seen.lost > 100, JSON.stringify(seen));
  });

  it('is true all along every level’s solution', async () => {
    for (let number = 1; number <= LEVEL_COUNT; number++) {
      let position = startOfLevel(numberedLevel(number));
      for (const move of bestLine(position)) {
        assert.notEqual(await assertTurn(position, seededRandom(number)), 'lost');
        position = applyStep(position, [move]);
      }
    }
  });

  it('is true of a play that follows a needless transfer', () => {
    for (let number = 1; number <= LEVEL_COUNT; number++) {
      const start = startOfLevel(numberedLevel(number));
      for (const transfer of legalMoves(start).filter(isTransfer)) {
        const before = applyStep(start, [transfer]);
        for (const play of plainPlays(before)) {
          const rest = bestLine(applyStep(before, [play]));
          if (rest) assertWinStory(start, [transfer, play, ...rest]);
          else assertTrap(start, [transfer, play]);
        }
      }
    }
  });

  it('is true of hundreds of turns that matter', async () => {
    const seen = { transfer: 0, deal: 0, play: 0, choose: 0 };
    // No puzzle begins with a safe play or deal, but some come to one.
    const later = [
      [8, 1],
      [18, 3],
      [96, 3],
      [127, 1],
    ].map(([number, moves]) => {
      const puzzle = numberedPuzzle(number);
      return applyStep(startOf(puzzle), puzzle.solution.slice(0, moves));
    });
    for (const start of [...puzzleStarts(200, 28), ...later])
      seen[await assertTurn(start, seededRandom(1))]++;
    assert.ok(
      Object.values(seen).every((count) => count > 0) && seen.transfer + seen.choose > 100,
      JSON.stringify(seen),
    );
  });

  it('is true of puzzles from the middle of a game', async () => {
    for (let number = 39; number <= puzzleCount(); number += 60)
      assert.notEqual(await assertTurn(startOf(numberedPuzzle(number)), seededRandom(number)), 'lost');
  });

  it('is true all along the wins of short games', async () => {
    for (let number = 1; number <= 30; number++) {
      let position = openingOf(shortSetup(number));
      for (const turn of splitAfterPlays(solve(position, AMPLE).moves)) {
        if (plainCards(position) > 0)
          assert.notEqual(await assertTurn(position, seededRandom(number)), 'lost');
        position = applyStep(position, turn);
      }
    }
  });

  it('gives the first turn of each puzzle’s own solution as its idea', () => {
    for (let number = 1; number <= puzzleCount(); number++) {
      const puzzle = numberedPuzzle(number);
      const start = startOf(puzzle);
      const asked = movesAskedBy(start, spelt(ideaSentence(start, puzzle.solution)).slice(0, -1));
      assert.deepEqual(
        asked.map(([from]) => from),
        firstChoice(puzzle.solution).map(([from]) => from),
      );
    }
  });

  it('has asked for moves in nearly all of a thousand stories', () => {
    const all = storiesByLength.reduce((sum, count) => sum + count);
    assert.ok(all > 1000 && storiesByLength[0] < all / 10, storiesByLength.join());
  });

  it('has come up in these tests', () => assert.deepEqual(uncheckedForms(), []));
});
