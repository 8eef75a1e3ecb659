import type { Status } from '../engine/status';
import type { CaptionPart } from '../text/chips';
import type { HomeView } from './home-view';
import type { MovesView } from './moves-panel';
import type { ResultSheet, TurnMark } from './result-sheets';
import type { DealView, Hop, Marks, PlaceView, Settings } from './table-view';

export type Tone = 'plain' | 'good' | 'bad' | 'busy';

/** The board's one message. */
export interface Caption {
  readonly parts: readonly CaptionPart[];
  /** The same in plain words, for screen readers. */
  readonly text: string;
  readonly tone: Tone;
  /** Set if it only says why something could not be done. It gives way to the next card that is picked. */
  readonly isRefusal?: boolean;
}

/** A click sends "press" with its id. */
export interface ButtonView {
  readonly id: string;
  readonly label: string;
  /** At most one on the board is filled, and it is the thing to do next. */
  readonly filled?: boolean;
  /** It keeps its place, so that the others do not move. */
  readonly disabled?: boolean;
}

/** A small standing note: the live verdict, slips, a failing disk. */
export interface Badge {
  readonly text: string;
  readonly tone: Tone;
}

/** A win, or a solved level or puzzle. The board shows it, with the caption and the buttons, once the cards have landed. */
export interface ResultView {
  readonly heading: string;
  /** A chapter's or the campaign's end gets a larger celebration. A win that was only shown gets none. */
  readonly celebration: 'none' | 'small' | 'large';
  readonly mark?: 'tick' | 'star';
  readonly remark?: string;
  readonly turns?: { readonly words: string; readonly marks: readonly TurnMark[] };
  readonly facts?: readonly { readonly name: string; readonly value: string }[];
}

/** What is drawn around the cards. Each is there only when it is wanted. */
export interface Panels {
  readonly result?: ResultView;
  readonly moves?: MovesView;
  /** A story's dots, between arrows that send "previousMove" and "nextMove". The first step is 0. */
  readonly steps?: { readonly current: number; readonly count: number };
  /** How near a puzzle's goal is. */
  readonly goal?: { readonly played: number; readonly plays: number; readonly words: string };
}

/** All that a board needs to draw. The webview knows no rules. */
export interface Snapshot {
  /** Rises by one whenever the position on show changes. */
  readonly revision: number;
  /** The name of the activity on show. */
  readonly activity: string;
  /** Names the game, level or puzzle. Card ids mean the same cards for as long as it stays the same. */
  readonly subject: string;
  readonly title: string;
  /** Beside the title: "61 cards left", or "2 transfers · par 4". */
  readonly standing: string;
  readonly status: Status;
  /** The columns, then the piles. A level has fewer of each. */
  readonly places: readonly PlaceView[];
  /** Missing on a table that has no deals. */
  readonly deal?: DealView;
  /** How the cards got here from the revision before. Empty if they should simply appear. */
  readonly hops: readonly Hop[];
  /** What happened in this revision, for screen readers. */
  readonly announcement: string;
  readonly lastMoved: readonly number[];
  readonly caption?: Caption;
  /** Rises by one with each answer to the player, even one in the same words as the last. */
  readonly replies: number;
  readonly marks: Marks;
  readonly badges: readonly Badge[];
  /** The row under the table: three at most. The one with the id "deal" is Deal. */
  readonly buttons: readonly ButtonView[];
  /** Quieter ways on. With the buttons, the way Home and a story's arrows, they are six at most. */
  readonly links: readonly ButtonView[];
  readonly panels: Panels;
  /** Whether moves are being played for the player, or are about to be. Any key or click then sends "stop". */
  readonly showing: boolean;
  readonly settings: Settings;
}

/** Home, which shows no cards. */
export interface HomeSnapshot {
  readonly home: HomeView;
  /** Why the last thing that was asked for there could not be done. */
  readonly refusal?: string;
  readonly settings: Settings;
}

/** The top of the stack. `depth` counts the activities under it: with any, Esc and ‹ send "back". */
export type Shown = (Snapshot | HomeSnapshot) & { readonly depth: number };

export type Sheet = { readonly name: 'rules' | 'sequences' | 'keys' } | ResultSheet;

export type ToBoard =
  | { readonly type: 'snapshot'; readonly snapshot: Shown }
  /** The intent with this ticket has had its turn, so input that was held back may go on. */
  | { readonly type: 'done'; readonly ticket: number }
  | { readonly type: 'sheet'; readonly sheet: Sheet }
  /** The classic faces' pictures, as SVG by card. */
  | { readonly type: 'courts'; readonly pictures: Readonly<Record<string, string>> }
  | { readonly type: 'focus' };
