import type { Grade } from '../game/game';
import type { Calendar } from '../progress/calendar';
import type { Batch } from '../progress/charts';
import type { Tally } from '../progress/tallies';
import type { MistakeTheme } from '../proofs/themes';

/** How a turn that mattered went: right at the first try, right only later or by Help, or it lost the game. */
export type TurnMark = 'first' | 'later' | 'lost';

export interface RatingPoint {
  readonly at: number;
  readonly rating: number;
}

export interface StatisticsView extends Pick<Calendar, 'run' | 'bestRun'> {
  readonly levels: { readonly solved: number; readonly stars: number; readonly count: number };
  /** Missing until a puzzle has been tried. */
  readonly rating?: number;
  /** Why progress is not reaching the synced summary. */
  readonly trouble?: 'damaged' | 'newer';
  readonly tallies: readonly Tally[];
  /** Oldest first, like the ratings. */
  readonly batches: readonly Batch[];
  readonly ratings: readonly RatingPoint[];
  /** The costliest first. */
  readonly mistakes: readonly { readonly theme: MistakeTheme; readonly games: number }[];
}

export interface CalendarView extends Calendar {
  /** Today's grade, then yesterday's, and so on. Before the last of them, they repeat. */
  readonly grades: readonly Grade[];
}

export type ResultSheet =
  ({ readonly name: 'statistics' } & StatisticsView) | ({ readonly name: 'calendar' } & CalendarView);
