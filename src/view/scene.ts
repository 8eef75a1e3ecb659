import type { MadeStep } from '../engine/line';
import type { Position } from '../engine/position';
import type { Marks, Settings } from '../protocol/table-view';
import type { Badge, ButtonView, Panels, Tone } from '../protocol/to-board';
import { joinSentences } from '../text/language';

export interface Button extends ButtonView {
  /** It may search for seconds, so the board's input does not wait for it. */
  readonly slow?: boolean;
  /** What it throws as `Refused` is told on the board. */
  readonly press: () => unknown;
}

/** A message, with what it points out and its own ways on. */
export interface Notice {
  /** It may hold chips. */
  readonly text: string;
  readonly tone: Tone;
  readonly marks?: Marks;
  /** They take the place of the scene's row. */
  readonly buttons?: readonly Button[];
  /** They go before the scene's links. */
  readonly links?: readonly Button[];
  /** Set when it says why something could not be done. */
  readonly refusal?: boolean;
}

/** What an activity puts on show. */
export interface Scene {
  /** Names the game, level or puzzle that the cards belong to. */
  readonly subject: string;
  readonly title: string;
  /** Beside the title. The cards left, unless it is given. */
  readonly standing?: string;
  readonly position: Position;
  /** The positions of its line, from the start up to this one. */
  readonly past?: readonly Position[];
  /** The step that led to it, whose cards are marked. */
  readonly lastStep?: MadeStep;
  /** What the position has to say, unasked. A reply takes its place. */
  readonly notice?: Notice;
  readonly marks?: Marks;
  /** Whether no card is framed as playable. */
  readonly isPlain?: boolean;
  /** Whether no column's card is marked as one that can be transferred, since transfers are yet to be taught. */
  readonly hidesTransfers?: boolean;
  readonly badges?: readonly Badge[];
  /** Three at most. Undo is the second wherever it is offered. */
  readonly buttons: readonly Button[];
  /** The likeliest first, since those that do not fit are left out. */
  readonly links?: readonly Button[];
  readonly panels?: Panels;
  /** Whether moves are being played for the player. Any key or click then sends "stop". */
  readonly showing?: boolean;
  /** Settings that the activity overrules. */
  readonly settings?: Partial<Settings>;
}

/** Some news, then what the position says. */
export function joinNotices(news: Notice | undefined, status: Notice | undefined): Notice | undefined {
  if (!news || !status) return news ?? status;
  return {
    ...status,
    text: joinSentences(news.text, status.text),
    links: [...(news.links ?? []), ...(status.links ?? [])],
  };
}
