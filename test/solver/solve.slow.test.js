import assert from 'node:assert/strict';
import { dealSource } from '../../src/engine/deal';
import { replay } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { onlyKingsLeft, positionKey, setUp } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { isWon } from '../../src/engine/status';
import { Endgames } from '../../src/solver/endgames';
import { Features, ROW_COUNT } from '../../src/solver/features';
import { spellOut } from '../../src/solver/spell-out';
import { Network } from '../../src/solver/network';
import { DEAL, Stacks, TALLEST_PILE } from '../../src/solver/piles';
import { problemOf } from '../../src/solver/problem';
import { Proof } from '../../src/solver/proof';
import { solve } from '../../src/solver/solve';
import { Solver } from '../../src/solver/solver';
import { Tables } from '../../src/solver/tables';
import { decodeWeights } from '../../src/solver/weights';
import { encodeWeights } from '../../tools/tune/encode';
import storedWeights from '../../src/solver/weights.json';
import { stepsOf } from '../../src/solver/wins';
import { Learner } from '../../tools/tune/learner';
import { canBeWon } from '../support/exhaustive';
import { examplePosition, randomGame, won } from '../support/games';
import {
  AMPLE,
  kingsPlaced,
  pick,
  plainCards,
  positionsAlong,
  solvedGames,
  strayPositions,
  withPilesShuffled,
} from './positions';

const transfersIn = (moves) => moves.filter(isTransfer).length;

function proofOf(position, limits) {
  const problem = problemOf(position);
  return new Proof(new Tables(problem, limits), problem);
}

/** The same moves with two columns' names exchanged. */
function withColumnsSwapped(moves, one, other) {
  const swapped = { [one]: other, [other]: one };
  return moves.map((move) =>
    move === 'deal' ? move : [...move].map((name) => swapped[name] ?? name).join(''),
  );
}

describe('the solver', () => {
  let games;
  before(() => {
    games = solvedGames(60);
  });

  /** Holds each way of searching to a plain search. Gives the verdict, or nothing if the plain search gave up. */
  function crossCheck(position, solver, label) {
    const canWin = canBeWon(position, 1500);
    if (canWin === undefined) return undefined;
    const { verdict, moves } = solve(position, AMPLE);
    assert.equal(verdict, canWin ? 'winnable' : 'lost', label);
    if (canWin) assert.ok(isWon(replay(position, moves).position), label);
    // The beam usually wins first, so the exhaustive search is also asked alone.
    assert.equal(proofOf(position).run(Infinity), canWin ? 'won' : 'lost', label);
    // This solver's tables hold what it has proved about the game's other positions.
    const search = solver.searchOf(position);
    assert.equal(search.run(solver.clock.end), verdict, label);
    if (canWin)
      assert.ok(isWon(replay(position, solver.winningLine(position, stepsOf(search.win))).position), label);
    return verdict;
  }

  it('agrees with plain exhaustive search on thousands of late positions', () => {
    const seen = { winnable: 0, lost: 0, withKings: 0, withDeal: 0 };
    for (const game of games) {
      const solver = new Solver(game.start, AMPLE);
      for (const [index, position] of strayPositions(game, 60, seededRandom(game.number), 3, 14).entries()) {
        const verdict = crossCheck(position, solver, `game ${game.number}, position ${index}`);
        if (!verdict) continue;
        seen[verdict]++;
        if (kingsPlaced(position) > 0 && !onlyKingsLeft(position)) seen.withKings++;
        if (dealSource(position) !== undefined) seen.withDeal++;
      }
    }
    assert.ok(
      seen.winnable > 1000 && seen.lost > 500 && seen.withKings > 200 && seen.withDeal > 200,
      JSON.stringify(seen),
    );
  });

  it('agrees with it on hundreds of positions where a deal remains and decides the game', () => {
    const seen = { wonOnlyByDealing: 0, lost: 0, fromPile1: 0, fromPile2: 0 };
    for (const { number, start, positions } of games) {
      const random = seededRandom(number);
      const solver = new Solver(start, AMPLE);
      const late = positions.filter((position) => plainCards(position) >= 6 && plainCards(position) <= 11);
      for (let index = 0; index < 20; index++) {
        const shuffled = withPilesShuffled(pick(late, random), random, index % 2);
        const position = { ...shuffled, lastDealUsed: false };
        if (dealSource(position) === undefined) continue;
        const verdict = crossCheck(position, solver, `game ${number}, position ${index}`);
        if (!verdict) continue;
        // The same piles, moved to where no deal reaches them.
        const undealable = { ...position, piles: [[], [], ...position.piles.slice(0, 6)] };
        if (verdict === 'lost') seen.lost++;
        else if (solve(undealable, AMPLE).verdict === 'lost') seen.wonOnlyByDealing++;
        seen[`fromPile${dealSource(position) + 1}`]++;
      }
    }
    assert.ok(
      Object.values(seen).every((count) => count > 100),
      JSON.stringify(seen),
    );
  });

  it('calls no position on a winning line lost', () => {
    const winnable = games.slice(0, 6).flatMap(({ positions }) => positions);
    for (const position of [...positionsAlong(setUp(won.layout), won.moves), ...winnable]) {
      assert.notEqual(proofOf(position, { positions: 1500, classEntries: Infinity }).run(Infinity), 'lost');
    }
    for (const position of games[0].positions) assert.equal(solve(position, AMPLE).verdict, 'winnable');
  });

  it('calls no endgame on a winning line lost, and does prove others so', () => {
    let winnable = 0;
    let lost = 0;
    for (const { number, positions } of games) {
      const random = seededRandom(number);
      // One for the whole game, so that what it remembers is put to the test too.
      const problem = problemOf(positions[0]);
      const endgames = new Endgames(problem);
      const isLost = (position) => endgames.isLost(problem.stacks.pack(position), 0, 1000);
      for (const position of positions.filter((each) => dealSource(each) === undefined)) {
        assert.equal(isLost(position), false, `game ${number}`);
        winnable++;
        if (plainCards(position) > 12) continue;
        const shuffled = withPilesShuffled(position, random);
        if (dealSource(shuffled) !== undefined || !isLost(shuffled)) continue;
        assert.notEqual(canBeWon(shuffled, 3000), true);
        lost++;
      }
    }
    assert.ok(winnable > 1000 && lost > 30, `${winnable} winnable, ${lost} lost`);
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
      for (const [index, move] of moves.entries()) {
        const back = isTransfer(move) ? moves.indexOf(move[1] + move[0], index) : -1;
        if (back < 0) continue;
        const without = moves.filter((_, at) => at !== index && at !== back);
        assert.ok(replay(start, without).refused, `${move} at ${index}`);
      }
    }
  });

  it('gives simple lines with under half the transfers, and none that can be left out', () => {
    let first = 0;
    let simple = 0;
    for (const { number, start, moves: firstLine } of games.slice(0, 30)) {
      const { moves } = solve(start, AMPLE, 'simple');
      assert.ok(isWon(replay(start, moves).position));
      assert.ok(transfersIn(moves) <= transfersIn(firstLine));
      first += transfersIn(firstLine);
      simple += transfersIn(moves);
      for (const [index, move] of moves.entries()) {
        if (!isTransfer(move)) continue;
        const rest = moves.slice(index + 1);
        // Between columns on equal bases, a transfer only exchanges their names.
        for (const ending of [rest, withColumnsSwapped(rest, ...move)])
          assert.ok(
            replay(start, [...moves.slice(0, index), ...ending]).refused,
            `game ${number}, move ${index + 1}`,
          );
      }
    }
    assert.ok(simple < first / 2, `${simple} transfers against ${first}`);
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
    assert.equal(solve(examplePosition('an early king leaves the game stuck', -1), AMPLE).verdict, 'lost');
  });

  it('claims nothing when the proof runs out of memory', () => {
    assert.equal(
      proofOf(games[0].start, { positions: 10, classEntries: Infinity }).run(Infinity),
      'outOfMemory',
    );
  });

  it('goes on rightly once full tables have been cleared', () => {
    let clearings = 0;
    for (const game of games.slice(0, 10)) {
      const problem = problemOf(game.start);
      const tables = new Tables(problem, { positions: 30, classEntries: 60 });
      for (const position of strayPositions(game, 30, seededRandom(game.number), 8, 16)) {
        tables.makeRoom();
        const start = { piles: problem.stacks.pack(position), lengths: problemOf(position).lengths };
        const state = new Proof(tables, start).run(Infinity);
        if (state !== 'outOfMemory') assert.equal(state, proofOf(position).run(Infinity));
      }
      clearings += tables.clearings;
    }
    assert.ok(clearings > 20, `${clearings} clearings`);
  });

  it('gives the same answer each time under a budget of positions', () => {
    const { position } = randomGame(500_006, 0);
    const answer = solve(position, { positions: 20_000 });
    assert.equal(answer.verdict, 'unknown');
    assert.deepEqual(solve(position, { positions: 20_000 }), answer);
  });

  it('holds the tallest pile that three deals can make, and refuses a taller one', () => {
    const pileOf = (size) => Array.from({ length: size }, (_, index) => ({ rank: 1 + (index % 12) }));
    const stacks = new Stacks();
    const piles = stacks.pack({ piles: Array(8).fill(pileOf(12)), lastDealUsed: false });
    for (let deal = 0; deal < 3; deal++) stacks.apply(piles, 0, DEAL);
    assert.equal(stacks.unpack(piles[2], new Int32Array(16), 0), TALLEST_PILE);
    assert.throws(() => stacks.pack({ piles: [pileOf(TALLEST_PILE + 1)] }), /more than 15 cards/);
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
    const network = new Network(weights);
    const learner = new Learner(weights);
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
