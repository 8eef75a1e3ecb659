// The tool looks at millions of boards, so it has a quick search of its own. `confirm` checks it against the engine.
import { rankInColumn } from '../../src/engine/cards';
import { lengthAt, withCardOff, withCardOn } from '../../src/engine/lengths';
import { FULL_COLUMN, type Level } from '../../src/features/levels/level';

export type Board = Pick<Level, 'columns' | 'piles' | 'deals'>;

/** The `from` and `to` of a deal. */
export const DEAL = -1;

export interface Edge {
  /** The column of a transfer, or the pile of a play. */
  readonly from: number;
  readonly to: number;
  readonly next: State;
}

export interface State {
  /** Its place in the list of states. */
  readonly index: number;
  readonly piles: Piles;
  readonly lengths: number;
  readonly transfers: Edge[];
  /** The plays, or else the deal. */
  readonly plays: Edge[];
  /** The fewest transfers that solve the board from here. */
  toGo: number;
}

/** One way for the piles to lie, with every state that has it. */
interface Piles {
  readonly ranks: Board['piles'];
  readonly cards: number;
  readonly lastDealUsed: boolean;
  readonly states: Map<number, State>;
  readonly afterPlay: Piles[];
}

const heightsOf = (ranks: Board['piles']): number =>
  ranks.reduce((packed, pile) => 16 * packed + pile.length, 0);

const spellingOf = (ranks: Board['piles'], lastDealUsed: boolean): string =>
  ranks.reduce((text, pile) => text + String.fromCharCode(...pile, 0), String(lastDealUsed));

/** Every state that a board can reach, the start first. Nothing if there are more than `most`. */
export function statesOf(board: Board, most: number): State[] | undefined {
  const states: State[] = [];
  const knownPiles = new Map<string | number, Piles>();

  function pilesOf(ranks: Board['piles'], lastDealUsed: boolean): Piles {
    // Without deals, the piles' heights tell them apart, which is much quicker.
    const key = board.deals ? spellingOf(ranks, lastDealUsed) : heightsOf(ranks);
    let piles = knownPiles.get(key);
    if (!piles) {
      const cards = ranks.reduce((sum, pile) => sum + pile.length, 0);
      piles = { ranks, cards, lastDealUsed, states: new Map(), afterPlay: [] };
      knownPiles.set(key, piles);
    }
    return piles;
  }

  function stateOf(piles: Piles, lengths: number): State {
    let state = piles.states.get(lengths);
    if (!state) {
      state = {
        index: states.length,
        piles,
        lengths,
        transfers: [],
        plays: [],
        toGo: piles.cards ? Infinity : 0,
      };
      piles.states.set(lengths, state);
      states.push(state);
    }
    return state;
  }

  function afterPlay(piles: Piles, from: number): Piles {
    if (!piles.afterPlay[from]) {
      const ranks = piles.ranks.slice();
      ranks[from] = ranks[from].slice(1);
      piles.afterPlay[from] = pilesOf(ranks, piles.lastDealUsed);
    }
    return piles.afterPlay[from];
  }

  function afterDeal({ ranks, lastDealUsed }: Piles): Piles | undefined {
    const source = ranks[0].length ? 0 : 1;
    if (source === 1 && (lastDealUsed || ranks.length < 3 || !ranks[1].length)) return undefined;
    const dealt = ranks[source].slice(0, ranks.length - source - 1);
    const after = ranks.map((pile, index) => {
      if (index === source) return pile.slice(dealt.length);
      const card = dealt[index - source - 1];
      return card ? [card, ...pile] : pile;
    });
    return pilesOf(after, source === 1);
  }

  const bases = board.columns.map(({ base }) => base);
  function expand({ piles, lengths, transfers, plays }: State): void {
    for (let to = 0; to < bases.length; to++) {
      if (lengthAt(lengths, to) === FULL_COLUMN) continue;
      const need = rankInColumn(bases[to], lengthAt(lengths, to) + 1);
      const taken = withCardOn(lengths, to);
      for (let from = 0; from < piles.ranks.length; from++)
        if (piles.ranks[from].length > 0 && piles.ranks[from][0] === need)
          plays.push({ from, to, next: stateOf(afterPlay(piles, from), taken) });
      for (let from = 0; from < bases.length; from++) {
        const length = lengthAt(lengths, from);
        if (length > 1 && rankInColumn(bases[from], length) === need)
          transfers.push({ from, to, next: stateOf(piles, withCardOff(taken, from)) });
      }
    }
    const dealt = board.deals && plays.length === 0 && afterDeal(piles);
    if (dealt) plays.push({ from: DEAL, to: DEAL, next: stateOf(dealt, lengths) });
  }

  const startLengths = board.columns.reduce(
    (packed, { length }, index) => packed | (length << (4 * index)),
    0,
  );
  stateOf(pilesOf(board.piles, false), startLengths);
  for (const state of states) {
    if (states.length > most) return undefined;
    expand(state);
  }
  if (states.some(({ toGo }) => toGo === 0)) countToGo(states);
  return states;
}

/** Sweeps from the last state to the first until no count falls. */
function countToGo(states: readonly State[]): void {
  const backwards = states.toReversed();
  for (let fell = true; fell;) {
    fell = false;
    for (const state of backwards) {
      const before = state.toGo;
      for (const { next } of state.plays) state.toGo = Math.min(state.toGo, next.toGo);
      for (const { next } of state.transfers) state.toGo = Math.min(state.toGo, next.toGo + 1);
      fell ||= state.toGo < before;
    }
  }
}

/** The plays, or the deal, that the fewest transfers reach. */
export function nearestPlays(start: State): Edge[] {
  if (start.plays.length) return start.plays;
  const seen = new Set([start]);
  for (let ring = [start]; ring.length;) {
    const outer: State[] = [];
    for (const { next } of ring.flatMap(({ transfers }) => transfers)) {
      if (!seen.has(next)) outer.push(next);
      seen.add(next);
    }
    const plays = outer.flatMap((state) => state.plays);
    if (plays.length) return plays;
    ring = outer;
  }
  return [];
}
