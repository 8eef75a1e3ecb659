import { lengthAt } from '../engine/lengths';
import { seededRandom } from '../engine/random';
import { MOST_STEPS } from './piles';

/* In log-odds. */
/** The most that a run may be urged to play, or to keep, each card of a pile. */
const PILE_PREFERENCE = 0.2;
/** What a pile's size costs once earlier runs have had it at the same point of the game. It grows with the logarithm. */
const REPETITION = 0.4;

/** Eight piles of 16 sizes. */
const CELLS = 128;

/**
 * Steers each beam of one search away from the beams that have failed. On a hard deal a beam dies in the last twenty
 * plays, but because of choices made much earlier, and a plain second run would make them again. So each run prefers
 * other piles, drawn at random, and avoids the pile sizes that earlier runs had at the same point of the game.
 */
export class Bias {
  private readonly random = seededRandom(1);
  /* Both by the cards left, the pile and its size. */
  /** How many runs have been there, each counted by the share of its beam. */
  private readonly visits = new Float32Array(MOST_STEPS * CELLS);
  private readonly scores = new Float32Array(MOST_STEPS * CELLS);

  /** Draws the next run's preferences, and marks down what the runs so far have visited. */
  renew(): void {
    const preferences = Array.from({ length: 8 }, () => PILE_PREFERENCE * (2 * this.random() - 1));
    for (let cell = 0; cell < this.scores.length; cell++) {
      const repetition = this.visits[cell] && REPETITION * Math.log1p(this.visits[cell]);
      this.scores[cell] = preferences[(cell >> 4) & 7] * (cell & 15) - repetition;
    }
  }

  /** `sizes` holds the piles' sizes, four bits each. */
  scoreOf(cardsLeft: number, sizes: number): number {
    let score = 0;
    for (let pile = 0; pile < 8; pile++) score += this.scores[cellOf(cardsLeft, sizes, pile)];
    return score;
  }

  visit(cardsLeft: number, sizes: number, share: number): void {
    for (let pile = 0; pile < 8; pile++) this.visits[cellOf(cardsLeft, sizes, pile)] += share;
  }
}

const cellOf = (cardsLeft: number, sizes: number, pile: number): number =>
  cardsLeft * CELLS + pile * 16 + lengthAt(sizes, pile);
