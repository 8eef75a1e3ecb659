import { packLengths, rulesOf, type ColumnRules } from '../engine/lengths';
import type { Position } from '../engine/position';
import { Clock } from './clock';
import { Stacks } from './piles';

/** A position as the searches see it. */
export interface Problem {
  readonly rules: ColumnRules;
  readonly stacks: Stacks;
  readonly clock: Clock;
  readonly piles: Int32Array;
  readonly lengths: number;
}

/** A play from pile 0 to 7, or `DEAL`, and an arrangement of the columns that transfers reach after it. */
export interface Stride {
  readonly step: number;
  readonly lengths: number;
}

export function problemOf(position: Position, clock = new Clock(Infinity)): Problem {
  const stacks = new Stacks();
  return {
    rules: rulesOf(position),
    stacks,
    clock,
    piles: stacks.pack(position),
    lengths: packLengths(position),
  };
}
