// What each column has lent. A position does not say, so it is worked out from the line that led to it.
import { rankInColumn } from './cards';
import type { Cards, Position } from './position';

/**
 * For each column, the length that is its own. It is owed the places that it lacks of that length.
 * Any cards beyond it are borrowed, so passing them on or giving them back is no new loan.
 */
type Claims = readonly number[];

export interface Loans {
  /** For each column, how many of its next needs it has lent. */
  readonly owed: readonly number[];
  /** The ids of the cards with which the last step paid loans back. */
  readonly repaid: readonly number[];
}

const ranksOwed = (column: Cards, claim: number): number[] =>
  Array.from({ length: Math.max(0, claim - column.length) }, (_, ahead) =>
    rankInColumn(column[0].rank, column.length + 1 + ahead),
  );

/** A play makes a column's cards its own. So does a borrowed card's loan, once another card has paid it. */
function claimsAfter(claims: Claims, before: Position, { columns }: Position): Claims {
  const played = columns.map((column, index) => {
    if (column === before.columns[index]) return claims[index];
    const length = column.findLastIndex((card) => !before.columns.some((other) => other.includes(card))) + 1;
    return Math.max(claims[index], length);
  });
  const owed = columns.flatMap((column, index) => ranksOwed(column, played[index]));
  return columns.map((column, index) => {
    let claim = played[index];
    while (claim < column.length && !owed.includes(column[claim].rank)) claim++;
    return claim;
  });
}

/** By a line's start, and then by its positions, so that a move costs one step however long the line is. */
const known = new WeakMap<Position, WeakMap<Position, Claims>>();

function claimsAt(past: readonly Position[], index: number): Claims {
  const [start] = past;
  if (!known.has(start)) known.set(start, new WeakMap([[start, start.columns.map(({ length }) => length)]]));
  const claims = known.get(start)!;
  let from = index;
  while (!claims.has(past[from])) from--;
  for (; from < index; from++)
    claims.set(past[from + 1], claimsAfter(claims.get(past[from])!, past[from], past[from + 1]));
  return claims.get(past[index])!;
}

/** `past` holds a line's positions, from its start to the one in question. */
export function loansOf(past: readonly Position[]): Loans {
  const last = past.length - 1;
  const previous = Math.max(0, last - 1);
  const [claims, claimsBefore] = [claimsAt(past, last), claimsAt(past, previous)];
  const { columns } = past[last];
  return {
    owed: columns.map(({ length }, index) => Math.max(0, claims[index] - length)),
    repaid: columns.flatMap((column, index) =>
      column.slice(past[previous].columns[index].length, claimsBefore[index]).map(({ id }) => id),
    ),
  };
}
