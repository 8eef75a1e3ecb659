import { inert, messageOf, plural, t } from '../text/language';

/** What the player should be told about. */
export type Trouble =
  | { kind: 'damaged' | 'newer'; file: string; holds: 'game' | 'progress' }
  /** A file could not be read just now. It is left alone and tried again. */
  | { kind: 'unreadable'; error: unknown }
  /** Sound saves that had been set aside as damaged are back. */
  | { kind: 'recovered'; games: number }
  | { kind: 'notSaving'; error: unknown }
  | { kind: 'savingAgain' }
  /** Only worth a line in the log. */
  | { kind: 'untidy'; error: unknown };

export type ReportTrouble = (trouble: Trouble) => void;

export const fileInUseWords = (file: string): string =>
  t('another window is still working on {0}; try again in a minute', file);

export const causeWords = (error: unknown): string => inert(messageOf(error)).replace(/\.$/, '');

export const unlistedWords = (folder: string): string => t('the folder {0} cannot be listed', folder);

export const notReadWords = (error: unknown): string =>
  t('your saves cannot be read just now: {0}', causeWords(error));

export function troubleWords(trouble: Exclude<Trouble, { kind: 'savingAgain' | 'untidy' }>): string {
  switch (trouble.kind) {
    case 'damaged':
      return trouble.holds === 'game'
        ? t(
            'A saved game was damaged, so Count went back to the last good save. The damaged file is kept: {0}',
            trouble.file,
          )
        : t(
            'A file of your progress was damaged, so Count goes on without it. The file is kept: {0}',
            trouble.file,
          );
    case 'newer':
      return t(
        'A game was saved by a newer version of Count, and has been left untouched. Update the extension to open it.',
      );
    case 'unreadable':
      return t(
        'Some saves cannot be read just now. They are left as they are, and Count will try again. The cause: {0}.',
        causeWords(trouble.error),
      );
    case 'recovered':
      return plural(
        trouble.games,
        t(
          'Count brought back # game that had wrongly been set aside as damaged.|Count brought back # games that had wrongly been set aside as damaged.',
        ),
      );
    case 'notSaving':
      return t(
        'Your game is not being saved: {0}. Play goes on, and Count will save it as soon as it can.',
        causeWords(trouble.error),
      );
  }
}

export const diskWords = {
  local: (): string => t('On this computer'),
  remote: (): string => t('On the remote'),
};
