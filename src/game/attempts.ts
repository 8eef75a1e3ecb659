import type { Result } from './results';

export type { Standing } from './results';

export const dailyAttempts = (results: readonly Result[]): { date?: string; win: boolean }[] =>
  results.map(({ date, event }) => ({ date, win: event === 'won' || event === 'helped' }));
