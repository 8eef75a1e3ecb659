import { isKing } from '../engine/cards';
import { factsOf } from '../engine/facts';
import { applyMove } from '../engine/moves';
import { isPile, isTransfer, sourceOf, type Move } from '../engine/notation';
import { exposedCard, onlyKingsLeft, type Position } from '../engine/position';
import { isWon } from '../engine/status';
import { timelineOf, type Game } from '../game/game';

export type Known =
  /** `rough` marks a way that follows the player's own moves: it wins, but may wander. */
  | { readonly verdict: 'winnable'; readonly next?: Move; readonly rough?: boolean }
  | { readonly verdict: 'lost' }
  /** `budgetMs` is the longest search that has failed here, and `next` the best guess. */
  | { readonly verdict: 'unknown'; readonly budgetMs: number; readonly next?: Move };

const NEVER_SEARCHED: Known = { verdict: 'unknown', budgetMs: 0 };

/** About 20 MB. The cache is emptied as a whole, since dropping a part would cut the lines that run through it. */
const MOST_POSITIONS = 100_000;

/**
 * What has been proved about positions. It is keyed by the position itself, so it holds across undo, redo and
 * other games, and can never speak of another position.
 *
 * Following `next` never loops: a new line overwrites every position on it, so it leads only to itself,
 * and a rough move is only ever added in front of a position that already has its way to the win.
 */
export class VerdictCache {
  private readonly known = new Map<string, Known>();

  constructor(private readonly onFault: (error: unknown) => void) {}

  about(position: Position): Known {
    if (isWon(position)) return { verdict: 'winnable' };
    return this.known.get(factsOf(position).key) ?? NEVER_SEARCHED;
  }

  /** The remembered moves from a position, as far as the first play or deal. Empty if there are none. */
  nextStep(start: Position): Move[] {
    const moves: Move[] = [];
    const passed = new Set<string>();
    let position = start;
    while (!passed.has(factsOf(position).key)) {
      passed.add(factsOf(position).key);
      const known = this.about(position);
      if (known.verdict === 'lost' || !known.next) break;
      moves.push(known.next);
      if (!isTransfer(known.next)) return moves;
      position = applyMove(position, known.next);
    }
    return [];
  }

  /** `line` runs from this position to the win. */
  learnWin(start: Position, line: readonly Move[]): void {
    const positions = positionsBefore(start, line);
    if (this.contradicts(positions, 'winnable')) return;
    for (const [index, position] of positions.entries()) {
      this.set(position, { verdict: 'winnable', next: line[index] });
    }
  }

  learnLoss(position: Position): void {
    if (!this.contradicts([position], 'lost')) this.set(position, { verdict: 'lost' });
  }

  /** A guess keeps to a series that an earlier guess began, or two guesses could shuttle a card between them. */
  learnGuess(start: Position, line: readonly Move[], budgetMs: number): void {
    const known = this.about(start);
    if (known.verdict !== 'unknown') return;
    const begun = this.nextStep(start);
    const moves = begun.length > 0 ? begun : line.slice(0, line.findIndex((move) => !isTransfer(move)) + 1);
    for (const [index, position] of positionsBefore(start, moves).entries()) {
      const before = this.about(position);
      if (before.verdict === 'unknown') this.set(position, { ...before, next: moves[index] });
    }
    this.set(start, { verdict: 'unknown', budgetMs: Math.max(budgetMs, known.budgetMs), next: moves.at(0) });
  }

  /** Accepts a rough way as the one to follow, when no better can be found. */
  acceptRoughWay(start: Position): void {
    let position = start;
    let known = this.about(position);
    while (known.verdict === 'winnable' && known.rough && known.next) {
      this.set(position, { ...known, rough: false });
      position = applyMove(position, known.next);
      known = this.about(position);
    }
  }

  /** Carries the verdict at a cursor along the game: what follows a loss is lost, and what leads to a win can be won. */
  spread(game: Game, cursor: number): void {
    const timeline = timelineOf(game);
    const { verdict } = this.about(timeline[cursor]);
    if (verdict === 'winnable') this.spreadWinBack(timeline[0], game.steps.slice(0, cursor).flat());
    if (verdict !== 'lost') return;
    for (const position of timeline.slice(cursor)) this.learnLoss(position);
  }

  /** Carries what needs no search over to the game's current position. */
  follow(game: Game): void {
    const timeline = timelineOf(game);
    const position = timeline[game.cursor];
    if (this.about(position).verdict !== 'unknown') return;
    const afterLoss = game.cursor > 0 && this.about(timeline[game.cursor - 1]).verdict === 'lost';
    if (afterLoss || factsOf(position).status === 'stuck') this.learnLoss(position);
  }

  /** Call it only when no answer is being read from the cache. */
  emptyIfFull(): void {
    if (this.known.size > MOST_POSITIONS) this.known.clear();
  }

  private spreadWinBack(start: Position, moves: readonly Move[]): void {
    const positions = positionsBefore(start, moves);
    if (this.contradicts(positions, 'winnable')) return;
    for (let index = moves.length - 1; index >= 0; index--) {
      // A hint never plays a king early, so no way leads through such a play.
      if (isEarlyKing(positions[index], moves[index])) return;
      if (this.about(positions[index]).verdict !== 'unknown') continue;
      this.set(positions[index], { verdict: 'winnable', next: moves[index], rough: true });
    }
  }

  /** Both verdicts are proofs, so one of them is a fault in the solver. The first stays, and the log gets the position. */
  private contradicts(positions: readonly Position[], verdict: 'winnable' | 'lost'): boolean {
    const opposite = verdict === 'lost' ? 'winnable' : 'lost';
    const disputed = positions.find((position) => this.about(position).verdict === opposite);
    if (disputed) {
      this.onFault(
        new Error(`A position known as ${opposite} was called ${verdict}: ${factsOf(disputed).key}`),
      );
    }
    return disputed !== undefined;
  }

  private set(position: Position, known: Known): void {
    this.known.set(factsOf(position).key, known);
  }
}

/** The position before each move. */
function positionsBefore(start: Position, moves: readonly Move[]): Position[] {
  const positions = [];
  let position = start;
  for (const move of moves) {
    positions.push(position);
    position = applyMove(position, move);
  }
  return positions;
}

function isEarlyKing(position: Position, move: Move): boolean {
  if (move === 'deal' || !isPile(sourceOf(move))) return false;
  return isKing(exposedCard(position, sourceOf(move))!) && !onlyKingsLeft(position);
}
