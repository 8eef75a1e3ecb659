import { t } from './language';

export const moveLimitWords = (): string =>
  t('a game holds at most 20,000 moves in all its lines, and this one is full');

export const lineFromElsewhereWords = (): string =>
  t('A line played in another window was added to this game.');
