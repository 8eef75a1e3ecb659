import { t } from '../text/language';
import { asObject } from './story-words';

/** Help's first step. `ideaWords` picks one only where the verdicts prove it. */
export const nudgeWords = {
  /** It asserts nothing. */
  unproved: (): string => t('Look at what each move would cover, and what it would uncover.'),

  // A plain play or the deal wins.
  noTransfer: (): string => t('You need no transfer now.'),
  safeDeal: (): string => t('It is safe to deal now.'),

  // These follow one of those two.
  safePlays: (): string => t('Any card that fits is safe to play.'),
  safeButKings: (): string => t('Kings aside, any card that fits is safe to play.'),
  notEverySeries: (): string => t('Making room for a card can even lose here.'),
  whichCard: (rank: number): string =>
    t('But it matters which {0} you play: look at what lies under each.', asObject({ rank })),
  whichPlay: (): string => t('But not every play wins: look at what each would cover.'),

  // The win begins with a transfer.
  makeRoom: (): string => t('Look for transfers that make room for a card.'),
  whichTransfer: (): string => t('Transfers can make room for a card, but not every way wins.'),
  notTheDeal: (): string => t('Dealing now loses. Look for a transfer first.'),
  notThePlays: (): string => t('Playing a card now loses. Look for a transfer first.'),
};

/** In a level, the same warnings are about its par. */
export const parWords = {
  notEverySeries: (): string => t('Making room for a card can even miss par here.'),
  whichPlay: (): string => t('But not every play keeps to par: look at what each would cover.'),
  whichTransfer: (): string => t('Transfers can make room for a card, but not every way keeps to par.'),
  notTheDeal: (): string => t('Dealing now misses par. Look for a transfer first.'),
  notThePlays: (): string => t('Playing a card now misses par. Look for a transfer first.'),
};
