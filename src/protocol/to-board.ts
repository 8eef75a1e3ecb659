import type { Face } from '../engine/cards';
import type { CardMove, ColumnName, Move, Place } from '../engine/notation';
import type { Status } from '../engine/status';
import type { Tally } from '../game/statistics';
import type { Action } from './to-host';

export interface Settings {
  readonly transferMarks: boolean;
  readonly countYourself: boolean;
  readonly squaredPiles: boolean;
  readonly liveVerdict: boolean;
  readonly animationSpeed: 'off' | 'slow' | 'normal' | 'fast';
}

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
  /** For screen readers: its cards, its need, and what can be done with it. */
  readonly label: string;
  /** Whether its last card can be picked up. */
  readonly movable: boolean;
  /** Where that card may go. Empty when the player counts alone. */
  readonly targets: readonly ColumnName[];
  /** Where one click sends it. */
  readonly quick?: ColumnName;
  readonly highlighted: boolean;
  /** What to say when it is picked but does not move. */
  readonly prompt: string;
  readonly series?: SeriesView;
  readonly column?: {
    readonly step: number;
    /** The ranks that it still needs, in order. Empty when the player counts alone. */
    readonly needs: readonly number[];
    readonly complete: boolean;
    /** The sum behind its need. */
    readonly words: string;
  };
}

export interface DealView {
  /** The source pile of each deal that remains. */
  readonly left: readonly number[];
  readonly offered: boolean;
  readonly label: string;
  readonly landings: readonly { readonly to: Place; readonly under: boolean; readonly face?: Face }[];
}

export interface Notice {
  readonly text: string;
  readonly tone: 'plain' | 'good' | 'bad' | 'busy';
  readonly actions?: readonly Action[];
  /** Set when it only says why something could not be done, which is never worth a notification. */
  readonly refusal?: boolean;
  /** A move to point out on the board. */
  readonly pointer?: { readonly move: Move; readonly kind: 'hint' | 'blame' };
}

/** All that a board needs to draw. The webview knows no rules. */
export interface Snapshot {
  /** Rises by one whenever the position changes. */
  readonly revision: number;
  readonly title: string;
  readonly status: Status;
  readonly places: readonly PlaceView[];
  readonly deal: DealView;
  /** How the cards got here from the revision before. Empty if they should simply appear. */
  readonly hops: readonly Hop[];
  /** What happened in this revision, for screen readers. */
  readonly announcement: string;
  readonly lastMoved: readonly number[];
  readonly notice?: Notice;
  /** Small standing notes: the live verdict, slips, a failing disk. */
  readonly badges: readonly { readonly text: string; readonly tone: Notice['tone'] }[];
  /** Whether Show Me is playing. */
  readonly showing: boolean;
  readonly settings: Settings;
}

export type Sheet =
  | { readonly name: 'rules' | 'sequences' | 'keys' }
  | { readonly name: 'statistics'; readonly tallies: readonly Tally[] };

export type ToBoard =
  | { readonly type: 'snapshot'; readonly snapshot: Snapshot }
  | { readonly type: 'done'; readonly ticket: number }
  | { readonly type: 'sheet'; readonly sheet: Sheet }
  | { readonly type: 'focus' };
