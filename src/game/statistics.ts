import { KINDS, type Kind } from './game';
import type { History, Result } from './results';

export interface Tally {
  kind: Exclude<Kind, 'imported'> | 'all';
  played: number;
  /** With no hint and no undo. */
  won: number;
  wonWithHelp: number;
  streak: number;
  bestStreak: number;
}

/** One tally for each kind of game, then one for all. The game on the table breaks no streak while it is unfinished. */
export function statisticsOf({ results, resetAt }: History, gameOnTable: string): Tally[] {
  // One outcome for each game: its first win, or else its first move.
  const outcomes = new Map<string, Result>();
  for (const result of results.filter(({ event, at }) => event !== 'dealt' && at > resetAt).sort(byTime)) {
    const earlier = outcomes.get(result.game);
    if (!earlier || (earlier.event === 'played' && result.event !== 'played'))
      outcomes.set(result.game, result);
  }
  const inOrder = [...outcomes.values()].sort(byTime);
  return [...KINDS.filter((kind) => kind !== 'imported'), 'all' as const].map((kind) => {
    const tally = { kind, played: 0, won: 0, wonWithHelp: 0, streak: 0, bestStreak: 0 };
    for (const { event, game } of inOrder.filter((outcome) => kind === 'all' || outcome.kind === kind)) {
      tally.played++;
      if (event === 'won') tally.won++;
      if (event === 'helped') tally.wonWithHelp++;
      if (event !== 'played') tally.bestStreak = Math.max(tally.bestStreak, ++tally.streak);
      else if (game !== gameOnTable) tally.streak = 0;
    }
    return tally;
  });
}

const byTime = (one: Result, other: Result): number => one.at - other.at;
