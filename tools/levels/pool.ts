import { FULL_COLUMN, levelOfCode } from '../../src/features/levels/level';
import { codeOf } from './boards';
import { anyOf, changed, type Random } from './changes';
import { statesOf, type Board } from './graph';
import { measure, needsItsDeal, type Measures } from './measures';

export interface Candidate {
  readonly code: string;
  readonly measures: Measures;
}

/** The product walks all of a level's positions for its first verdict, and this many keep that under 50 ms. */
export const MOST_POSITIONS = 300;
export const CARDS_ON_SHOW = 5;
const FIRST_BOARD = 'a3b2JkiLk0';
/** A board to change is the best of this many. */
const RIVALS = 3;

/** Much to think about for its size, and nothing that is only there to be cleared away. */
const meritOf = ({ insights, traps, lull, bystanders, careless, cards, twins }: Measures): number =>
  insights + 0.5 * traps - 0.5 * lull - 2 * bystanders - twins - 6 * careless - cards;

/** A level is small for its par. */
const mostCardsFor = (par: number): number => Math.max(9, 6.5 + 0.7 * par);

const byMerit = (one: Candidate, other: Candidate): number => meritOf(other.measures) - meritOf(one.measures);

function candidateOf(board: Board, highestPar: number): Candidate | undefined {
  const states = statesOf(board, MOST_POSITIONS);
  if (!states || states[0].toGo > highestPar) return undefined;
  if (states[0].piles.cards > mostCardsFor(states[0].toGo)) return undefined;
  // With no transfer, a full column takes no part at all.
  if (states[0].toGo === 0 && board.columns.some(({ length }) => length === FULL_COLUMN)) return undefined;
  const measures = measure(board, states);
  if (measures.depth > CARDS_ON_SHOW || (board.deals && !needsItsDeal(board))) return undefined;
  return { code: codeOf(board, measures.par), measures };
}

/** Boards of one kind compete for one place. Those without a transfer all have one plot, so more tells them apart. */
function kindOf(measures: Measures): string {
  const { plot, family, par, careless, waits, deals, blocks, cards, columns, twins, traps, forks, stalls } =
    measures;
  const kind = [plot, family, careless > 0.25, waits > 0, deals > 0, blocks > 0, twins > 0, cards];
  return (par > 0 ? kind : [...kind, columns, twins, traps, forks, stalls > 0]).join();
}

/**
 * Breeds boards from one tiny level, and keeps the best of each kind. Every par gets a share of the steps, and within
 * it every family, since otherwise the most fertile family crowds out the rest.
 */
export function breed(steps: number, highestPar: number, random: Random): Candidate[] {
  const best = new Map<string, Candidate>();
  const kindsByPar: Record<string, Map<number, string[]>> = {};

  function offer(candidate: Candidate): void {
    const kind = kindOf(candidate.measures);
    const holder = best.get(kind);
    const { par, deals, family } = candidate.measures;
    const share = deals ? `deals ${Math.floor(par / 3)}` : par;
    const families = (kindsByPar[share] ??= new Map<number, string[]>());
    if (!families.has(family)) families.set(family, []);
    if (!holder) families.get(family)!.push(kind);
    if (!holder || byMerit(candidate, holder) <= 0) best.set(kind, candidate);
  }

  offer(candidateOf(levelOfCode(FIRST_BOARD), highestPar)!);
  for (let step = 0; step < steps; step++) {
    const families = anyOf(Object.values(kindsByPar), random);
    const kinds = anyOf([...families.values()], random);
    const rivals = Array.from({ length: RIVALS }, () => best.get(anyOf(kinds, random))!);
    const board = changed(levelOfCode(rivals.sort(byMerit)[0].code), random);
    const candidate = board && candidateOf(board, highestPar);
    if (candidate) offer(candidate);
  }
  return [...best.values()].sort(byMerit);
}

export function firstOfEachPlot(candidates: readonly Candidate[]): Candidate[] {
  const plots = new Set<number>();
  return candidates.filter(({ measures: { plot } }) => !plots.has(plot) && plots.add(plot));
}

/** Each family's best, then each family's second best, and so on. */
export function familiesInTurn(candidates: readonly Candidate[]): Candidate[] {
  const counts = new Map<number, number>();
  const rounds: Candidate[][] = [];
  for (const candidate of candidates) {
    const round = counts.get(candidate.measures.family) ?? 0;
    counts.set(candidate.measures.family, round + 1);
    (rounds[round] ??= []).push(candidate);
  }
  return rounds.flat();
}
