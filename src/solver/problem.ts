import { packLengths, rulesOf, type ColumnRules } from '../engine/lengths';
import type { Position } from '../engine/position';
import { Clock } from './clock';
import { Stacks } from './piles';

/** What stays the same through all the searches of one game. */
export interface SearchContext {
  readonly rules: ColumnRules;
  readonly stacks: Stacks;
  readonly clock: Clock;
}

/** A position as the searches see it: a pile state (piles.ts) and the columns' lengths (engine/lengths.ts). */
export interface PackedPosition {
  readonly piles: Int32Array;
  readonly lengths: number;
}

export interface Problem extends SearchContext, PackedPosition {}

/** A play or a deal, with the transfers around it left open. */
export interface SearchStep {
  /** The index of the pile played from, or `DEAL`. */
  readonly pileOrDeal: number;
  /** An arrangement of the columns that transfers reach after it. */
  readonly lengths: number;
}

export function problemOf(position: Position, clock = new Clock(Infinity)): Problem {
  const stacks = new Stacks();
  const piles = stacks.pack(position);
  return { rules: rulesOf(position), stacks, clock, piles, lengths: packLengths(position) };
}
