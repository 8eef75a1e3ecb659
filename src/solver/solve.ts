import { kingsHome, replay } from '../engine/moves';
import type { Move } from '../engine/notation';
import type { Position } from '../engine/position';
import { isWon } from '../engine/status';
import { Beam } from './beam';
import { Clock } from './clock';
import { spellOut } from './line';
import { Network } from './network';
import { problemOf, type Problem, type Stride } from './problem';
import { Proof } from './proof';
import type { Answer, Budget } from './protocol';
import { beamOptions, nextWidth } from './schedule';
import { decodeWeights } from './weights';
import storedWeights from './weights.json';

/** The exhaustive search's time, as a share of the beam's. */
const PROOF_SHARE = 0.7;
/** Most games fall to the first beams, and are not held up by the exhaustive search, unless those die within this many plays. */
const QUICK_ROUNDS = 2;
const SHORT_LINE = 50;

let network: Network | undefined;

/** Ever wider beams look for a win, taking turns with an exhaustive search, which alone can prove a loss. */
export function solve(position: Position, budget: Budget): Answer {
  const clock = new Clock(budget);
  const deadline = clock.end;
  const problem = problemOf(position, clock);
  network ??= new Network(decodeWeights(storedWeights));
  const beam = new Beam(problem, network);
  let proof: Proof | undefined;
  let longest: Stride[] = [];
  let widest = 0;
  const searched = (): number => beam.evaluated + (proof?.visited ?? 0);
  const won = (strides: Stride[]): Answer => ({
    verdict: 'winnable',
    moves: provenLine(position, problem, strides),
    searched: searched(),
  });

  for (let round = 0, width = 1; round === 0 || clock.now() < deadline; round++) {
    const began = clock.now();
    clock.rated++;
    if (beam.run(beamOptions(width, widest, deadline))) return won(beam.strides());
    const [strides, beamMs] = [beam.strides(), Math.max(clock.now() - began, 0.01)];
    if (strides.length > longest.length) longest = strides;

    if (round >= QUICK_ROUNDS || longest.length < SHORT_LINE) {
      proof ??= new Proof(problem);
      const state = proof.run(Math.min(deadline, clock.now() + beamMs * PROOF_SHARE));
      if (state === 'won') return won(proof.strides());
      if (state === 'lost') return { verdict: 'lost', moves: [], searched: searched() };
    }
    widest = Math.max(widest, width);
    width = nextWidth(
      widest,
      (beamMs * (proof?.state === 'outOfMemory' ? 1 : 1 + PROOF_SHARE)) / width,
      deadline - clock.now(),
    );
  }
  return { verdict: 'unknown', moves: spellOut(problem, longest), searched: searched() };
}

/** The line with its kings, replayed to the win by the engine, which shares no move rule with the search's piles. */
function provenLine(position: Position, problem: Problem, strides: Stride[]): Move[] {
  const moves = spellOut(problem, strides);
  const cleared = replay(position, moves);
  const kings = kingsHome(cleared.position);
  if (cleared.refused || !isWon(replay(cleared.position, kings).position))
    throw new Error('The solver found a line that does not win.');
  return [...moves, ...kings];
}
