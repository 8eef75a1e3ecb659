import type { Kind } from './game';

export const EVENTS = ['dealt', 'played', 'won', 'helped'] as const;

/** "won" is a win with no help, and "helped" a win with some. */
export type Standing = 'won' | 'helped' | 'unfinished';

/** Something that happened to a game. */
export interface Outcome {
  readonly game: string;
  readonly event: (typeof EVENTS)[number];
  readonly kind: Kind;
  /** A short game's is among the short games' numbers. 0 if the game has none. */
  readonly number: number;
  /** In milliseconds since 1970. */
  readonly at: number;
  /** A daily game's date. */
  readonly date?: string;
}

/** An outcome with its place in the history. */
export interface Result extends Outcome {
  /** It only rises, whatever the clock does. */
  readonly order: number;
  /** Whether it came from a backup, and not from play in this folder. */
  readonly restored: boolean;
  /** Whether it came already cleared by a reset. */
  readonly cleared: boolean;
}

export const isWin = ({ event }: Outcome): boolean => event === 'won' || event === 'helped';
