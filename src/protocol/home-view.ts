import type { Standing } from '../game/results';

/** Something that the player has left, and can go back to. */
export interface Resumable {
  readonly title: string;
  readonly standing: string;
  /** Set if it is a level that has been solved. */
  readonly isSolved?: boolean;
}

export interface LevelTile {
  readonly number: number;
  readonly title: string;
  /** A few unsolved levels are open, and those beyond them come "later". */
  readonly state: 'later' | 'open' | 'solved' | 'star';
  /** Whether it has moves and is not solved. */
  readonly begun?: boolean;
}

export interface CampaignView {
  readonly chapters: readonly { readonly title: string; readonly levels: readonly LevelTile[] }[];
  /** The level to play next: an unsolved one, or else one that lacks its star. Home opens on its chapter. */
  readonly next?: number;
}

export interface TodayView {
  readonly date: string;
  /** Each is missing while it is untouched. */
  readonly level?: 'begun' | 'solved' | 'star';
  readonly game?: Standing;
  /** Days in a row on which the level was solved or the game won. */
  readonly run: number;
}

export interface HomeView {
  /** What lies under Home; "back" goes there. Missing for a newcomer, whose one thing to press is level 1. */
  readonly resume?: Resumable;
  /** How the games stand that are under way and not under Home. "backToGame" and "fullGame" go to them. */
  readonly waiting: { readonly short?: string; readonly full?: string };
  readonly campaign: CampaignView;
  readonly today: TodayView;
  /** Until then, Home holds back the daily boards, the puzzles and the statistics. */
  readonly hasPlayed: boolean;
}
