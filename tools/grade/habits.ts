/** How a modelled player plays. The page of strategy is tested by changing one habit at a time. */
export interface Habits {
  /** The longest series of transfers that it sees. A stalled player searches on, as the board's marks would lead one to. */
  readonly transfersSeen: number;
  /** Whether it takes cards back off a column that lacks only its king. */
  readonly borrows: boolean;
  /** Whether it judges a deal by where the cards will land. If not, it deals only when it sees no play. */
  readonly looksAtDeal: boolean;

  /* The rest are rules of thumb, as costs. They owe nothing to the solver's network. */

  /** For each other pile whose top card a play puts out of reach. */
  readonly cutOff: number;
  /** For the square of each pile's height. */
  readonly tallPile: number;
  /** For the square of each column's length. */
  readonly longColumn: number;
  /** For a card that is needed sooner than the cards on top of it. */
  readonly buried: number;
  /** For a card low in its pile that no column wants near its end. */
  readonly lateAtBottom: number;
  /** Taken off for each different rank that the columns need. */
  readonly variedNeeds: number;
  /** Taken off for each deal that remains. */
  readonly dealInHand: number;
  /** The share of its costs that a pile bears while a deal can still take it apart. */
  readonly dealable: number;
}

/** The player behind the grades, the daily games, the puzzles and the benchmarks. Changing it changes them all. */
export const USUAL_HABITS: Habits = {
  transfersSeen: 2,
  borrows: true,
  looksAtDeal: true,
  cutOff: 0,
  tallPile: 0.3,
  longColumn: 0.1,
  buried: 1,
  lateAtBottom: 0.35,
  variedNeeds: 1.5,
  dealInHand: 5,
  dealable: 0.25,
};
