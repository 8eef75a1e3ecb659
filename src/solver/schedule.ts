import type { BeamOptions } from './beam';

const WIDENING = 3;
/** Keeps the beam's share of the memory cap under 40 MB. */
const WIDEST = 2000;

/** `widest` is the widest beam that has failed so far. */
export function beamOptions(width: number, widest: number, deadline: number): BeamOptions {
  return {
    width,
    endgameWidth: 2 * width + 1,
    slots: width < 200 ? 1 : 2,
    look: width === 1 ? 0 : 300,
    reach: Math.min(24 + 2 * width, 150),
    // A beam no wider than an earlier one would only fail in the same way.
    noise: width <= widest ? 0.7 : 0,
    deadline,
  };
}

/** The exhaustive search's time, as a share of that of the beam before it. `longest` is the beams' longest line. */
export function proofShare(width: number, longest: number): number {
  return width > 3 || longest < 50 ? 0.7 : 0;
}

/** A beam that the deadline cuts short is wasted, so the last is made to fit the time that is left. */
export function nextWidth(widest: number, msPerWidth: number, msLeft: number): number {
  const fitting = Math.ceil(msLeft / msPerWidth);
  const isLast = fitting < 2 * WIDENING * widest;
  return Math.max(1, Math.min(isLast ? fitting : WIDENING * widest, WIDEST));
}
