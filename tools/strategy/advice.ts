import type { Habits } from '../grade/habits';

/** A piece of advice, as the habits of a player who ignores it and of one who follows it. All other habits are the usual ones. */
export interface Advice {
  readonly name: string;
  readonly ignoring: Partial<Habits>;
  readonly following: Partial<Habits>;
}

/** The weights were chosen on games 1,000,001 to 1,000,600. */
export const ADVICE: readonly Advice[] = [
  { name: 'Look at transfers before you play', ignoring: { transfersSeen: 0 }, following: {} },
  { name: 'Play from the tall piles', ignoring: { tallPile: 0 }, following: {} },
  { name: 'Leave piles 1 and 2 to the deals', ignoring: { dealInHand: 0, dealable: 1 }, following: {} },
  { name: 'Dig for the cards that are needed soon', ignoring: { buried: 0 }, following: {} },
  { name: 'Finished columns are reserves', ignoring: { borrows: false }, following: {} },
  { name: 'Feed the lagging column', ignoring: { longColumn: 0 }, following: { longColumn: 0.3 } },
  { name: 'Look at what a deal will bury', ignoring: { looksAtDeal: false }, following: {} },
  { name: 'Keep the needs different', ignoring: { variedNeeds: 0 }, following: {} },
  { name: 'See who else wants a card before you cover it', ignoring: {}, following: { cutOff: 2 } },
];
