import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { applyMove, plainPlays, refusalOf, replay } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { positionKey, setUp } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { isWon } from '../../src/engine/status';
import { allListings, puzzleCount, numberedPuzzle } from '../../src/features/puzzles/puzzle-catalogue';
import { firstChoice } from '../../src/proofs/choices';
import { assertShort, assertTrue } from '../captions/claims';
import { encodeLine } from '../../tools/puzzles/encode';
import { startOf } from '../../src/features/puzzles/puzzle';
import { THEMES } from '../../src/proofs/themes';
import { cardsToPlay } from '../../src/engine/turns';
import { readRecord } from '../../src/record/read';
import { choicesOf } from '../../src/proofs/choices';
import { explain } from '../../src/proofs/explain';
import { movesToGoal } from '../support/puzzles';
import { openSession } from '../support/sessions';

/** Later releases may add puzzles, and a digest of their own for them. This one must never change. */
const FIRST_RELEASE = {
  count: 1600,
  digest: '5d15be361eaeee723a546236bd2a3deefe3ace86d9ebfab1d17e6409a30d8c8e',
};

/** Whether plain plays and deals alone can play so many cards. */
function reachesWithoutTransfers(start, plays) {
  const cardsAtGoal = cardsToPlay(start) - plays;
  const seen = new Map([[positionKey(start), start]]);
  for (const position of seen.values()) {
    if (cardsToPlay(position) === cardsAtGoal) return true;
    for (const move of refusalOf(position, 'deal') ? plainPlays(position) : ['deal']) {
      const next = applyMove(position, move);
      seen.set(positionKey(next), next);
    }
  }
  return false;
}

/** Any playable card, or else any offered series, or else the deal. */
function naivePlayerReaches(start, plays, random) {
  const cardsAtGoal = cardsToPlay(start) - plays;
  let position = start;
  while (cardsToPlay(position) > cardsAtGoal) {
    const all = choicesOf(position);
    const plain = plainPlays(position).map((play) => [play]);
    const series = all.filter((choice) => choice.length > 1);
    const choices = [plain, series, all].find((list) => list.length > 0);
    if (!choices) return false;
    position = replay(position, choices[Math.floor(random() * choices.length)]).position;
  }
  return true;
}

describe('the shipped puzzles', () => {
  let puzzles;
  before(() => {
    puzzles = allListings().map(({ number }) => numberedPuzzle(number));
  });

  it('are at least 1,500, all different, and take under 150 kB in the package’s two bundles', () => {
    assert.ok(puzzleCount() >= 1500);
    assert.equal(new Set(puzzles.map((puzzle) => positionKey(startOf(puzzle)))).size, puzzleCount());
    assert.ok(2 * deflateRawSync(readFileSync('src/features/puzzles/puzzles.json')).length < 150_000);
  });

  it('keep their numbers in every release', () => {
    const hash = createHash('sha256');
    for (const { gameNumber, moves, plays, rating } of puzzles.slice(0, FIRST_RELEASE.count))
      hash.update(JSON.stringify([gameNumber, moves, plays, rating]));
    assert.equal(hash.digest('hex'), FIRST_RELEASE.digest);
  });

  it('each replay to the goal, and on to the win', () => {
    for (const puzzle of puzzles) {
      const label = `puzzle ${puzzle.number}`;
      const start = replay(setUp(puzzle.layout), puzzle.moves);
      const goal = replay(start.position, movesToGoal(puzzle));
      const end = replay(start.position, puzzle.solution);
      assert.equal(start.refused ?? goal.refused ?? end.refused, undefined, label);
      assert.ok(puzzle.plays >= 3 && puzzle.plays <= 24, label);
      assert.equal(cardsToPlay(start.position) - cardsToPlay(goal.position), puzzle.plays, label);
      assert.equal(puzzle.themes.includes('ending'), cardsToPlay(goal.position) === 0, label);
      assert.ok(isWon(end.position), label);
    }
  });

  it('are stored in a code that gives back the same line', () => {
    for (const { number, layout, moves, solution } of puzzles.slice(0, 20)) {
      const whole = [...moves, ...solution];
      assert.equal(encodeLine(setUp(layout), whole.slice(0, -8)), allListings()[number - 1].lineCode);
    }
  });

  it('have a hundred or more of each theme and of each band of ratings, and a score above those', () => {
    for (const theme of THEMES)
      assert.ok(allListings().filter(({ themes }) => themes.includes(theme)).length >= 100, theme);
    for (const lowest of [500, 900, 1300, 1700]) {
      const band = allListings().filter(({ rating }) => rating >= lowest && rating < lowest + 400);
      assert.ok(band.length >= 100, `from ${lowest}`);
    }
    assert.ok(allListings().filter(({ rating }) => rating >= 2100).length >= 20);
  });

  it('defeat the naive player three times in four', () => {
    const random = seededRandom(11);
    const reached = puzzles.filter((puzzle) => naivePlayerReaches(startOf(puzzle), puzzle.plays, random));
    assert.ok(reached.length > 0 && reached.length <= puzzleCount() / 4, `${reached.length} reached`);
  });

  it('need a transfer in half or more', () => {
    const needing = puzzles.filter((puzzle) => !reachesWithoutTransfers(startOf(puzzle), puzzle.plays));
    assert.ok(needing.length >= puzzleCount() / 2, `${needing.length} need one`);
  });

  it('leave no choice unknown, and each loser stalls before the goal (every 40th puzzle)', () => {
    for (const puzzle of puzzles.filter(({ number }) => number % 40 === 0)) {
      let position = startOf(puzzle);
      const cardsAtGoal = cardsToPlay(position) - puzzle.plays;
      let losers = 0;
      let startsTurn = true;
      for (const move of movesToGoal(puzzle)) {
        for (const choice of startsTurn ? choicesOf(position) : []) {
          const label = `puzzle ${puzzle.number}, ${choice}`;
          const after = replay(position, choice).position;
          const { verdict, reason } = explain(position, choice, { positions: 200_000 });
          assert.notEqual(verdict, 'unknown', label);
          if (verdict === 'winnable') continue;
          losers++;
          assert.notEqual(reason.mostPlays, null, label);
          assert.ok(cardsToPlay(after) - reason.mostPlays > cardsAtGoal, label);
        }
        assert.ok(losers > 0, `puzzle ${puzzle.number} has a loser at its start`);
        position = applyMove(position, move);
        startsTurn = !isTransfer(move);
      }
    }
  });

  it('end on the turn that wins, and the trap (every 40th puzzle)', async () => {
    const session = openSession();
    for (const puzzle of puzzles.filter(({ number }) => number % 40 === 0)) {
      await session.act('puzzle', puzzle.number);
      await session.play(movesToGoal(puzzle));
      const { caption, panels } = session.snapshot();
      const label = `puzzle ${puzzle.number}: ${caption.text}`;
      assert.equal(panels.result.heading, 'Solved!', label);
      assert.ok(
        caption.parts.some((part) => typeof part !== 'string'),
        label,
      );
      assert.match(caption.text, /^[^.]*\bpile [1-8]\b[^.]*\.( [^.]* at once loses\.)?$/, label);
      const about = {
        position: startOf(puzzle),
        shown: startOf(puzzle),
        ahead: firstChoice(puzzle.solution),
      };
      const { text } = session.presenter.state.notice;
      assertTrue(text, about);
      assertShort(text);
    }
  });
});

describe('cli.js puzzle', () => {
  function run(...operands) {
    const { stdout, stderr, status } = spawnSync(process.execPath, ['dist/cli.js', 'puzzle', ...operands], {
      encoding: 'utf8',
    });
    const lines = stdout.split('\n').filter(Boolean);
    return { stderr, status, lines: lines.map((line) => JSON.parse(line)) };
  }

  it('prints a line for each puzzle, whose solution wins from its record', () => {
    const { lines, status } = run('7', String(puzzleCount()));
    assert.equal(status, 0);
    assert.deepEqual(
      lines.map(({ number }) => number),
      [7, puzzleCount()],
    );
    for (const { number, of, record, plays, rating, themes, solution } of lines) {
      const listing = allListings()[number - 1];
      assert.deepEqual(
        [of, plays, rating, themes],
        [puzzleCount(), listing.plays, listing.rating, listing.themes],
      );
      const { position, refused } = replay(readRecord(record).position, solution);
      assert.ok(!refused && isWon(position));
    }
  });

  it('names what is no puzzle’s number, and goes on', () => {
    const { lines, status, stderr } = run('0', '1', 'x', String(puzzleCount() + 1));
    assert.equal(status, 1);
    assert.deepEqual(
      lines.map((line) => 'error' in line),
      [true, false, true, true],
    );
    assert.match(stderr, new RegExp(`from 1 to ${puzzleCount()}, not "x"`));
    assert.match(run().stderr, /Name at least one puzzle/);
  });
});
