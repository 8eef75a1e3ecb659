import { isKing } from '../engine/cards';
import { factsOf } from '../engine/facts';
import { applyMove, applyStep, openingOf } from '../engine/moves';
import { isPile, isTransfer, sourceOf, type Move, type Step } from '../engine/notation';
import { exposedCard, onlyKingsLeft, type Position } from '../engine/position';
import { isWon } from '../engine/status';
import { turnStart } from '../engine/turns';
import { timelineOf, type Game } from '../game/game';
import type { Explanation, JudgedChoice, Reason, Review } from '../proofs/proved';
import { losingTurnOf, type PlayedGame } from '../proofs/stretches';

export type Known =
  /** `rough` marks a way that wins but may wander, such as the player's own. There may be no way on record. */
  | { readonly verdict: 'winnable'; readonly next?: Move; readonly rough?: boolean }
  | { readonly verdict: 'lost' }
  /** `budgetMs` is the longest search that has failed here, and `next` the best guess. */
  | { readonly verdict: 'unknown'; readonly budgetMs: number; readonly next?: Move };

/** Why a step loses, and a winning line from before its transfers. */
export type Refutation = Pick<Explanation, 'better'> & { readonly reason: Reason };

/** A position's choices, and the longest search that has judged them. */
interface KnownChoices {
  readonly choices: readonly JudgedChoice[];
  readonly budgetMs: number;
}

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
  private readonly choices = new Map<string, KnownChoices>();
  private readonly refutations = new Map<string, Refutation>();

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

  /** The remembered way to the win, if it is whole. */
  wayFrom(start: Position): { readonly line: Move[]; readonly rough: boolean } | undefined {
    const line: Move[] = [];
    let rough = false;
    let position = start;
    while (!isWon(position)) {
      const known = this.about(position);
      if (known.verdict !== 'winnable' || !known.next) return undefined;
      line.push(known.next);
      rough ||= known.rough === true;
      position = applyMove(position, known.next);
    }
    return { line, rough };
  }

  choicesAt(position: Position): KnownChoices | undefined {
    return this.choices.get(factsOf(position).key);
  }

  refutationOf(position: Position, step: Step): Refutation | undefined {
    return this.refutations.get(`${factsOf(position).key} ${step.join()}`);
  }

  /** The last of a game's positions that is known to be winnable, and the first that is known to be lost. */
  boundsOf(played: PlayedGame): Pick<Review, 'lastWinnable' | 'firstLost'> {
    const verdicts = positionsAlong(openingOf(played), played.moves).map(
      (position) => this.about(position).verdict,
    );
    const lastWinnable = verdicts.lastIndexOf('winnable');
    const firstLost = verdicts.indexOf('lost');
    return {
      lastWinnable: lastWinnable < 0 ? null : lastWinnable,
      firstLost: firstLost < 0 ? null : firstLost,
    };
  }

  /** `line` runs from this position to the win, or to a play or deal that is proved to keep it. */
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

  learnChoices(position: Position, judged: readonly JudgedChoice[], budgetMs: number): void {
    const choices = judged.map(({ moves, verdict }) => ({ moves, verdict }));
    const known = this.choicesAt(position);
    const isNews = !known || unknownIn(choices) < unknownIn(known.choices);
    this.choices.set(factsOf(position).key, {
      choices: isNews ? choices : known.choices,
      budgetMs: Math.max(budgetMs, known?.budgetMs ?? 0),
    });
    for (const { moves, verdict, line = [] } of judged) {
      if (verdict === 'winnable') this.learnRoughWay(position, [...moves, ...line]);
      if (verdict === 'lost') this.learnLoss(applyStep(position, moves));
    }
  }

  /** The first refutation of a step stays, so that the player is not told two stories of it. */
  learnRefutation(position: Position, step: Step, refutation: Refutation): void {
    const known = this.refutationOf(position, step);
    if (known && (known.better || !refutation.better)) return;
    this.refutations.set(`${factsOf(position).key} ${step.join()}`, refutation);
    this.learnLoss(applyStep(position, step));
    if (refutation.better) this.learnWin(position, refutation.better);
  }

  /** `budgetMs` is the time that the review has had to judge its turns. */
  learnReview(played: PlayedGame, review: Review, budgetMs: number): void {
    const { lastWinnable, firstLost, losingMove, reason, better, turns } = review;
    const positions = positionsAlong(openingOf(played), played.moves);
    if (losingMove !== null && reason && better) {
      const { position, step, line } = losingTurnOf(played, losingMove, better);
      this.learnRefutation(position, step, { reason, better: line });
    }
    if (lastWinnable !== null) this.learnRoughWay(positions[0], played.moves.slice(0, lastWinnable));
    for (const position of positions.slice(firstLost ?? Infinity)) this.learnLoss(position);
    for (const { move, choices, opening } of turns) {
      this.learnChoices(positions[move - 1], choices, budgetMs);
      if (opening) this.learnChoices(positions[turnStart(played.moves, move)], opening, budgetMs);
    }
  }

  /** Moves that are proved to keep the win. They are remembered only where no other way is. */
  learnRoughWay(start: Position, moves: readonly Move[]): void {
    const positions = positionsAlong(start, moves);
    if (this.contradicts(positions, 'winnable')) return;
    for (let index = moves.length; index >= 0; index--) {
      const position = positions[index];
      const known = this.about(position);
      if (known.verdict === 'winnable' && known.next) continue;
      const move = moves.at(index);
      const next = move && this.leadsOn(position, move) ? move : undefined;
      this.set(position, { verdict: 'winnable', next, rough: true });
    }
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
    const way = this.wayFrom(start);
    if (way) this.learnWin(start, way.line);
  }

  /** Carries the verdict at a cursor along the game: what follows a loss is lost, and what leads to a win can be won. */
  spread(game: Game, cursor: number): void {
    const timeline = timelineOf(game);
    const { verdict } = this.about(timeline[cursor]);
    if (verdict === 'winnable') this.learnRoughWay(timeline[0], game.steps.slice(0, cursor).flat());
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
    if (this.known.size <= MOST_POSITIONS) return;
    for (const map of [this.known, this.choices, this.refutations]) map.clear();
  }

  /** A hint never plays a king early, and never makes a transfer without knowing what comes after it. */
  private leadsOn(position: Position, move: Move): boolean {
    if (!isTransfer(move)) return !isEarlyKing(position, move);
    const known = this.about(applyMove(position, move));
    return known.verdict === 'winnable' && known.next !== undefined;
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

/** The position before each move, and after the last. */
function positionsAlong(start: Position, moves: readonly Move[]): Position[] {
  const positions = [start];
  for (const move of moves) positions.push(applyMove(positions[positions.length - 1], move));
  return positions;
}

const positionsBefore = (start: Position, moves: readonly Move[]): Position[] =>
  positionsAlong(start, moves).slice(0, -1);

/** How much is left to prove. A list with no winner yet may still gain one. */
const unknownIn = (choices: readonly JudgedChoice[]): number =>
  choices.filter(({ verdict }) => verdict === 'unknown').length +
  (choices.some(({ verdict }) => verdict === 'winnable') ? 0 : 0.5);

function isEarlyKing(position: Position, move: Move): boolean {
  if (move === 'deal' || !isPile(sourceOf(move))) return false;
  return isKing(exposedCard(position, sourceOf(move))!) && !onlyKingsLeft(position);
}
