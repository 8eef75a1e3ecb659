import { pileCodes, type Layout } from '../engine/layout';
import type { Move } from '../engine/notation';
import { movesMade, type Game } from '../game/game';
import { Refused } from '../text/refused';

export const RECORD_TITLE = 'Count patience';
export const RECORD_FORMAT = 1;
export const MAX_RECORD_BYTES = 1024 * 1024;
export const MAX_MOVES = 20_000;

export interface GameRecord {
  readonly layout: Layout;
  readonly moves: readonly Move[];
  readonly number?: number;
}

export type PileEnd = 'top' | 'bottom';

export interface RankCount {
  readonly rank: number;
  readonly count: number;
}

/** Its message names the cause, and is safe to show as it is. */
export class RecordError extends Refused {}

export const upsideDown = (layout: Layout): Layout => layout.map((pile) => [...pile].reverse());

export function writeRecord({ layout, moves, number }: GameRecord): string {
  return [
    RECORD_TITLE,
    `format: ${RECORD_FORMAT}`,
    ...(number === undefined ? [] : [`game: ${number}`]),
    ...pileCodes(layout).map((pile, index) => `${index + 1}: ${pile}`),
    ['moves:', ...moves].join(' '),
    '',
  ].join('\n');
}

/** A short game's record begins with its given moves. Its number is not its layout's, so it is left out. */
export function recordOf(game: Game): string {
  const { layout, given = [], kind, number } = game;
  const moves = [...given, ...movesMade(game)];
  return writeRecord({ layout, moves, number: kind === 'short' ? undefined : number });
}
