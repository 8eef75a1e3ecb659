// The folded games that stay listed, so that a streak can be worked out again when there is news of its time.
import { counts, isCleared, type ListedGame, type Mark } from './ledger';
import { stretchOf } from './marks';

/** A tail goes back so many unfinished games: the last may still be open, and others be won at once on two machines. */
const ENDS_IN_A_TAIL = 4;

/** Of games that count and follow one another, those that a streak can reach, whatever other machines come to say. */
export function tailOf(games: readonly ListedGame[]): ListedGame[] {
  const ends = games.filter((game) => game.fate === 'unfinished' && counts(game) && !game.again);
  return games.slice(Math.max(0, games.indexOf(ends[ends.length - ENDS_IN_A_TAIL])));
}

/** A lane has a tail at its end, and one before each stretch that is cleared. */
export function tailsOf(marks: readonly Mark[], games: readonly ListedGame[]): ListedGame[] {
  const orders = new Set(marks.map(({ through }) => through));
  const byOrder = new Map(games.filter(({ order }) => orders.has(order)).map((game) => [game.order, game]));
  const rows: ListedGame[][] = [[]];
  for (const [at, mark] of marks.entries()) {
    const game = stretchOf(marks, at)[0] === 1 && byOrder.get(mark.through);
    if (isCleared(mark)) rows.push([]);
    else if (game) rows[rows.length - 1].push(game);
    else rows[rows.length - 1] = [];
  }
  return rows.flatMap(tailOf);
}
