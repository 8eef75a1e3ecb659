import type { Attempt } from './attempts';
import type { Finding } from './findings';
import { countOf, type Tally } from './statistics';

const MOST_BATCHES = 10;
const MOST_RATINGS = 60;

/** Games that were begun one after another. */
export interface Batch extends Pick<Tally, 'played' | 'won' | 'wonWithHelp'> {
  /** When its first and its last game were begun. */
  readonly from: number;
  readonly to: number;
}

/**
 * The attempts in a few batches, oldest first. Batches of equal size, unlike weeks, give shares that can be compared
 * however seldom one plays and whatever the clock did. Only the oldest may be smaller.
 */
export function batchesOf(attempts: readonly Attempt[]): Batch[] {
  const size = batchSize(attempts.length);
  const batches: Batch[] = [];
  for (let end = attempts.length; end > 0; end -= size) {
    const batch = attempts.slice(Math.max(0, end - size), end);
    const from = batch[0].firstMove.at;
    const to = batch[batch.length - 1].firstMove.at;
    batches.unshift({ ...countOf(batch), from, to });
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

/** How many of these attempts each kind of mistake lost, most first. An attempt counts for its first mistake. */
export function mistakesIn<Theme extends string>(
  attempts: readonly Attempt[],
  findings: readonly Finding[],
  themes: readonly Theme[],
): { theme: Theme; games: number }[] {
  const themeOfGame = new Map<string, string>();
  for (const finding of findings) {
    if (finding.fact !== 'mistake' || themeOfGame.has(finding.game)) continue;
    themeOfGame.set(finding.game, finding.theme);
  }
  const found = attempts.map(({ games }) => games.map((game) => themeOfGame.get(game)).find(Boolean));
  return themes
    .map((theme) => ({ theme, games: found.filter((each) => each === theme).length }))
    .filter(({ games }) => games > 0)
    .sort((one, other) => other.games - one.games);
}
