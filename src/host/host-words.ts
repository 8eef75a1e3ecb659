import { t } from '../text/language';

export const doNotShowAgainWords = (): string => t('Do not show again');

/** The list of More…. */
export const moreWords = {
  placeholder: (): string => t('What would you like to do?'),
  play: (): string => t('Something to play'),
  thisGame: (): string => t('This game'),
  lookBack: (): string => t('Look back'),
  records: (): string => t('Records and backups'),
  about: (): string => t('Rules and settings'),
};

/** The board's line about the player's work. */
export const workWords = {
  command: (): string => t('Terminal command'),
  ended(name: string, exitCode: number | undefined): string {
    if (exitCode === undefined) return t('Ended: {0}', name);
    return exitCode === 0 ? t('Done: {0}', name) : t('Failed: {0}', name);
  },
};
