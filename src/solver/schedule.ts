import type { BeamOptions } from './beam';

const WIDENING = 3;
/** Keeps the beam's share of the memory cap under 40 MB. */
const WIDEST = 2000;

/** `widest` is the widest beam that has failed so far. */
export function beamOptions(width: number, widest: number, deadline: number): BeamOptions {
  return {
    width,
    endingWidth: 2 * width + 1,
    slots: width < 200 ? 1 : 2,
    look: width === 1 ? 0 : 300,
    reach: Math.min(24 + 2 * width, 150),
    // A beam no wider than an earlier one would only fail in the same way.
    noise: width <= widest ? 0.7 : 0,
    deadline,
  };
}

/** A beam that the deadline cuts short is wasted, so the last is made to fit the time that is left. */
export function nextWidth(widest: number, msPerWidth: number, msLeft: number): number {
  const fitting = Math.ceil(msLeft / msPerWidth);
  const isLast = fitting < 2 * WIDENING * widest;
  return Math.max(1, Math.min(isLast ? fitting : WIDENING * widest, WIDEST));
}
