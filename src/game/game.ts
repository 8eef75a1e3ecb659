import type { Layout } from '../engine/layout';
import { applyMove, kingsHome } from '../engine/moves';
import type { Move } from '../engine/notation';
import { onlyKingsLeft, setUp, type Position } from '../engine/position';
import { isWon } from '../engine/status';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export const KINDS = [...GRADES, 'daily', 'shuffle', 'imported'] as const;
export type Grade = (typeof GRADES)[number];
export type Kind = (typeof KINDS)[number];

/** The moves that one undo takes back: a move, or a series of transfers with its play, and any kings that followed. */
export type Step = readonly Move[];

/** A game is its layout, its steps and a cursor into them. Undo, redo and restart only move the cursor. */
export interface Game {
  readonly id: string;
  /** Set on a copy made when two windows' play parted: the game that it counts as in the statistics. */
  readonly countsAs?: string;
  readonly layout: Layout;
  readonly kind: Kind;
  readonly number?: number;
  /** The date of a daily game, as YYYY-MM-DD. */
  readonly date?: string;
  readonly steps: readonly Step[];
  readonly cursor: number;
  /** Until the next move: the id of the game that this one replaced, or where the cursor stood before a restart. */
  readonly replaced?: string;
  readonly restartedFrom?: number;
  /** Whether a hint, undo or restart has been used. */
  readonly helped: boolean;
  /** Whether Show Me has made a move. */
  readonly shown: boolean;
  readonly slips: number;
  /** Times are milliseconds since 1970. */
  readonly dealtAt: number;
  readonly changedAt: number;
  readonly startedAt?: number;
  readonly win?: { readonly at: number; readonly helped: boolean };
}

export type Deal = Pick<Game, 'layout' | 'kind' | 'number' | 'date'>;

export const newId = (): string => crypto.randomUUID().replaceAll('-', '').slice(0, 12);

export function createGame(deal: Deal, moves: readonly Move[] = []): Game {
  const now = Date.now();
  const steps = moves.map((move) => [move]);
  return {
    ...deal,
    id: newId(),
    steps,
    cursor: steps.length,
    helped: false,
    shown: false,
    slips: 0,
    dealtAt: now,
    changedAt: now,
  };
}

export const movesMade = (game: Game): Move[] => game.steps.slice(0, game.cursor).flat();

export const applyStep = (position: Position, step: Step): Position => step.reduce(applyMove, position);

const timelines = new WeakMap<readonly Step[], { layout: Layout; positions: readonly Position[] }>();

/** The position at each cursor, from the set-up to the last step that can be redone. */
export function timelineOf({ layout, steps }: Game): readonly Position[] {
  const known = timelines.get(steps);
  if (known?.layout === layout) return known.positions;
  const positions = [setUp(layout)];
  for (const step of steps) positions.push(applyStep(positions[positions.length - 1], step));
  timelines.set(steps, { layout, positions });
  return positions;
}

export const positionOf = (game: Game): Position => timelineOf(game)[game.cursor];

export const isFinished = (game: Game): boolean => isWon(positionOf(game));

/** Appends legal moves as one step, with the kings that they leave alone in the piles. */
export function withStep(game: Game, moves: Step, player: 'person' | 'showMe'): Game {
  const moved = applyStep(positionOf(game), moves);
  const cleared = onlyKingsLeft(moved);
  const kings = cleared ? kingsHome(moved) : [];
  const steps = [...game.steps.slice(0, game.cursor), [...moves, ...kings]];
  timelines.set(steps, {
    layout: game.layout,
    positions: [...timelineOf(game).slice(0, game.cursor + 1), applyStep(moved, kings)],
  });
  const helped = game.helped || game.restartedFrom !== undefined;
  const next = {
    ...game,
    steps,
    cursor: steps.length,
    helped,
    replaced: undefined,
    restartedFrom: undefined,
  };
  if (player === 'showMe') return { ...next, shown: true };
  if (game.shown) return next;
  const now = Date.now();
  return {
    ...next,
    startedAt: game.startedAt ?? now,
    win: game.win ?? (cleared ? { at: now, helped } : undefined),
  };
}

export const withCursor = (game: Game, cursor: number): Game => ({
  ...game,
  cursor,
  helped: game.helped || cursor < (game.restartedFrom ?? game.cursor),
  restartedFrom: undefined,
});

/** A restart counts as help only once it is played on, so that taking it back costs nothing. */
export const restarted = (game: Game): Game => ({
  ...game,
  cursor: 0,
  restartedFrom: game.cursor,
  replaced: undefined,
});
