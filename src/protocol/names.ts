import type { Kind } from '../game/game';
import { t } from '../text/language';
import type { Action } from './to-host';

export const kindWords = (kind: Kind | 'all'): string =>
  ({
    easy: t('easy'),
    medium: t('medium'),
    hard: t('hard'),
    daily: t('daily'),
    shuffle: t('shuffle'),
    imported: t('imported'),
    all: t('all games'),
  })[kind];

export const actionWords = (action: Action): string =>
  ({
    undo: t('Undo'),
    redo: t('Redo'),
    hint: t('Hint'),
    restart: t('Restart'),
    newGame: t('New Game'),
    chooseGame: t('Choose a Game…'),
    takeBack: t('Take It Back'),
    canIWin: t('Can I Still Win?'),
    backToWinnable: t('Back to Where I Could Win'),
    showMe: t('Show Me'),
    stop: t('Stop'),
    kingsHome: t('Send the Kings Home'),
    statistics: t('Statistics'),
    resetStatistics: t('Reset Statistics'),
  })[action];
