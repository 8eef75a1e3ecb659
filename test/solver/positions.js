// Seeded positions late in a game, small enough for a plain search to decide.
import assert from 'node:assert/strict';
import { numberedLayout } from '../../src/engine/layout';
import { applyMove, legalMoves, replay } from '../../src/engine/moves';
import { holdsOnlyKings, setUp, sinkKings } from '../../src/engine/position';
import { isWon } from '../../src/engine/status';
import { solve } from '../../src/solver/solve';

/** Only a limit for a broken solver: every search here ends long before it. */
export const AMPLE = { positions: 10_000_000 };

/** Games that can be won, though not by every line. */
const GAMES = [
  1, 5, 16, 18, 21, 24, 29, 31, 33, 39, 42, 63, 68, 72, 94, 96, 97, 99, 102, 105, 109, 116, 123, 134, 141,
  142, 144, 154, 155, 159, 161, 175, 181, 194, 196, 197, 214, 221, 226, 227, 236, 239, 247, 255, 262, 263,
  264, 271, 277, 278, 285, 302, 308, 310, 321, 323, 326, 334, 340, 347,
];

export const plainCards = (position) => position.piles.flat().filter(({ rank }) => rank < 13).length;
export const kingsPlaced = (position) => position.columns.filter((column) => column.length === 13).length;
export const pick = (list, random) => list[Math.floor(random() * list.length)];

export function positionsAlong(start, moves) {
  const positions = [start];
  for (const move of moves) positions.push(applyMove(positions.at(-1), move));
  return positions;
}

export function assertWins(position, line) {
  const { position: end, refused } = replay(position, line);
  assert.ok(!refused && isWon(end));
}

export function solvedGames(count) {
  return GAMES.slice(0, count).map((number) => {
    const start = setUp(numberedLayout(number));
    const { moves } = solve(start, AMPLE);
    return { number, start, moves, positions: positionsAlong(start, moves) };
  });
}

/**
 * The same columns, with the piles' cards thrown onto a few neighbouring piles from `firstPile` on: often lost,
 * in ways that play seldom reaches. From pile 1 or 2, a deal is usually left.
 */
export function withPilesShuffled(position, random, firstPile = Math.floor(random() * 5)) {
  const piles = position.piles.map(() => []);
  const spread = 2 + Math.floor(random() * 3);
  for (const card of position.piles.flat()) {
    const pile = piles[firstPile + Math.floor(random() * spread)];
    pile.splice(Math.floor(random() * (pile.length + 1)), 0, card);
  }
  const lastDealUsed = holdsOnlyKings(piles[0]) && random() < 0.5;
  return { ...position, piles: piles.map(sinkKings), lastDealUsed };
}

/** After up to this many random legal moves, early kings among them. */
export function afterRandomMoves(start, count, random) {
  let position = start;
  for (let made = 0; made < count && legalMoves(position).length; made++)
    position = applyMove(position, pick(legalMoves(position), random));
  return position;
}

/** Positions with from `fewest` to `most` cards left, kings aside, near the winning line of a solved game. */
export function strayPositions({ positions }, count, random, fewest, most) {
  const late = positions.filter((position) => plainCards(position) >= fewest && plainCards(position) <= most);
  return Array.from({ length: count }, (_, index) => {
    const position = pick(late, random);
    return afterRandomMoves(index % 3 ? withPilesShuffled(position, random) : position, index % 4, random);
  });
}
