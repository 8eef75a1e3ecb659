/** What makes a puzzle hard. See docs/puzzles.md. */
export interface Measures {
  /** The turns of the solution at which a tempting choice loses that has not tempted before. */
  readonly traps: number;
  /** The most plays that such a choice allows, itself included: how far ahead the player must see. */
  readonly lookAhead: number;
  /** The most transfers in one turn of the solution. */
  readonly longestSeries: number;
  /** The transfers in the whole solution. */
  readonly transfers: number;
  /** The deals in it, whose landings must be foreseen. */
  readonly deals: number;
  /** The positions between the start and the goal, those that differ only by transfers counting as one. */
  readonly size: number;
}

const BASE_RATING = 250;

export function ratingOf(measures: Measures): number {
  const points = [
    110 * measures.traps,
    45 * measures.lookAhead,
    100 * measures.longestSeries,
    50 * measures.transfers,
    120 * measures.deals,
    55 * Math.log2(measures.size),
  ];
  const rating = points.reduce((sum, each) => sum + each, BASE_RATING);
  return 10 * Math.round(rating / 10);
}
