import { language, t } from '../text/language';
import type { GameSetup, Kind } from './game';

export const productName = (): string => t('Count');

export function kindWords(kind: Kind | 'all'): string {
  const words = {
    easy: t('easy'),
    medium: t('medium'),
    hard: t('hard'),
    daily: t('daily'),
    shuffle: t('shuffle'),
    imported: t('imported'),
    short: t('short'),
    all: t('all games'),
  };
  return words[kind];
}

export function gameTitle({ kind, number, date }: Pick<GameSetup, 'kind' | 'number' | 'date'>): string {
  if (date) return t('Daily game {0}', date);
  if (kind === 'short') return t('Short game {0}', number!);
  return number === undefined ? t('Imported game') : `${t('Game {0}', number)} · ${kindWords(kind)}`;
}

/** "Medium game": short enough for a side bar's header. A daily game names its date unless that is today. */
export function shortTitle({ kind, date }: Pick<GameSetup, 'kind' | 'date'>, today: string): string {
  if (date && date !== today) return t('Daily game {0}', date);
  const titles = {
    easy: t('Easy game'),
    medium: t('Medium game'),
    hard: t('Hard game'),
    daily: t('Daily game'),
    shuffle: t('Shuffled game'),
    short: t('Short game'),
    imported: t('Imported game'),
  };
  return titles[kind];
}

export const shortNumberRule = (count: number): string =>
  t('a short game’s number is a whole number from 1 to {0}', count.toLocaleString(language()));

/** Why something cannot be done. Each is part of a sentence. */
export const refusals = {
  cardHasMoved: (): string => t('that card has already moved'),
  slip: (count: number, reason: string): string => t('slip {0}: {1}', count, reason),
  nothingToUndo: (): string => t('there is nothing to undo'),
  nothingToRedo: (): string => t('there is nothing to redo'),
  alreadyAtStart: (): string => t('the game is already at its start'),
  nothingToTakeBack: (): string => t('there is nothing to take back; Recent Games… has the earlier games'),
  alreadyWon: (): string => t('the game is already won'),
  notAMove: (quotation: string): string => `${quotation}: ${t('that is not a move such as 3b, bf or deal')}`,
  notHere: (): string => t('that is for your own game; go back to it first'),
  tableHasChanged: (): string => t('that was meant for other cards, so nothing has moved'),
  moveLimit: (): string => t('a game holds at most 20,000 moves in all its lines, and this one is full'),
};
