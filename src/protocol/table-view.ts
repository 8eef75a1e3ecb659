import type { Face } from '../engine/cards';
import type { CardMove, ColumnName, Move, Place } from '../engine/notation';
import type { Verdict } from '../solver/verdict';

export interface Settings {
  readonly transferMarks: boolean;
  readonly countYourself: boolean;
  readonly squaredPiles: boolean;
  readonly liveVerdict: boolean;
  readonly animationSpeed: 'off' | 'slow' | 'normal' | 'fast';
  readonly cardFaces: 'auto' | 'plain' | 'classic';
  readonly table: 'green' | 'editor';
  /** Aligned columns end in one row. Hanging ones grow down from their bases, as on a real table. */
  readonly columns: 'aligned' | 'hanging';
  readonly autoFinish: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  transferMarks: true,
  countYourself: false,
  squaredPiles: false,
  liveVerdict: false,
  animationSpeed: 'normal',
  cardFaces: 'auto',
  table: 'editor',
  columns: 'aligned',
  autoFinish: true,
};

export interface CardView {
  readonly id: number;
  /** Missing for a card hidden in a squared pile. */
  readonly face?: Face;
}

/** One card's journey: onto a place, or under a pile. */
export interface Hop {
  readonly card: number;
  readonly to: Place;
  readonly under: boolean;
}

export interface SeriesView {
  /** The transfers, then the play. */
  readonly moves: readonly CardMove[];
  readonly hops: readonly Hop[];
  readonly words: string;
  readonly detail: string;
}

export interface PlaceView {
  readonly name: Place;
  /** As they lie: a column's base or a pile's bottom card first, the card that can move last. */
  readonly cards: readonly CardView[];
  /** How many cards it had at the start of the line. The table is laid out for that, so that it keeps still. */
  readonly atStart: number;
  /** For screen readers: its cards, its need, and what can be done with it. */
  readonly label: string;
  /** Whether its last card can be picked up. */
  readonly movable: boolean;
  /** Where that card may go. Empty when the player counts alone. */
  readonly targets: readonly ColumnName[];
  /** Where one click sends a pile's card. */
  readonly quick?: ColumnName;
  /** Whether its card is framed as one that can be played or transferred. */
  readonly highlighted: boolean;
  /** What to say when it is picked but does not move. */
  readonly prompt: string;
  readonly series?: SeriesView;
  readonly column?: {
    readonly step: number;
    /** The ranks that it still needs, in order. Empty when the player counts alone. */
    readonly needs: readonly number[];
    readonly complete: boolean;
    /** How many of its next needs are places of cards that it has lent. */
    readonly owed: number;
    /** The ids of the cards that have just paid it back. */
    readonly repaid: readonly number[];
    /** The sum behind its need, and what it is owed. */
    readonly words: string;
  };
}

export interface DealView {
  /** The source pile of each deal that remains. */
  readonly left: readonly number[];
  /** Whether the board shows that a deal is allowed now. */
  readonly offered: boolean;
  /** "2 deals left" */
  readonly leftWords: string;
  /** For screen readers. */
  readonly label: string;
  /** Where the deals come from, and how they lapse. */
  readonly detail: string;
  readonly landings: readonly { readonly to: Place; readonly under: boolean; readonly face?: Face }[];
}

/** A step to point out: a move, or a series of transfers with its play or deal. */
export interface Pointer {
  /** A hint invites the step. Blame says that its last move loses. A story's arrow does neither. */
  readonly kind: 'hint' | 'blame' | 'story';
  readonly moves: readonly Move[];
  /** One for each move that is no deal. */
  readonly hops: readonly Hop[];
}

/** What is pointed out on the table, over and above the position itself. */
export interface Marks {
  readonly pointer?: Pointer;
  /** The ids of the cards to light. Each must be in view, however small the board. */
  readonly cards?: readonly number[];
  /** The columns whose present need is lit. */
  readonly needs?: readonly ColumnName[];
  /** Whether all that is not lit is dimmed. */
  readonly dimsRest?: boolean;
  /** Each choice of a turn, with its verdict. It is shown at the source of its last move, or on Deal. */
  readonly choices?: readonly { readonly moves: readonly Move[]; readonly verdict: Verdict }[];
}
