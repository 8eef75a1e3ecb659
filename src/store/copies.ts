import { sameLayout } from '../engine/layout';
import type { Game } from '../game/game';
import { mergeGames } from '../game/merge';
import { isLater, latestFirst, type SaveFile } from './save-file';

/** A sound file with what it holds. */
export interface Copy {
  readonly file: SaveFile;
  readonly game: Game;
  readonly bytes: Uint8Array;
}

/** The sound files of one game, merged. */
export class Copies {
  /** Every line of every copy, standing where the latest does. */
  game: Game;
  latest: Copy;
  private readonly known = new Map<string, SaveFile>();

  constructor(first: Copy) {
    this.game = first.game;
    this.latest = first;
    this.known.set(first.file.path, first.file);
  }

  /** Latest first. */
  get files(): SaveFile[] {
    return [...this.known.values()].sort(latestFirst);
  }

  /** Whether the latest file alone has all that the others have. */
  get latestHoldsAll(): boolean {
    return this.game === this.latest.game;
  }

  has(file: SaveFile): boolean {
    return this.known.has(file.path);
  }

  /** A file with the same id but other cards cannot be merged. It is left out, and so is never deleted. */
  add(copy: Copy): void {
    if (copy.game.layout !== this.game.layout && !sameLayout(copy.game.layout, this.game.layout)) return;
    this.known.set(copy.file.path, copy.file);
    if (isLater(copy.file, this.latest.file)) {
      this.game = mergeGames(this.game, copy.game);
      this.latest = copy;
    } else {
      this.game = mergeGames(copy.game, this.game);
    }
  }

  /** Forgets the files that are not among these. Their moves stay in the merged game. */
  keepOnly(files: readonly SaveFile[]): void {
    const paths = new Set(files.map(({ path }) => path));
    for (const path of this.known.keys()) {
      if (!paths.has(path)) this.known.delete(path);
    }
  }
}
