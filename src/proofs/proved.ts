import type { Card } from '../engine/cards';
import type { ColumnName, Move, Step } from '../engine/notation';
import type { Position } from '../engine/position';
import type { Verdict } from '../solver/verdict';

/* What a review finds, as plain data. Piles and moves are numbered from 1, as in a record. */

/** Any transfers, then one play or deal. */
export type Choice = readonly Move[];

export interface JudgedChoice {
  readonly moves: Choice;
  readonly verdict: Verdict;
  /** For a winner that `judgeChoices` gives: the moves from after the choice to the win, kings included. */
  readonly line?: readonly Move[];
}

/** A deal, or a play of a card other than a king, that was made while the game could be won. */
export interface Turn {
  readonly move: number;
  /** For the position just before that move. The move itself is one of them. */
  readonly choices: readonly JudgedChoice[];
  /** If transfers led up to the move: the choices before the first of them. They are judged last. */
  readonly opening?: readonly JudgedChoice[];
}

/** Cards whose order loses the game even if every other card could be played at any time. Top card first. */
export type Lock = readonly { readonly pile: number; readonly cards: readonly Card[] }[];

/** Why a move lost. All of it is proved. */
export interface Reason {
  /** The column's last card that the move covered, which may be its base. `null` for a deal. */
  readonly covered: Card | null;
  /**
   * The piles whose top card could be played before the move, at once or after transfers, and cannot after it.
   * The pile played from is left out, and for a deal the list is empty.
   */
  readonly cutOff: readonly number[];
  /** The most cards, kings aside, that can still be played after the move. `null` if that is not proved. */
  readonly mostPlays: number | null;
  /** Moves from the position after it that play that many cards, or the most that were found. */
  readonly furthest: readonly Move[];
  /** In the position after the move. */
  readonly lock: Lock | null;
}

/** The judgement of one try. */
export interface Explanation {
  /** On the position after the try. */
  readonly verdict: Verdict;
  /** If it is winnable: the moves from after the try to the win, kings included. */
  readonly line: readonly Move[] | null;
  /** If it is lost: why, about the try's last move. */
  readonly reason: Reason | null;
  /** If it is lost and the position before the try is proved winnable: the moves from there to the win. */
  readonly better: readonly Move[] | null;
}

export interface Review {
  /** The game is proved winnable after this many moves, and so after any fewer. */
  readonly lastWinnable: number | null;
  /** The game is proved lost after this many moves, and so after any more. 0 if it could never be won. */
  readonly firstLost: number | null;
  /** The move before which the game could be won and after which it is proved lost. */
  readonly losingMove: number | null;
  /** Moves from the position before the losing move to the win, kings included. With them, the story can be told. */
  readonly better: readonly Move[] | null;
  readonly reason: Reason | null;
  /** The turns judged so far, in the order of play. They come from the last to the first, and a later report may
   * settle choices that an earlier one left unknown. */
  readonly turns: readonly Turn[];
  /** How many turns there are to judge. */
  readonly turnCount: number;
}

export interface StoryStep {
  /** One short caption, with its ranks as chips. */
  readonly text: string;
  /** The cards first go back to the story's start. */
  readonly goesBack?: boolean;
  /** Made on the board when this step comes on show. */
  readonly moves: readonly Move[];
  /** Lit, wherever they lie after the moves. Every card that the caption names is among them. */
  readonly cards: readonly Card[];
  /** The columns whose need is lit. */
  readonly columns?: readonly ColumnName[];
  /** The turn that the caption asks for. It is pointed out, and the next step makes it. */
  readonly ahead?: Step;
}

/** A few steps that the board plays. */
export interface Story {
  readonly start: Position;
  readonly steps: readonly StoryStep[];
  /** The moves that it asks for, from its start. */
  readonly way?: readonly Move[];
  /** The same from just before the losing move, if it says that this move took them away. */
  readonly kept?: readonly Move[];
}
