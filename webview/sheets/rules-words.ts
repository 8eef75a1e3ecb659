import { t } from '../../src/text/language';

/** How to Play, and the table of sequences. */
export const rulesWords = {
  goal: (): string => t('Move every card from the piles to the columns. Suits never matter.'),
  countHeading: (): string => t('Columns count in steps'),
  count: (): string =>
    t(
      'A column’s first card is its step. Add the step to get the next card, and take away 13 if the sum is over 13. An ace is 1, a jack 11, a queen 12 and a king 13.',
    ),
  countPicture: (): string => t('A column on a 5 grows: 5, 10, 2, 7.'),
  traditionHeading: (): string => t('Where tradition is silent'),
  tradition: (): string =>
    t(
      'These are our readings. You may look into the piles. A transfer moves one card, even a king. Neither a transfer nor a playable king holds up a deal. Every deal starts at the source’s neighbour, and empty piles get a card. A deal whose pile has run out lapses.',
    ),
  strategyHeading: (): string => t('How to Win More'),
  strategy: (): string =>
    t(
      'Each piece of advice won more games when it was tried on a modelled player. The largest gain comes first.',
    ),
  sequences: (): string => t('Each row is a whole column, from its base to its king.'),
};

/** Only what `npm run strategy` shows to gain, the largest gain first. */
export const strategyWords = (): { advice: string; reason: string }[] => [
  {
    advice: t('Look at transfers before you play.'),
    reason: t(
      'A transfer can be moved back, and a play cannot. Do not wait until you are stalled: at each turn, see what one or two transfers would free.',
    ),
  },
  {
    advice: t('Play from the tall piles.'),
    reason: t(
      'An empty pile offers nothing. Keep the piles level, and you have more cards to choose from at the end.',
    ),
  },
  {
    advice: t('Leave piles 1 and 2 to the deals.'),
    reason: t('A deal can take them apart however they lie, while piles 3 to 8 must be played in order.'),
  },
  {
    advice: t('Dig for the cards that are needed soon.'),
    reason: t('Find the columns’ next needs in the piles, and play the cards that lie on them.'),
  },
  {
    advice: t('Finished columns are reserves.'),
    reason: t('A column that lacks only its king can lend its last card, and then the one before.'),
  },
  {
    advice: t('Feed the lagging column.'),
    reason: t('When a card fits two columns, prefer the shorter. This gains only a little.'),
  },
  {
    advice: t('Look at what a deal will bury.'),
    reason: t('You can see where each card will land, so choose the moment. This too gains only a little.'),
  },
];

/** The rules that follow the counting, each under its term. */
export const termWords = (): { term: string; meaning: string }[] => [
  {
    term: t('Play'),
    meaning: t(
      'The dashed box under a column shows what it needs. A pile’s top card can go to any column that needs it. Click the card, or drag it. A dot marks the card that moved last.',
    ),
  },
  {
    term: t('Transfer'),
    meaning: t(
      'A column’s last card can move to another column that needs it, unless it is the first. Click the card, then the column. Even a full column can lend a card. Its place is striped until any card of that rank pays it back.',
    ),
  },
  {
    term: t('Levels and par'),
    meaning: t(
      'A level is a small board with no kings. Empty its piles for a tick. Par is the fewest transfers that can do it, and earns a star. Undo and Restart are free.',
    ),
  },
  {
    term: t('Deal'),
    meaning: t(
      'When no card but a king can be played, you may deal: cards go from pile 1, one onto each pile to its right. When pile 1 is used up, pile 2 gives one last deal.',
    ),
  },
  {
    term: t('The full game'),
    meaning: t(
      'Eight columns each end on a king. Kings slide under their piles, and go home last. ⇄2 on a card means that two transfers free it: click to see them, and again to play them.',
    ),
  },
];
