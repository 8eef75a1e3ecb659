import { KING } from '../../src/engine/cards';
import { lengthAt } from '../../src/engine/lengths';
import { scramble } from '../../src/engine/random';
import { FULL_COLUMN } from '../../src/features/levels/level';
import { RANKS } from './boards';
import { DEAL, nearestPlays, statesOf, type Board, type Edge, type State } from './graph';

/** What a solvable board is like. From `traps` on, the counts are those of one best line. */
export interface Measures {
  columns: number;
  cards: number;
  /** Columns that have another's base. */
  twins: number;
  par: number;
  positions: number;
  /** The exact chance of a player who takes, at random, one of the plays or the deal that the fewest transfers reach. */
  careless: number;
  /** The most cards that any best line takes out of one column, below where it began. */
  depth: number;
  /** Ends that plays alone reach, where a transfer would free a card. They puzzle a player who knows no transfer. */
  stalls: number;
  /** Turns at which one of the careless player's choices loses. */
  traps: number;
  /** Turns at which all of them lose. */
  insights: number;
  /** Turns at which a card can be played, and every such play loses. */
  waits: number;
  /** Turns at which two columns need a pile's card, and only one of them keeps par. */
  forks: number;
  /** The most transfers for one play. */
  chain: number;
  /** Transfers from a full column, and the most such columns that are owed at once. */
  loans: number;
  openLoans: number;
  /** Transfers of a card that had itself been played or transferred to its column. */
  stopovers: number;
  deals: number;
  /** Deals that transfers allowed, by taking the last play away. */
  blocks: number;
  /** The longest run of plays that take no thought. */
  lull: number;
  /** Columns that neither give nor take a transfer. */
  bystanders: number;
  /** The same for boards that are solved by the same transfers, whatever their labels and order. */
  plot: number;
  /** The same for boards whose transfers are between the same bases, whatever their labels. */
  family: number;
}

interface Turn {
  readonly start: State;
  readonly transfers: readonly Edge[];
  readonly play: Edge;
}

function carelessChance(state: State, known = new Map<State, number>()): number {
  if (state.piles.cards === 0) return 1;
  if (state.toGo === Infinity) return 0;
  if (!known.has(state)) {
    const plays = nearestPlays(state);
    known.set(state, plays.reduce((sum, { next }) => sum + carelessChance(next, known), 0) / plays.length);
  }
  return known.get(state)!;
}

const bestPlays = ({ plays, toGo }: State): Edge[] => plays.filter(({ next }) => next.toGo === toGo);
const bestTransfers = ({ transfers, toGo }: State): Edge[] =>
  transfers.filter(({ next }) => next.toGo < toGo);

function reachedBy(start: State, edgesOf: (state: State) => Edge[]): State[] {
  const reached = new Set([start]);
  for (const state of reached) for (const { next } of edgesOf(state)) reached.add(next);
  return [...reached];
}

/** A best line that makes no transfer before it must. */
function bestTurns(start: State): Turn[] {
  const routes = new Map<State, Edge[]>([[start, []]]);
  for (const [state, transfers] of routes) {
    const play = bestPlays(state).at(0);
    if (play) return [{ start, transfers, play }, ...bestTurns(play.next)];
    for (const edge of bestTransfers(state))
      if (!routes.has(edge.next)) routes.set(edge.next, [...transfers, edge]);
  }
  return [];
}

function depthOf({ columns }: Board, start: State): number {
  let depth = 0;
  for (const { lengths } of reachedBy(start, (state) => [...bestPlays(state), ...bestTransfers(state)]))
    for (const [index, { length }] of columns.entries())
      depth = Math.max(depth, length - lengthAt(lengths, index));
  return depth;
}

function loansIn(turns: readonly Turn[]): Pick<Measures, 'loans' | 'openLoans'> {
  const owed = new Set<number>();
  let loans = 0;
  let openLoans = 0;
  for (const { transfers, play } of turns) {
    for (const edge of [...transfers, play]) {
      const { from, to, next } = edge;
      if (edge !== play && lengthAt(next.lengths, from) === FULL_COLUMN - 1) {
        loans++;
        owed.add(from);
      }
      if (to !== DEAL && lengthAt(next.lengths, to) === FULL_COLUMN) owed.delete(to);
      openLoans = Math.max(openLoans, owed.size);
    }
  }
  return { loans, openLoans };
}

function stopoversIn({ columns }: Board, turns: readonly Turn[]): number {
  const unmoved = columns.map(({ length }) => length);
  let stopovers = 0;
  for (const { from, next } of turns.flatMap(({ transfers }) => transfers)) {
    if (lengthAt(next.lengths, from) < unmoved[from]) unmoved[from]--;
    else stopovers++;
  }
  return stopovers;
}

function familyOf(bases: readonly number[]): number {
  const sets = RANKS.map((factor) => bases.reduce((set, base) => set | (1 << ((base * factor) % KING)), 0));
  return Math.min(...sets);
}

const loses = ({ next }: Edge): boolean => next.toGo === Infinity;
const isTrap = ({ start }: Turn): boolean => nearestPlays(start).some(loses);
const hasPlay = ({ plays }: State): boolean => plays.some(({ from }) => from !== DEAL);
const isFork = ({ start, play, transfers }: Turn): boolean =>
  transfers.length === 0 &&
  start.plays.some(({ from, next }) => from === play.from && next.toGo > start.toGo);

function lullOf(turns: readonly Turn[]): number {
  let run = 0;
  let longest = 0;
  for (const turn of turns) {
    run = turn.transfers.length || turn.play.from === DEAL || isTrap(turn) || isFork(turn) ? 0 : run + 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

function plotOf({ columns }: Board, turns: readonly Turn[]): number {
  const transfers = turns.flatMap((turn) => turn.transfers);
  const hashes = RANKS.map((factor) => {
    const label = (column: number): number => (columns[column].base * factor) % KING;
    let hash = 0;
    for (const { from, to, next } of transfers)
      hash = (hash + scramble((label(from) << 8) | (label(to) << 4) | lengthAt(next.lengths, to))) | 0;
    return hash;
  });
  return Math.min(...hashes);
}

/** For the states of a board that can be solved. */
export function measure(board: Board, states: readonly State[]): Measures {
  const [start] = states;
  const turns = bestTurns(start);
  const count = (holds: (turn: Turn) => boolean): number => turns.filter(holds).length;
  const busyColumns = new Set(
    turns.flatMap(({ transfers }) => transfers.flatMap(({ from, to }) => [from, to])),
  );
  const byPlays = reachedBy(start, ({ plays }) => plays);
  return {
    columns: board.columns.length,
    cards: start.piles.cards,
    twins: board.columns.length - new Set(board.columns.map(({ base }) => base)).size,
    par: start.toGo,
    positions: states.length,
    careless: carelessChance(start),
    depth: depthOf(board, start),
    stalls: byPlays.filter((state) => !state.plays.length && nearestPlays(state).length).length,
    traps: count(isTrap),
    insights: count((turn) => nearestPlays(turn.start).every(loses)),
    waits: count((turn) => hasPlay(turn.start) && turn.start.plays.every(loses)),
    forks: count(isFork),
    chain: Math.max(...turns.map(({ transfers }) => transfers.length)),
    ...loansIn(turns),
    stopovers: stopoversIn(board, turns),
    deals: count(({ play }) => play.from === DEAL),
    blocks: count((turn) => turn.play.from === DEAL && hasPlay(turn.start)),
    lull: lullOf(turns),
    bystanders: board.columns.length - busyColumns.size,
    plot: plotOf(board, turns),
    family: familyOf([...busyColumns].map((index) => board.columns[index].base)),
  };
}

export const solutionLength = (start: State): number => bestTurns(start).length + start.toGo;

export const needsItsDeal = (board: Board): boolean =>
  statesOf({ ...board, deals: false }, Infinity)![0].toGo === Infinity;
