import { LAST_GAME_NUMBER } from '../engine/layout';
import { language, t } from './language';

export const gameNumberRule = (): string =>
  t('a game number is a whole number from 1 to {0}', LAST_GAME_NUMBER.toLocaleString(language()));

export const goneWords = (): string => t('that game is no longer among the saves');
