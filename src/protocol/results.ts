import type { Tally } from '../game/statistics';

export const RESULT_ACTIONS = [
  'newGame',
  'chooseGame',
  'dailyGame',
  'recentGames',
  'calendar',
  'shareResult',
  'statistics',
  'resetStatistics',
] as const;

export interface ResultPanels {
  readonly result?: never;
}

export type ResultSheet = { readonly name: 'statistics'; readonly tallies: readonly Tally[] };
