import type { Lack, Restored } from '../game/game-store';
import { inert, listOf, plural, t } from '../text/language';

export type BackupRefusal =
  'empty' | 'notBackup' | 'cut' | 'damaged' | 'reordered' | 'newer' | 'tooLarge' | 'tooMuchKept';

export function backupRefusalWords(refusal: BackupRefusal, limitInMb: number): string {
  switch (refusal) {
    case 'empty':
      return t('the file is empty, so it is not a backup');
    case 'notBackup':
      return t('the file is not a backup made by Count');
    case 'cut':
      return t('the backup is cut short or damaged');
    case 'damaged':
      return t('the backup is damaged: it has changed since it was made');
    case 'reordered':
      return t(
        'its keys have been put in another order, so it cannot be checked; use the file as Count wrote it',
      );
    case 'tooMuchKept':
      return t('your saves come to more than the {0} MB that a backup holds', limitInMb);
    case 'newer':
      return t('the backup was made by a newer version of Count; update the extension to restore it');
    case 'tooLarge':
      return t('the file is too large: a backup holds at most {0} MB', limitInMb);
  }
}

function restoredWords({ games, progress }: Restored): string {
  const parts = [];
  if (games > 0) parts.push(plural(games, t('# game restored|# games restored')));
  if (progress) parts.push(t('progress merged'));
  if (parts.length === 0) return t('Everything in this backup was already here.');
  return t('Done: {0}.', listOf(parts));
}

function lackingWords(file: string, lacks: readonly Lack[]): string {
  const damaged = lacks.filter(({ why }) => why === 'damaged').length;
  const newer = lacks.length - damaged;
  const parts = [];
  if (damaged > 0) parts.push(plural(damaged, t('# damaged file|# damaged files')));
  if (newer > 0) parts.push(plural(newer, t('# file from a newer Count|# files from a newer Count')));
  return t('Backed up to {0}, but it lacks {1}.', inert(file), listOf(parts));
}

export const backupWords = {
  backUpTitle: (): string => t('Back Up Games and Progress'),
  backUpButton: (): string => t('Back Up'),
  restoreTitle: (): string => t('Restore from a Backup'),
  restoreButton: (): string => t('Restore'),
  fileType: (): string => t('Count backup'),
  backingUp: (): string => t('Backing up…'),
  restoring: (): string => t('Restoring…'),
  backedUp: (file: string): string =>
    t('Backed up to {0}. Keep it: uninstalling Count deletes its games.', inert(file)),
  lacking: lackingWords,
  restored: restoredWords,
  notBackedUp: (cause: string): string => t('No backup was made: {0}.', cause),
  notRestored: (cause: string): string => t('The backup was not restored: {0}.', cause),
  needsPath: (): string => t('give the full path of a file'),
  noSuchFile: (file: string): string => t('there is no file {0}', inert(file)),
  isFolder: (file: string): string => t('{0} is a folder, not a file', inert(file)),
};
