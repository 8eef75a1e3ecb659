import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { cardCode, isKing } from '../../src/engine/cards';
import { dealSource } from '../../src/engine/deal';
import { miscountedRanks } from '../../src/engine/layout';
import { applyMove, legalMoves, openingOf, plainPlays, refusalOf, replay } from '../../src/engine/moves';
import { isTransfer } from '../../src/engine/notation';
import { onlyKingsLeft, positionKey, setUp } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { isWon } from '../../src/engine/status';
import { hasDeal, shortGrade } from '../../src/game/short-board';
import draws from '../../src/game/short-draws.json';
import { SHORT_COUNT, readShortNumber, shortSetup } from '../../src/game/short-games';
import { solve } from '../../src/solver/solve';
import { faultOf } from '../../tools/short/briefs';

const NUMBERS = Array.from({ length: SHORT_COUNT }, (_, index) => index + 1);
/** The step shares no factor with three or five, so it meets every grade, with a deal and without. */
const SAMPLE = NUMBERS.filter((number) => number <= 9 || number % 97 === 0);

/* These two players use the engine alone, and none of the tool's searches. */

const plainMoves = (position) => (refusalOf(position, 'deal') ? plainPlays(position) : ['deal']);

function winsWithoutTransfers(position, seen = new Set()) {
  const key = positionKey(position);
  if (seen.has(key)) return false;
  seen.add(key);
  if (onlyKingsLeft(position)) return true;
  return plainMoves(position).some((move) => winsWithoutTransfers(applyMove(position, move), seen));
}

/** The positions after each play or deal that the fewest transfers reach. */
function nearestTurns(position) {
  const seen = new Set([positionKey(position)]);
  const isNew = (each) => !seen.has(positionKey(each)) && seen.add(positionKey(each));
  for (let ring = [position]; ring.length > 0;) {
    const turns = ring.flatMap((each) => plainMoves(each).map((move) => applyMove(each, move)));
    if (turns.length > 0) return turns;
    const transferred = (each) =>
      legalMoves(each)
        .filter(isTransfer)
        .map((move) => applyMove(each, move));
    ring = ring.flatMap(transferred).filter(isNew);
  }
  return [];
}

function winsCarelessly(position, random) {
  if (onlyKingsLeft(position)) return true;
  const turns = nearestTurns(position);
  return turns.length > 0 && winsCarelessly(turns[Math.floor(random() * turns.length)], random);
}

describe('the catalogue of short games', () => {
  it('keeps the board behind each number', () => {
    const hash = createHash('sha256');
    for (const { layout, given } of NUMBERS.slice(0, 3000).map(shortSetup))
      hash.update(`${layout.flat().map(cardCode)} ${given}\n`);
    assert.equal(hash.digest('hex').slice(0, 16), '1fe1bb6a3efb1639');
    assert.ok(SHORT_COUNT >= 3000);
    assert.deepEqual([1, 2, 3, 4, 3000].map(shortGrade), [1, 2, 3, 1, 3]);
  });

  it('holds legal games, all different, with every king and 20 to 32 other cards still to play', () => {
    const keys = NUMBERS.map((number) => {
      const { layout, given } = shortSetup(number);
      const { position, refused } = replay(setUp(layout), given);
      const cards = position.piles.flat();
      assert.equal(refused, undefined);
      assert.deepEqual(miscountedRanks(layout), []);
      assert.equal(cards.filter(isKing).length, 8);
      assert.ok(cards.length - 8 >= 20 && cards.length - 8 <= 32, `game ${number}`);
      assert.equal(dealSource(position) !== undefined, hasDeal(number));
      return positionKey(position);
    });
    assert.equal(new Set(keys).size, SHORT_COUNT);
  });

  it('can be won: the first grade without a transfer, and the others only with one', () => {
    for (const number of SAMPLE) {
      const start = openingOf(shortSetup(number));
      const { position, refused } = replay(start, solve(start, { positions: 20_000 }).moves);
      assert.ok(!refused && isWon(position), `game ${number}`);
      assert.equal(winsWithoutTransfers(start), shortGrade(number) === 1, `game ${number}`);
    }
  });

  it('lets the careless player win most of the first grade, and at most one in twenty of the third', () => {
    const random = seededRandom(27);
    const [first, second, third] = [1, 2, 3].map((grade) => {
      const tries = NUMBERS.filter((number) => number <= 600 && shortGrade(number) === grade);
      return (
        tries.filter((number) => winsCarelessly(openingOf(shortSetup(number)), random)).length / tries.length
      );
    });
    assert.ok(first > 0.5 && second > 0.15 && second < 0.5 && third <= 0.05, `${first} ${second} ${third}`);
  });

  it('is what the tool gives', () => {
    for (const number of SAMPLE)
      assert.equal(faultOf(number, draws[number - 1]), undefined, `game ${number}`);
    for (let draw = 0; draw < Math.min(draws[1], 200); draw++) assert.ok(faultOf(2, draw));
  });

  it('refuses what is no short game, and says which numbers are', () => {
    assert.deepEqual([1, '17', SHORT_COUNT].map(readShortNumber), [1, 17, SHORT_COUNT]);
    for (const wrong of [0, -1, 1.5, SHORT_COUNT + 1, NaN, '', '1e2', '2x', null, [1], '9'.repeat(400)])
      assert.throws(() => readShortNumber(wrong), /a short game’s number is a whole number from 1 to 3,000/);
  });
});
