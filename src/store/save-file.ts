import { PILE_COUNT, PILE_SIZE } from '../engine/layout';
import { isTransfer } from '../engine/notation';
import { isUntouched, movesMade, type Game } from '../game/game';
import { newTag } from './storage';

/** How far a merged copy of a game stands above the latest save that it holds. */
const MERGED_STEP = 1;
/** Every other step leaves that number free, so that a merged game keeps its place before the next. */
const LEAST_STEP = MERGED_STEP + 1;

/**
 * Gives out order numbers, each above every one that this window has seen.
 * They keep pace with the clock where they can, so that the histories of two machines interleave sensibly.
 */
export class Order {
  private highest = 0;

  /** The order of a copy that merges other lines into this file's. */
  static ofMerged(latest: SaveFile): number {
    return latest.order + MERGED_STEP;
  }

  observe(order: number): void {
    this.highest = Math.max(this.highest, order);
  }

  next(): number {
    this.highest = Math.max(this.highest + LEAST_STEP, Date.now());
    return this.highest;
  }
}

export type SaveFolder = 'games' | 'shelf';

/** What a shelved file's name says of its game, so that a game is found without reading the others. */
interface ShelfLabel {
  readonly unfinished: boolean;
  /** 0 if the game has none. */
  readonly number: number;
  readonly date?: string;
  readonly isShort: boolean;
}

/** A file named ORDER-GAME-TAG.json, or on the shelf ORDER-GAME-TAG-STATE-NUMBER[-DATE or -short].json. */
export interface SaveFile {
  readonly folder: SaveFolder;
  readonly path: string;
  readonly order: number;
  readonly game: string;
  readonly tag: string;
  /** Files shelved by format 1 have none, and are all unfinished. */
  readonly summary?: ShelfLabel;
}

const NAME =
  /^(\d{1,16})-([0-9a-z]+)-([0-9a-z]+)(?:-(open|closed)-(\d+)(?:-(\d{4}-\d\d-\d\d)|-(short))?)?\.json$/;

export function parseSaveName(folder: SaveFolder, name: string): SaveFile | undefined {
  const match = NAME.exec(name);
  if (!match) return undefined;
  const [, order, game, tag, state, number, date, short] = match;
  const summary = state
    ? { unfinished: state === 'open', number: Number(number), date, isShort: !!short }
    : undefined;
  return { folder, path: `${folder}/${name}`, order: Number(order), game, tag, summary };
}

/** Every card but the bases. */
const PLAYS_TO_WIN = PILE_COUNT * (PILE_SIZE - 1);

/** It counts plays, since asking for a game's position keeps all its positions in memory. */
export function isUnfinished(game: Game): boolean {
  const plays = [...(game.given ?? []), ...movesMade(game)].filter(
    (move) => move !== 'deal' && !isTransfer(move),
  );
  return !isUntouched(game) && (game.shown || plays.length < PLAYS_TO_WIN);
}

/** A game that was won is not, even if its moves have been taken back since. */
export const isStillToWin = (game: Game): boolean => !game.win && isUnfinished(game);

export function saveFileFor(folder: SaveFolder, game: Game, order: number, tag = newTag()): SaveFile {
  const parts = [String(order).padStart(8, '0'), game.id, tag];
  if (folder === 'shelf') {
    parts.push(isStillToWin(game) ? 'open' : 'closed', String(game.number ?? 0));
    if (game.date) parts.push(game.date);
    else if (game.kind === 'short') parts.push('short');
  }
  return parseSaveName(folder, `${parts.join('-')}.json`)!;
}

/** Sorts files in an order on which every window agrees, and which shelving a file does not change. */
export function latestFirst(one: SaveFile, other: SaveFile): number {
  if (one.order !== other.order) return other.order - one.order;
  const oneKey = `${one.game}-${one.tag}-${one.path}`;
  const otherKey = `${other.game}-${other.tag}-${other.path}`;
  return Number(oneKey < otherKey) - Number(oneKey > otherKey);
}

export const isLater = (one: SaveFile, other: SaveFile): boolean => latestFirst(one, other) < 0;

/** The files of each game, by its id. Both the games and their files come latest first. */
export function byGame(files: readonly SaveFile[]): Map<string, SaveFile[]> {
  const groups = new Map<string, SaveFile[]>();
  for (const file of files.toSorted(latestFirst)) {
    const group = groups.get(file.game);
    if (group) group.push(file);
    else groups.set(file.game, [file]);
  }
  return groups;
}
