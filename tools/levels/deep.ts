// Breeds boards that cost the blind player much, and cost little once it is told one thing.
import { levelOfCode } from '../../src/features/levels/level';
import { blindCosts } from './blind';
import { codeOf } from './boards';
import { anyOf, changed, type Random } from './changes';
import { statesOf, type Board } from './graph';
import { ideasOf } from './ideas';
import { measure, needsItsDeal, type Measures } from './measures';
import { CARDS_ON_SHOW, MOST_POSITIONS } from './pool';

export interface DeepCandidate {
  readonly code: string;
  readonly kind: string;
  readonly cards: number;
  readonly family: number;
  /** The blind player's cost, and its cost when it knows the idea. */
  readonly blind: number;
  readonly told: number;
  readonly merit: number;
}

const MOST_CARDS = 11;
const HIGHEST_PAR = 8;
/** A cost below this is not worth a search for ideas, and one above the other earns no more. */
const LEAST_COST = 3;
const AMPLE_COST = 17;
const QUICK_RUNS = 9;
const RIVALS = 4;
/** Boards with deals have the most kinds of idea, and would take most of the steps. */
const SHARE_WITH_DEALS = 0.35;

/** What else sets a board apart, since one kind of rule can be kept by very different means. */
function traitOf({ blocks, deals, stopovers, columns, cards }: Measures): string {
  if (deals > 0) return blocks > 0 ? 'with a blocked play' : 'with deals';
  if (stopovers > 0) return stopovers > 1 ? 'with stopovers' : 'with a stopover';
  return columns <= 4 && cards <= 9 ? 'small' : 'plain';
}

/** One candidate for each kind of idea that the board has. */
function candidatesOf(board: Board, random: Random): DeepCandidate[] {
  if (board.piles.flat().length > MOST_CARDS) return [];
  if (new Set(board.columns.map(({ base }) => base)).size < board.columns.length) return [];
  const states = statesOf(board, MOST_POSITIONS);
  if (!states || states[0].toGo > HIGHEST_PAR) return [];
  // Where one toss of a coin decides, the median is either high or low. So nearly every run must be dear.
  const blind = blindCosts(states, random, QUICK_RUNS)[1];
  if (blind < LEAST_COST || (board.deals && !needsItsDeal(board))) return [];
  const measures = measure(board, states);
  const { par, cards, columns, depth, lull, bystanders, family } = measures;
  if (depth >= CARDS_ON_SHOW) return [];
  // Many positions for each state of the piles means many harmless transfers.
  const shuffling = states.length / new Set(states.map(({ piles }) => piles)).size;
  const clutter = 0.06 * (cards + columns + lull + shuffling) + 0.3 * bystanders;
  const code = codeOf(board, par);
  return ideasOf(board, states).map(({ kind, avoided }) => {
    const told = blindCosts(states, random, QUICK_RUNS, avoided).at(-2)!;
    const merit = Math.log(Math.min(blind, AMPLE_COST)) - 0.7 * Math.log(told) - clutter;
    return { code, kind: `${kind}, ${traitOf(measures)}`, cards, family, blind, told, merit };
  });
}

const byMerit = (one: DeepCandidate, other: DeepCandidate): number => other.merit - one.merit;

/** Each kind of idea gets a share of the steps, and keeps its best board of each size and family. */
export function breedDeep(parents: readonly string[], steps: number, random: Random): DeepCandidate[] {
  const best = new Map<string, DeepCandidate>();
  const withDeals: Record<string, string[]> = {};
  const without: Record<string, string[]> = {};

  function offer(board: Board): void {
    for (const candidate of candidatesOf(board, random)) {
      const place = [candidate.kind, candidate.cards, candidate.family].join();
      const holder = best.get(place);
      if (!holder) ((board.deals ? withDeals : without)[candidate.kind] ??= []).push(place);
      if (!holder || candidate.merit >= holder.merit) best.set(place, candidate);
    }
  }

  for (const code of parents) offer(levelOfCode(code));
  for (let step = 0; step < steps; step++) {
    const places = anyOf(Object.values(random() < SHARE_WITH_DEALS ? withDeals : without), random);
    const rivals = Array.from({ length: RIVALS }, () => best.get(anyOf(places, random))!);
    const board = changed(levelOfCode(rivals.sort(byMerit)[0].code), random);
    if (board) offer(board);
  }
  return [...best.values()].sort(byMerit);
}
