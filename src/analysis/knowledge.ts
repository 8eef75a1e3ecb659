import { isKing } from '../engine/cards';
import { applyMove } from '../engine/moves';
import { isPile, isTransfer, sourceOf, type Move } from '../engine/notation';
import { exposedCard, onlyKingsLeft, positionKey, type Position } from '../engine/position';
import { isWon, statusOf } from '../engine/status';
import { timelineOf, type Game } from '../game/game';
import type { Answer } from '../solver/protocol';

export type Known =
  /** `rough` marks a way that follows the player's own moves: it wins, but may wander. */
  | { readonly verdict: 'winnable'; readonly next?: Move; readonly rough?: boolean }
  | { readonly verdict: 'lost' }
  /** `budgetMs` is the longest search that has failed here, and `next` the best guess. */
  | { readonly verdict: 'unknown'; readonly budgetMs: number; readonly next?: Move };

/** For a position that nobody has asked about. */
export const NOTHING: Known = { verdict: 'unknown', budgetMs: 0 };

/**
 * What has been proved about positions. It is keyed by the position itself, so it holds across undo and redo
 * and can never speak of another.
 *
 * Following `next` never loops: a new line overwrites every position on it, so it leads only to itself,
 * and a rough step is only ever added in front of a position that already has its way to the win.
 */
export class Knowledge {
  private readonly known = new Map<string, Known>();

  about(position: Position): Known {
    return isWon(position) ? { verdict: 'winnable' } : (this.known.get(positionKey(position)) ?? NOTHING);
  }

  /** The remembered moves from a position, as far as the first play or deal. */
  nextStride(start: Position): Move[] {
    const moves: Move[] = [];
    const passed = new Set<string>();
    for (let position = start; !passed.has(positionKey(position));) {
      passed.add(positionKey(position));
      const known = this.about(position);
      if (known.verdict === 'lost' || !known.next) break;
      moves.push(known.next);
      if (!isTransfer(known.next)) return moves;
      position = applyMove(position, known.next);
    }
    return [];
  }

  learn(start: Position, { verdict, moves }: Omit<Answer, 'searched'>, budgetMs: number): void {
    if (verdict === 'unknown') return this.learnGuess(start, moves, budgetMs);
    if (verdict === 'lost') return void this.known.set(positionKey(start), { verdict });
    moves.reduce((position, next) => {
      this.known.set(positionKey(position), { verdict, next });
      return applyMove(position, next);
    }, start);
  }

  /** Accepts a rough way as the one to follow, when no better can be found. */
  settleFor(start: Position): void {
    for (
      let position = start, known = this.about(start);
      known.verdict === 'winnable' && known.rough && known.next;
      known = this.about(position)
    ) {
      this.known.set(positionKey(position), { ...known, rough: false });
      position = applyMove(position, known.next);
    }
  }

  /** What follows a lost position is lost, and what leads to a winnable one is winnable. */
  spread(game: Game, from: number): void {
    const timeline = timelineOf(game);
    const { verdict } = this.about(timeline[from]);
    if (verdict === 'lost')
      for (const position of timeline.slice(from)) this.known.set(positionKey(position), { verdict });
    if (verdict !== 'winnable') return;
    const moves = game.steps.slice(0, from).flat();
    const before = [timeline[0]];
    for (const move of moves) before.push(applyMove(before[before.length - 1], move));
    // A hint never plays a king early, so no way leads through such a play.
    for (let index = moves.length - 1; index >= 0 && !isEarlyKing(before[index], moves[index]); index--) {
      if (this.about(before[index]).verdict === 'unknown')
        this.known.set(positionKey(before[index]), { verdict, next: moves[index], rough: true });
    }
  }

  /** Carries what needs no search over to the game's current position. */
  follow(game: Game): void {
    const timeline = timelineOf(game);
    const position = timeline[game.cursor];
    if (this.about(position).verdict !== 'unknown') return;
    const afterLoss = game.cursor > 0 && this.about(timeline[game.cursor - 1]).verdict === 'lost';
    if (afterLoss || statusOf(position) === 'stuck')
      this.known.set(positionKey(position), { verdict: 'lost' });
  }

  /** A guess keeps to a series that an earlier guess began, or two guesses could shuttle a card between them. */
  private learnGuess(start: Position, line: readonly Move[], budgetMs: number): void {
    const known = this.about(start);
    if (known.verdict !== 'unknown') return;
    const stride = this.nextStride(start);
    const moves = stride.length ? stride : line.slice(0, line.findIndex((move) => !isTransfer(move)) + 1);
    moves.reduce((position, next) => {
      const before = this.about(position);
      if (before.verdict === 'unknown') this.known.set(positionKey(position), { ...before, next });
      return applyMove(position, next);
    }, start);
    this.known.set(positionKey(start), {
      verdict: 'unknown',
      budgetMs: Math.max(budgetMs, known.budgetMs),
      next: moves.at(0),
    });
  }
}

const isEarlyKing = (position: Position, move: Move): boolean =>
  move !== 'deal' &&
  isPile(sourceOf(move)) &&
  isKing(exposedCard(position, sourceOf(move))!) &&
  !onlyKingsLeft(position);
