import type { Outlook } from '../analysis/analysis';
import { t } from '../text/language';

export function outlookWords(outlook: Outlook): string {
  const words = {
    yes: t('Yes, this game can still be won.'),
    noLonger: t('This game can no longer be won.'),
    never: t('This deal never could be won.'),
    lost: t('This game cannot be won from here.'),
    unknown: t('Not known: the search found neither a win nor a proof that there is none.'),
  };
  return words[outlook];
}
