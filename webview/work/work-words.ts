import { t } from '../../src/text/language';

/** The manifest's key for `countPatience.toggle`. */
const toggleKey = (): string => (navigator.userAgent.includes('Macintosh') ? '⇧⌘8' : 'Ctrl+Shift+8');

export const workWords = {
  goToIt: (): string => t('Go to it. {0} takes you back to your cursor.', toggleKey()),
  key: (): string => t('{0} opens Count, and takes you back.', toggleKey()),
};
