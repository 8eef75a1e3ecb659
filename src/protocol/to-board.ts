import type { Status } from '../engine/status';
import type { Offer } from './actions';
import type { LessonPanels } from './lessons';
import type { PuzzlePanels } from './puzzles';
import type { ResultPanels, ResultSheet } from './results';
import type { ReviewModeName, ReviewPanels } from './review';
import type { DealView, Hop, Marks, PlaceView, Settings } from './table';

export type ModeName = 'game' | 'puzzle' | 'lesson' | ReviewModeName;

export type Tone = 'plain' | 'good' | 'bad' | 'busy';

/** The board's one message, with its buttons and what it points out. */
export interface Notice {
  readonly text: string;
  readonly tone: Tone;
  readonly offers?: readonly Offer[];
  readonly marks?: Marks;
  /** Set when it says why something could not be done. */
  readonly refusal?: boolean;
}

/** A small standing note: the live verdict, slips, a failing disk. */
export interface Badge {
  readonly text: string;
  readonly tone: Tone;
}

/** What is drawn around the cards. Each is there only when it is wanted. */
export type Panels = LessonPanels & PuzzlePanels & ResultPanels & ReviewPanels;

/** All that a board needs to draw. The webview knows no rules. */
export interface Snapshot {
  /** Rises by one whenever the position on show changes. */
  readonly revision: number;
  readonly mode: ModeName;
  readonly title: string;
  readonly status: Status;
  /** How many moves led to this position. */
  readonly moveNumber: number;
  /** In the piles, kings aside. */
  readonly cardsLeft: number;
  readonly places: readonly PlaceView[];
  readonly deal: DealView;
  /** How the cards got here from the revision before. Empty if they should simply appear. */
  readonly hops: readonly Hop[];
  /** What happened in this revision, for screen readers. */
  readonly announcement: string;
  readonly lastMoved: readonly number[];
  readonly notice?: Notice;
  /** Rises by one with each answer to the player, even one in the same words as the last. */
  readonly replies: number;
  /** The mode's marks, with the notice's over them. */
  readonly marks: Marks;
  readonly badges: readonly Badge[];
  readonly panels: Panels;
  /** Whether moves are being played for the player, or are about to be. Any key or click then sends "stop". */
  readonly showing: boolean;
  readonly settings: Settings;
}

export type Sheet = { readonly name: 'rules' | 'sequences' | 'keys' } | ResultSheet;

export type ToBoard =
  | { readonly type: 'snapshot'; readonly snapshot: Snapshot }
  /** The intent with this ticket has had its turn, so input that was held back may go on. */
  | { readonly type: 'done'; readonly ticket: number }
  | { readonly type: 'sheet'; readonly sheet: Sheet }
  | { readonly type: 'focus' };
