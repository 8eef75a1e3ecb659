import { factsOf } from '../engine/facts';
import type { Layout } from '../engine/layout';
import { applyStep, kingsHome, openingOf } from '../engine/moves';
import type { Move, Step } from '../engine/notation';
import { onlyKingsLeft, type Position } from '../engine/position';
import { isWon } from '../engine/status';
import {
  EMPTY_TREE,
  linesIn,
  mainLine,
  movesOf,
  pathOf,
  sizeOf,
  stepsOf,
  withMainLine,
  type Tree,
} from './tree';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export const KINDS = [...GRADES, 'daily', 'shuffle', 'imported', 'short'] as const;
export type Grade = (typeof GRADES)[number];
export type Kind = (typeof KINDS)[number];

/** The most moves that a game holds, in all its lines. A record may hold as many, so any game can be imported. */
export const MOVE_LIMIT = 20_000;

export const HELP_KINDS = ['hints', 'nudges', 'undos', 'restarts', 'verdicts', 'shownMoves'] as const;
export type HelpKind = (typeof HELP_KINDS)[number];
export type Help = Readonly<Record<HelpKind, number>>;

export const NO_HELP: Help = { hints: 0, nudges: 0, undos: 0, restarts: 0, verdicts: 0, shownMoves: 0 };

/** What a game is made from. */
export interface GameSetup {
  readonly layout: Layout;
  /** The moves that a short game begins after. They are no part of its tree, so nothing looks at or undoes them. */
  readonly given?: readonly Move[];
  readonly kind: Kind;
  readonly number?: number;
  /** The date of a daily game, as YYYY-MM-DD. */
  readonly date?: string;
}

/** A game is its layout, the tree of every line played, and where the player stands. No change removes a move. */
export interface Game extends GameSetup {
  readonly id: string;
  readonly tree: Tree;
  /** The tree's main line: the line last played, with the steps that can be redone. */
  readonly steps: readonly Step[];
  /** How many of the steps have been made. */
  readonly cursor: number;
  /** Until the next move: the id of the game that this one replaced. */
  readonly replaced?: string;
  /** Until the next move: where the cursor stood before a restart. */
  readonly restartedFrom?: number;
  /** Whether any help has been taken. A game from save format 1 knows this, but has no counts. */
  readonly helped: boolean;
  /** The help taken up to the win. */
  readonly help: Help;
  /** The keys of the positions in which a hint named the move, up to the win. */
  readonly hinted?: readonly string[];
  /** Whether the way to the cursor has a move that only Show Me made. Play from there cannot win the game. */
  readonly shown: boolean;
  /** How many steps the player has made, in any line. It only rises, so it tells playing from looking. */
  readonly stepsPlayed: number;
  readonly slips: number;
  /** Times are milliseconds since 1970. They are for showing, and decide nothing about what is kept. */
  readonly dealtAt: number;
  readonly changedAt: number;
  readonly startedAt?: number;
  readonly win?: Win;
}

export interface Win {
  readonly at: number;
  readonly helped: boolean;
  /** The line that won. Save format 1 lost it if another was played afterwards. */
  readonly moves?: readonly Move[];
}

export const newId = (): string => crypto.randomUUID().replaceAll('-', '').slice(0, 12);

export function createGame(setup: GameSetup, moves: readonly Move[] = []): Game {
  const now = Date.now();
  const steps = moves.map((move) => [move]);
  return {
    ...setup,
    id: newId(),
    tree: withMainLine(EMPTY_TREE, steps, () => true),
    steps,
    cursor: steps.length,
    helped: false,
    help: NO_HELP,
    shown: false,
    stepsPlayed: 0,
    slips: 0,
    dealtAt: now,
    changedAt: now,
  };
}

export const movesMade = (game: Game): Move[] => movesOf(game.steps.slice(0, game.cursor));

/** Each line's moves from the start, the line last played first. */
export const linesOf = (game: Game): Move[][] => linesIn(game.tree);

const timelines = new WeakMap<readonly Step[], { layout: Layout; positions: readonly Position[] }>();

/** The position at each cursor, from the set-up to the last step that can be redone. */
export function timelineOf(game: Game): readonly Position[] {
  const { layout, steps } = game;
  const known = timelines.get(steps);
  return known?.layout === layout ? known.positions : completeTimeline(layout, steps, [openingOf(game)]);
}

function completeTimeline(layout: Layout, steps: readonly Step[], positions: Position[]): Position[] {
  for (const step of steps.slice(positions.length - 1)) {
    positions.push(applyStep(positions[positions.length - 1], step));
  }
  timelines.set(steps, { layout, positions });
  return positions;
}

export const positionOf = (game: Game): Position => timelineOf(game)[game.cursor];

export const isFinished = (game: Game): boolean => isWon(positionOf(game));

/** Whether a game was dealt and no move has been made in it. A typed-in layout is work in itself, so it is not. */
export const isUntouched = (game: Game): boolean => game.steps.length === 0 && game.kind !== 'imported';

/** Whether a game is only what was dealt to fill an empty table. */
export const isFirstDeal = (game: Game): boolean => isUntouched(game) && !game.replaced;

/** The fields of a game that follow from its tree and cursor. */
export function standingIn(tree: Tree, cursor: number): Pick<Game, 'tree' | 'steps' | 'cursor' | 'shown'> {
  const steps = stepsOf(mainLine(tree));
  return { tree, steps, cursor, shown: isShownUpTo(tree, steps, cursor) };
}

function isShownUpTo(tree: Tree, steps: readonly Step[], cursor: number): boolean {
  const moves = movesOf(steps.slice(0, cursor));
  return pathOf(tree, moves).some((node) => node.shown);
}

/** Positions that the two main lines share are not worked out again. */
export function withTree(game: Game, tree: Tree, cursor: number): Game {
  const next = { ...game, ...standingIn(tree, cursor) };
  const shared = commonLength(game.steps, next.steps, isSameStep);
  completeTimeline(game.layout, next.steps, timelineOf(game).slice(0, shared + 1));
  return next;
}

const isSameStep = (one: Step, other: Step): boolean =>
  one.length === other.length && one.every((move, index) => move === other[index]);

function commonLength<T>(one: readonly T[], other: readonly T[], same: (a: T, b: T) => boolean): number {
  const most = Math.min(one.length, other.length);
  let length = 0;
  while (length < most && same(one[length], other[length])) length++;
  return length;
}

/** Legal moves, followed by the kings if they leave nothing else in the piles. */
function withKings(position: Position, moves: Step): Step {
  const moved = applyStep(position, moves);
  return onlyKingsLeft(moved) ? [...moves, ...kingsHome(moved)] : moves;
}

/** Whether these legal moves would take the game past MOVE_LIMIT. Moves that the tree already has need no room. */
export function exceedsMoveLimit(game: Game, moves: Step): boolean {
  const line = [...movesMade(game), ...withKings(positionOf(game), moves)];
  const added = line.length - pathOf(game.tree, line).length;
  return added > 0 && sizeOf(game.tree).moves + added > MOVE_LIMIT;
}

/** Makes legal moves as one step. If they have been made here before, redo goes on along that line. */
export function withStep(game: Game, moves: Step, player: 'person' | 'showMe'): Game {
  const made = game.steps.slice(0, game.cursor);
  const firstIndex = movesOf(made).length;
  const isOwn = (index: number): boolean => player === 'person' && index >= firstIndex;
  const tree = withMainLine(game.tree, [...made, withKings(positionOf(game), moves)], isOwn);
  const before = game.restartedFrom === undefined ? game : withHelp(game, 'restarts');
  const next = { ...withTree(before, tree, game.cursor + 1), replaced: undefined, restartedFrom: undefined };
  if (player === 'showMe') return withHelp(next, 'shownMoves');
  if (next.shown) return next;
  return withWinIfDue({
    ...next,
    stepsPlayed: game.stepsPlayed + 1,
    startedAt: game.startedAt ?? Date.now(),
  });
}

/** A game is won once, when the player first reaches its end by moves that are all their own. */
function withWinIfDue(game: Game): Game {
  if (game.win || game.shown || game.startedAt === undefined || !isFinished(game)) return game;
  return { ...game, win: { at: Date.now(), helped: game.helped, moves: movesMade(game) } };
}

/** Counts one use of help. The counts stop at the win, so that going over a won game leaves its result alone. */
export function withHelp(game: Game, kind: HelpKind): Game {
  if (game.win) return { ...game, helped: true };
  const helped = { ...game, helped: true, help: { ...game.help, [kind]: game.help[kind] + 1 } };
  return kind === 'hints' ? withHinted(helped, [factsOf(positionOf(game)).key]) : helped;
}

export function withHinted(game: Game, keys: readonly string[] = []): Game {
  return keys.length > 0 ? { ...game, hinted: [...new Set([...(game.hinted ?? []), ...keys])] } : game;
}

/** Moves along the line last played. Going back counts as an undo. */
export function withCursor(game: Game, cursor: number): Game {
  const shown = isShownUpTo(game.tree, game.steps, cursor);
  return afterJump(game, { ...game, cursor, shown });
}

/**
 * Stands after `cursor` of these legal steps, which begin at the start of the game and become the line last played.
 * Leaving a move that was made counts as an undo. Moves that the tree lacked are added as shown ones.
 */
export function withLine(game: Game, steps: readonly Step[], cursor: number): Game {
  const tree = withMainLine(game.tree, steps, () => false);
  return afterJump(game, withTree(game, tree, cursor));
}

/** Counts a jump as help if it gave up any move that had been made. */
function afterJump(from: Game, to: Game): Game {
  const before = movesOf(from.steps.slice(0, from.restartedFrom ?? from.cursor));
  const wentBack = commonLength(before, movesMade(to), Object.is) < before.length;
  const kind = from.restartedFrom === undefined ? 'undos' : 'restarts';
  const counted = wentBack ? withHelp(to, kind) : to;
  return withWinIfDue({ ...counted, restartedFrom: undefined });
}

/** A restart counts as help only once it is played on, so that taking it back costs nothing. */
export const restarted = (game: Game): Game => ({
  ...game,
  cursor: 0,
  shown: false,
  restartedFrom: game.cursor,
  replaced: undefined,
});

/** The action that leads on from a game to another of its size. */
export const nextGameAction = ({ kind }: Pick<Game, 'kind'>): 'shortGame' | 'newGame' =>
  kind === 'short' ? 'shortGame' : 'newGame';
