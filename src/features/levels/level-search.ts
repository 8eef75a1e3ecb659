// A level has few positions, so one walk with the engine's own moves finds them all, and every answer is exact.
import { applyMove, applyStep, legalMoves } from '../../engine/moves';
import { isTransfer, type Move } from '../../engine/notation';
import { positionKey, type Position } from '../../engine/position';
import { choicesOf, firstChoice } from '../../proofs/choices';
import type { JudgedChoice } from '../../proofs/proved';

interface Spot {
  readonly position: Position;
  readonly exits: Link[];
  readonly entries: Link[];
  transfersLeft: number;
}

interface Link {
  readonly from: Spot;
  readonly move: Move;
  readonly to: Spot;
}

const costOf = ({ move }: Link): number => Number(isTransfer(move));
const cardsLeft = ({ position }: Spot): number => position.piles.reduce((sum, pile) => sum + pile.length, 0);

/** Every position that can follow the start, by its key. */
function explore(start: Position): Map<string, Spot> {
  const spots = new Map<string, Spot>();
  function spotAt(position: Position): Spot {
    const key = positionKey(position);
    if (!spots.has(key)) spots.set(key, { position, exits: [], entries: [], transfersLeft: Infinity });
    return spots.get(key)!;
  }
  spotAt(start);
  // A map's loop also visits what is added on the way.
  for (const from of spots.values()) {
    for (const move of legalMoves(from.position)) {
      const link = { from, move, to: spotAt(applyMove(from.position, move)) };
      from.exits.push(link);
      link.to.entries.push(link);
    }
  }
  countTransfersLeft([...spots.values()]);
  return spots;
}

/** Works back from the solved positions. A spot is visited again whenever its count falls. */
function countTransfersLeft(spots: readonly Spot[]): void {
  const queue = spots.filter((spot) => cardsLeft(spot) === 0);
  for (const solved of queue) solved.transfersLeft = 0;
  for (const spot of queue) {
    for (const link of spot.entries) {
      const transfers = spot.transfersLeft + costOf(link);
      if (transfers >= link.from.transfersLeft) continue;
      link.from.transfersLeft = transfers;
      queue.push(link.from);
    }
  }
}

/** The last walk. It answers for the rest of that level, until an undo goes back past its start. */
let explored: { deals?: boolean; spots: Map<string, Spot> } = { spots: new Map() };

function spotOf(position: Position): Spot {
  const key = positionKey(position);
  const deals = position.small?.deals;
  if (explored.deals !== deals || !explored.spots.has(key)) explored = { deals, spots: explore(position) };
  return explored.spots.get(key)!;
}

/** A shortest route to each spot that the allowed links reach, nearest first. */
function routesFrom(start: Spot, isAllowed: (link: Link) => boolean): Map<Spot, Move[]> {
  const routes = new Map<Spot, Move[]>([[start, []]]);
  for (const [spot, route] of routes) {
    for (const link of spot.exits)
      if (!routes.has(link.to) && isAllowed(link)) routes.set(link.to, [...route, link.move]);
  }
  return routes;
}

const isBest = (link: Link): boolean => link.to.transfersLeft + costOf(link) === link.from.transfersLeft;

/** The nearest play or deal on a best line, with the transfers before it. So no transfer is made before it is needed. */
function bestTurn(start: Spot): { moves: Move[]; end: Spot } {
  const routes = [...routesFrom(start, (link) => isBest(link) && isTransfer(link.move))];
  const turns = routes.flatMap(([spot, route]) =>
    spot.exits
      .filter((link) => isBest(link) && !isTransfer(link.move))
      .map(({ move, to }) => ({ moves: [...route, move], end: to })),
  );
  return turns[0];
}

/** The fewest transfers that solve the level from here, or Infinity if it is lost. */
export const transfersLeft = (position: Position): number => spotOf(position).transfersLeft;

export const isSolvable = (position: Position): boolean => transfersLeft(position) < Infinity;

/** Whether some moves from here lose the level. */
export const canBeLost = (position: Position): boolean =>
  [...routesFrom(spotOf(position), () => true).keys()].some((spot) => spot.transfersLeft === Infinity);

/** A solution with the fewest transfers, or nothing if the position is lost. */
export function bestLine(position: Position): Move[] | undefined {
  if (!isSolvable(position)) return undefined;
  const line: Move[] = [];
  let spot = spotOf(position);
  while (cardsLeft(spot) > 0) {
    const { moves, end } = bestTurn(spot);
    line.push(...moves);
    spot = end;
  }
  return line;
}

/**
 * Judges each of the turn's choices. One that leaves no solution within the transfers allowed counts as lost. If none
 * of them wins and another way does, that way is added.
 */
export function judgedChoicesAt(position: Position, allowed = Infinity): JudgedChoice[] {
  // This comes first, so that one walk covers every choice.
  const best = bestLine(position);
  const judged = choicesOf(position).map((moves): JudgedChoice => {
    const line = bestLine(applyStep(position, moves));
    const wins = line && [...moves, ...line].filter(isTransfer).length <= allowed;
    return wins ? { moves, verdict: 'winnable', line } : { moves, verdict: 'lost' };
  });
  if (!best?.length || judged.some(({ line }) => line)) return judged;
  const moves = firstChoice(best);
  return [...judged, { moves, verdict: 'winnable', line: best.slice(moves.length) }];
}

/** The shortest of the lines that play the most cards. */
export function furthestLine(position: Position): Move[] {
  const routes = [...routesFrom(spotOf(position), () => true)];
  const [, route] = routes.reduce((best, next) => (cardsLeft(next[0]) < cardsLeft(best[0]) ? next : best));
  return route;
}
