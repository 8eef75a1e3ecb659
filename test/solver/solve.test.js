import assert from 'node:assert/strict';
import { dealSource } from '../../src/engine/deal';
import { numberedLayout } from '../../src/engine/layout';
import { applyMove, legalMoves, replay } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { holdsOnlyKings, onlyKingsLeft, positionKey, setUp, sinkKings } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { isWon } from '../../src/engine/status';
import { Endgames } from '../../src/solver/endgames';
import { Features, ROW_COUNT } from '../../src/solver/features';
import { spellOut } from '../../src/solver/line';
import { Network } from '../../src/solver/network';
import { problemOf } from '../../src/solver/problem';
import { Proof } from '../../src/solver/proof';
import { solve } from '../../src/solver/solve';
import { Tables } from '../../src/solver/tables';
import { stepsOf } from '../../src/solver/wins';
import { decodeWeights, encodeWeights } from '../../src/solver/weights';
import storedWeights from '../../src/solver/weights.json';
import grades from '../../src/game/grades.json';
import { Learner } from '../../tools/tune/learner';
import { canBeWon } from '../support/exhaustive';
import { examplePosition, randomGame, won } from '../support/games';

/** Only a limit for a broken solver: every search here ends long before it. */
const AMPLE_MS = 60_000;
const positionsAlong = (start, moves) =>
  moves.reduce((list, move) => [...list, applyMove(list.at(-1), move)], [start]);
const plainCards = (position) => position.piles.flat().filter(({ rank }) => rank < 13).length;
const kingsPlaced = (position) => position.columns.filter((column) => column.length === 13).length;

/** The same columns, with the piles' cards thrown onto a few piles: often lost, in ways that play seldom reaches. */
function withPilesShuffled(position, random) {
  const piles = position.piles.map(() => []);
  const spread = 2 + Math.floor(random() * 3);
  // Mostly away from piles 1 and 2, where a deal would loosen them again.
  const first = Math.floor(random() * 5);
  for (const card of position.piles.flat()) {
    const pile = piles[first + Math.floor(random() * spread)];
    pile.splice(Math.floor(random() * (pile.length + 1)), 0, card);
  }
  return {
    ...position,
    piles: piles.map(sinkKings),
    lastDealUsed: holdsOnlyKings(piles[0]) && random() < 0.5,
  };
}

function proofOf(position, limits) {
  const problem = problemOf(position);
  return new Proof(new Tables(problem, limits), problem);
}

function solvedGames(count) {
  return grades.medium.slice(0, count).map((number) => {
    const start = setUp(numberedLayout(number));
    const { moves } = solve(start, AMPLE_MS);
    return { number, start, moves, positions: positionsAlong(start, moves) };
  });
}

describe('the solver', () => {
  let games;
  before(() => (games = solvedGames(60)));

  it('agrees with plain exhaustive search on thousands of late positions', () => {
    const seen = { winnable: 0, lost: 0, withKings: 0, withDeal: 0 };
    const check = (position, label) => {
      const truth = canBeWon(position, 1500);
      if (truth === undefined) return;
      const { verdict, moves } = solve(position, AMPLE_MS);
      assert.equal(verdict, truth ? 'winnable' : 'lost', label);
      if (truth) assert.ok(isWon(replay(position, moves).position), label);
      // The beam usually wins first, so the exhaustive search is also asked alone.
      assert.equal(proofOf(position).run(Infinity), truth ? 'won' : 'lost', label);
      seen[verdict]++;
      seen.withKings += Number(kingsPlaced(position) > 0 && !onlyKingsLeft(position));
      seen.withDeal += Number(!position.lastDealUsed);
    };
    for (const { number, positions } of games) {
      const random = seededRandom(number);
      const late = positions.filter((position) => plainCards(position) > 2 && plainCards(position) <= 14);
      for (let stray = 0; stray < 60; stray++) {
        let position = late[Math.floor(random() * late.length)];
        if (stray % 3) position = withPilesShuffled(position, random);
        for (let step = stray % 4; step > 0 && legalMoves(position).length; step--)
          position = applyMove(
            position,
            legalMoves(position)[Math.floor(random() * legalMoves(position).length)],
          );
        check(position, `game ${number}, stray ${stray}`);
      }
    }
    assert.ok(
      seen.winnable > 1000 && seen.lost > 500 && seen.withKings > 200 && seen.withDeal > 200,
      JSON.stringify(seen),
    );
  });

  it('calls no position on a winning line lost', () => {
    for (const position of [
      ...positionsAlong(setUp(won.layout), won.moves),
      ...games.slice(0, 6).flatMap(({ positions }) => positions),
    ]) {
      assert.notEqual(proofOf(position, { positions: 1500, classEntries: Infinity }).run(Infinity), 'lost');
    }
    for (const position of games[0].positions) assert.equal(solve(position, AMPLE_MS).verdict, 'winnable');
  });

  it('calls no ending on a winning line dead, and does prove others so', () => {
    let [alive, dead] = [0, 0];
    for (const { number, positions } of games) {
      const random = seededRandom(number);
      // One for the whole game, so that what it remembers is put to the test too.
      const problem = problemOf(positions[0]);
      const endings = new Endgames(problem);
      const isDead = (position) => endings.isLost(problem.stacks.pack(position), 0, 1000);
      for (const position of positions.filter((each) => dealSource(each) === undefined)) {
        const shuffled = withPilesShuffled(position, random);
        if (plainCards(position) <= 12 && dealSource(shuffled) === undefined && isDead(shuffled))
          dead += Number((assert.notEqual(canBeWon(shuffled, 3000), true), true));
        assert.equal(isDead(position), false, `game ${number}`);
        alive++;
      }
    }
    assert.ok(alive > 1000 && dead > 30, `${alive} alive, ${dead} dead`);
  });

  it('gives lines that repeat no position and leave the kings to the end', () => {
    for (const { positions } of games) {
      assert.ok(isWon(positions.at(-1)));
      assert.equal(new Set(positions.map(positionKey)).size, positions.length);
      assert.ok(positions.every((position) => kingsPlaced(position) === 0 || onlyKingsLeft(position)));
    }
  });

  it('gives lines with no transfer that a later one simply takes back', () => {
    for (const { start, moves } of games.slice(0, 20)) {
      moves.forEach((move, index) => {
        const back = isTransfer(move) ? moves.indexOf(move[1] + move[0], index) : -1;
        if (back > 0)
          assert.ok(
            replay(
              start,
              moves.filter((_, at) => at !== index && at !== back),
            ).refused,
            `${move} at ${index}`,
          );
      });
    }
  });

  it('spells out the exhaustive search’s own wins', () => {
    for (const { positions } of games.slice(0, 20)) {
      const position = positions.find((each) => plainCards(each) === 22);
      const problem = problemOf(position);
      const proof = new Proof(new Tables(problem), problem);
      assert.equal(proof.run(Infinity), 'won');
      const { position: end, refused } = replay(position, spellOut(problem, stepsOf(proof.win)));
      assert.ok(!refused && onlyKingsLeft(end));
    }
  });

  it('sees that an early king has lost the game', () => {
    assert.equal(solve(examplePosition('an early king leaves the game stuck', -1), AMPLE_MS).verdict, 'lost');
  });

  it('claims nothing when the proof runs out of memory', () => {
    assert.equal(
      proofOf(games[0].start, { positions: 10, classEntries: Infinity }).run(Infinity),
      'outOfMemory',
    );
  });

  it('answers unknown, with a legal guess, when it has no time', () => {
    const { verdict, moves } = solve(games[0].start, 0);
    assert.equal(verdict, 'unknown');
    assert.equal(replay(games[0].start, moves).refused, undefined);
  });
});

describe('the evaluation', () => {
  it('is the same packed as in the tuner’s plain arithmetic, and stays within its tables', () => {
    const weights = decodeWeights(storedWeights);
    const [network, learner] = [new Network(weights), new Learner(weights)];
    for (let number = 1; number <= 300; number++) {
      const problem = problemOf(randomGame(number, number % 100).position);
      const features = new Features(problem);
      features.setPiles(problem.piles, 0);
      features.orderCards();
      features.describe(problem.lengths);
      assert.ok(
        features.groupEnds.at(-1) <= features.rows.length &&
          features.rows.every((row) => row >= 0 && row < ROW_COUNT),
      );
      assert.ok(Math.abs(network.evaluate(features) - learner.forward(features)) < 1e-6, `game ${number}`);
    }
  });

  it('stores its weights without loss', () =>
    assert.deepEqual(encodeWeights(decodeWeights(storedWeights)), storedWeights));
});
