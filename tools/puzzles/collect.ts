import { numberedLayout } from '../../src/engine/layout';
import { setUp } from '../../src/engine/position';
import { GAMES_START_AFTER, type StoredGame } from '../../src/features/puzzles/stored-puzzles';
import { encodeLine, storedPuzzle } from './encode';
import type { Cut } from './cut';
import { cutGame } from './game';
import { Mix, isWorthStoring } from './mix';

export interface Collection {
  readonly games: readonly StoredGame[];
  readonly cuts: readonly Cut[];
  readonly gamesPlayed: number;
}

/** Goes through the game numbers in order until it has so many puzzles. A smaller count gives the start of a larger. */
export function collect(count: number, onProgress?: (collection: Collection) => void): Collection {
  const mix = new Mix();
  const games: StoredGame[] = [];
  let gamesPlayed = 0;
  let lastStored = 0;
  while (mix.cuts.length < count) {
    gamesPlayed++;
    const number = GAMES_START_AFTER + gamesPlayed;
    const game = cutGame(number, (cut) => mix.hasRoomFor(cut));
    if (!game || !isWorthStoring(game.cuts)) continue;
    const cuts = game.cuts.slice(0, count - mix.cuts.length);
    const lineCode = encodeLine(setUp(numberedLayout(number)), game.line);
    games.push([gamesPlayed - lastStored, lineCode, ...cuts.map(storedPuzzle)]);
    lastStored = gamesPlayed;
    mix.cuts.push(...cuts);
    onProgress?.({ games, cuts: mix.cuts, gamesPlayed });
  }
  return { games, cuts: mix.cuts, gamesPlayed };
}
