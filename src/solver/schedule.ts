import type { BeamOptions } from './beam';

/** The widths of the first beams, which win most deals and need no bias. */
export const PLAIN_WIDTHS = [1, 3, 9];
const FIRST_BIASED_WIDTH = 5;
const WIDENING = 1.3;
/** Keeps the beam's share of the memory cap under 40 MB. */
const WIDEST = 1200;

/** Beams that die within this many steps suggest that little can follow the position. */
const SHORT_LINE = 50;

/** The width of a search's beam in each round, counted from 0. */
export function widthIn(round: number): number {
  if (round < PLAIN_WIDTHS.length) return PLAIN_WIDTHS[round];
  return Math.min(WIDEST, Math.round(FIRST_BIASED_WIDTH * WIDENING ** (round - PLAIN_WIDTHS.length)));
}

export function beamOptions(width: number, deadline: number): BeamOptions {
  return {
    width,
    endgameWidth: 3 * width,
    slots: width < 200 ? 1 : 2,
    look: width === 1 ? 0 : 300,
    reach: Math.min(24 + 2 * width, 150),
    transferCost: 0,
    deadline,
  };
}

/**
 * The exhaustive search's time in a round, as a share of the beam's. `longest` counts the steps of the beams'
 * longest line.
 */
export function proofShare(round: number, longest: number, isLossLikely: boolean): number {
  if (longest < SHORT_LINE) return 1;
  // Most games fall to the first beams, and are not held up.
  if (round < 2) return 0;
  return isLossLikely ? 1 : 0.3;
}
