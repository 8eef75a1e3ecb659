import { counts, placeOf, type CountedGame } from './ledger';
import type { Achieved } from './progress';
import type { Counts } from './tallies';

const MOST_BATCHES = 10;
const MOST_RATINGS = 60;

/** Games that were begun one after another. */
export interface Batch extends Counts {
  /** When its first and its last game were begun. */
  readonly from: number;
  readonly to: number;
}

/**
 * The games in a few batches, oldest first. Batches of equal size, unlike weeks, give shares that can be compared
 * however seldom one plays and whatever the clock did. Only the oldest may be smaller.
 */
export function batchesOf(games: readonly CountedGame[]): Batch[] {
  const size = batchSize(games.length);
  const batches: Batch[] = [];
  for (let end = games.length; end > 0; end -= size) {
    const batch = games.slice(Math.max(0, end - size), end);
    const [won, wonWithHelp] = ['won', 'helped'].map(
      (each) => batch.filter(({ fate }) => fate === each).length,
    );
    // An order is the time, unless a clock has been ahead.
    const [from, to] = [batch[0], batch[batch.length - 1]].map((game) => Math.min(placeOf(game), Date.now()));
    batches.unshift({ played: batch.length, won, wonWithHelp, from, to });
  }
  return batches;
}

/** The least of 1, 2, 5, 10, 20, 50… that makes few enough batches. */
function batchSize(games: number): number {
  for (let power = 1; ; power *= 10) {
    const size = [power, 2 * power, 5 * power].find((each) => each * MOST_BATCHES >= games);
    if (size) return size;
  }
}

/** As many evenly spread points as a small chart can show, with the first and the last. */
export function thinned<T>(points: readonly T[]): T[] {
  if (points.length <= MOST_RATINGS) return [...points];
  const gap = (points.length - 1) / (MOST_RATINGS - 1);
  return Array.from({ length: MOST_RATINGS }, (_, index) => points[Math.round(index * gap)]);
}

/** How many of the games that count each kind of mistake lost, most first. A game counts for its first mistake. */
export function mistakesIn<Theme extends string>(
  { totals, saved, findings }: Achieved,
  themes: readonly Theme[],
): { theme: Theme; games: number }[] {
  const themeOf = new Map<CountedGame, string>();
  for (const { value, order } of findings) {
    if (value.fact !== 'mistake') continue;
    const game = totals.games.get(saved.keys.get(value.game) ?? '');
    // A game that began anew after a reset leaves its earlier mistakes behind.
    if (counts(game) && order > game.again && !themeOf.has(game)) themeOf.set(game, value.theme);
  }
  const found = [...themeOf.values()];
  return themes
    .map((theme) => ({ theme, games: found.filter((each) => each === theme).length }))
    .filter(({ games }) => games > 0)
    .sort((one, other) => other.games - one.games);
}
