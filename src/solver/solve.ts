import { kingsHome, replay } from '../engine/moves';
import type { Move } from '../engine/notation';
import type { Position } from '../engine/position';
import { isWon } from '../engine/status';
import { Beam } from './beam';
import { spellOut } from './line';
import { Network } from './network';
import { problemOf, type Problem, type Stride } from './problem';
import { Proof } from './proof';
import type { Answer } from './protocol';
import { decodeWeights } from './weights';
import storedWeights from './weights.json';

const WIDENING = 3;
/** Keeps the beam's share of the memory cap under 60 MB. */
const WIDEST = 6000;
/** The exhaustive search's time, as a share of the beam's. */
const PROOF_SHARE = 0.2;
/** A beam that dies within this many plays suggests a game small enough to exhaust. */
const SHORT_LINE = 50;

/** A beam no wider than an earlier one is jittered, or it would only fail in the same way. */
const RETRY_NOISE = 0.7;

let network: Network | undefined;

/** Ever wider beams look for a win, taking turns with an exhaustive search, which alone can prove a loss. */
export function solve(position: Position, budgetMs: number): Answer {
  const deadline = performance.now() + budgetMs;
  const problem = problemOf(position);
  network ??= new Network(decodeWeights(storedWeights));
  const beam = new Beam(problem, network);
  let proof: Proof | undefined;
  let longest: Stride[] = [];
  let widest = 0;
  const searched = (): number => beam.evaluated + (proof?.visited ?? 0);
  const won = (strides: Stride[]): Answer => ({ verdict: 'winnable', moves: provenLine(position, problem, strides), searched: searched() });

  for (let round = 0, width = 1; round === 0 || performance.now() < deadline; round++) {
    const began = performance.now();
    if (beam.run({ width, reach: Math.min(24 + width, 200), noise: round > 1 && width <= widest ? RETRY_NOISE : 0, deadline })) return won(beam.strides());
    const [strides, beamMs] = [beam.strides(), performance.now() - began];
    if (strides.length > longest.length) longest = strides;

    const share = longest.length < SHORT_LINE && round > 1 ? 1 : PROOF_SHARE;
    proof ??= new Proof(problem);
    const state = proof.run(Math.min(deadline, performance.now() + beamMs * share));
    if (state === 'won') return won(proof.strides());
    if (state === 'lost') return { verdict: 'lost', moves: [], searched: searched() };
    widest = Math.max(widest, width);
    width = nextWidth(widest, beamMs / width, deadline - performance.now());
  }
  return { verdict: 'unknown', moves: spellOut(problem, longest), searched: searched() };
}

/** A beam that the deadline cuts short is wasted, so the last is made to fit the time that is left. */
function nextWidth(widest: number, msPerWidth: number, msLeft: number): number {
  const fitting = Math.ceil((0.85 * msLeft) / msPerWidth);
  const isLast = fitting < 2.5 * WIDENING * widest;
  return Math.max(1, Math.min(isLast ? fitting : WIDENING * widest, WIDEST));
}

/** The line with its kings, replayed to the win by the engine, which shares no move rule with the search's piles. */
function provenLine(position: Position, problem: Problem, strides: Stride[]): Move[] {
  const moves = spellOut(problem, strides);
  const cleared = replay(position, moves);
  const kings = kingsHome(cleared.position);
  if (cleared.refused || !isWon(replay(cleared.position, kings).position)) throw new Error('The solver found a line that does not win.');
  return [...moves, ...kings];
}
