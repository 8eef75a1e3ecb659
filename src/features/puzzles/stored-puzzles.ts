import { THEMES, type Theme } from '../../proofs/themes';

/* The format of puzzles.json: a list of games. Puzzles are numbered from 1 in the order in which they stand. */

/** Far above the graded and the daily games, so that no puzzle gives one of those away. */
export const GAMES_START_AFTER = 3_000_000_000;

export type StoredPuzzle = [movesBefore: number, plays: number, tensOfRating: number, themeBits: number];
/** The step from the last game's number to this one's, one winning line (line-code.ts), and its puzzles. */
export type StoredGame = [step: number, lineCode: string, ...puzzles: StoredPuzzle[]];

/** What is known of a puzzle without playing through its game. */
export interface Listing {
  readonly number: number;
  readonly gameNumber: number;
  readonly lineCode: string;
  readonly movesBefore: number;
  readonly plays: number;
  readonly rating: number;
  readonly themes: readonly Theme[];
}

export const bitOf = (theme: Theme): number => 1 << THEMES.indexOf(theme);

export function readGames(games: readonly StoredGame[]): Listing[] {
  const listings: Listing[] = [];
  let gameNumber = GAMES_START_AFTER;
  for (const [step, lineCode, ...puzzles] of games) {
    gameNumber += step;
    for (const [movesBefore, plays, tensOfRating, themeBits] of puzzles) {
      const number = listings.length + 1;
      const themes = THEMES.filter((theme) => themeBits & bitOf(theme));
      listings.push({ number, gameNumber, lineCode, movesBefore, plays, rating: 10 * tensOfRating, themes });
    }
  }
  return listings;
}
