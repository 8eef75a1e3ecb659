import { GRADES, type Game, type Kind } from './game';

export const EVENTS = ['dealt', 'played', 'won', 'helped'] as const;

/** Something that happened to a game once. "won" is a win with no help, and "helped" a win with hints or undo. */
export interface Result {
  readonly game: string;
  readonly event: (typeof EVENTS)[number];
  readonly kind: Kind;
  /** 0 if the game has none. */
  readonly number: number;
  readonly at: number;
}

export interface History {
  readonly results: readonly Result[];
  /** When the statistics were last reset, or 0. */
  readonly resetAt: number;
}

/** Everything that this game has earned so far. The same game always gives the same results, whoever asks. */
export function resultsOf(game: Game): Result[] {
  if (game.kind === 'imported') return [];
  const result = (event: Result['event'], at: number): Result => ({
    game: game.countsAs ?? game.id,
    event,
    kind: game.kind,
    number: game.number ?? 0,
    at,
  });
  return [
    ...(GRADES.some((grade) => grade === game.kind) ? [result('dealt', game.dealtAt)] : []),
    ...(game.startedAt === undefined ? [] : [result('played', game.startedAt)]),
    ...(game.win ? [result(game.win.helped ? 'helped' : 'won', game.win.at)] : []),
  ];
}
