import type { Move } from '../engine/notation';
import { positionKey, type Position } from '../engine/position';
import { timelineOf, type Game } from '../game/game';
import type { Verdict } from '../solver/protocol';
import { guessWithoutSolver } from './guess';
import { Knowledge, NOTHING } from './knowledge';
import type { Solver } from './solver-thread';

export const SEARCH_MS = 10_000;
/** For a side question: one probe of a review, or a better way than a rough one. */
const GLANCE_MS = 1500;

/** "lost" is for a lost position whose deal's own verdict is not known. */
export type Outlook = 'yes' | 'noLonger' | 'never' | 'lost' | 'unknown';

export interface Advice {
  readonly verdict: Verdict;
  /** Any transfers, then a play or the deal. Empty if there is nothing to suggest. */
  readonly stride: readonly Move[];
}

export interface Review {
  /** The last cursor known to be winnable, if there is one. */
  readonly cursor?: number;
  /** Whether the step after that cursor is proved to have lost the game. */
  readonly blamed: boolean;
}

/** The position changed, or another question came, before the answer. */
export class Cancelled extends Error {}

/** Answers the player's questions from what is known, and asks the solver for the rest. */
export class Advisor {
  private knowledge = new Knowledge();
  private running?: { key: string; budgetMs: number; done: Promise<void> };
  /** Counts cancellations, so that a question of several searches stops between them too. */
  private era = 0;

  constructor(
    private readonly solver: Solver,
    private readonly onCrash: (error: unknown) => void,
  ) {}

  /** Call whenever the position on the table changes. */
  moveTo(game: Game, isOtherGame: boolean): void {
    this.cancel();
    if (isOtherGame) this.knowledge = new Knowledge();
    this.knowledge.follow(game);
  }

  cancel(): void {
    this.era++;
    this.running = undefined;
    this.solver.cancel();
  }

  /** What is known already, with no search. Nothing if it has not been asked. */
  knownOutlook(game: Game): Outlook | undefined {
    const timeline = timelineOf(game);
    const known = this.knowledge.about(timeline[game.cursor]);
    if (known.verdict === 'winnable') return 'yes';
    if (known.verdict === 'unknown') return known === NOTHING ? undefined : 'unknown';
    return ({ winnable: 'noLonger', lost: 'never', unknown: 'lost' } as const)[
      this.knowledge.about(timeline[0]).verdict
    ];
  }

  knownStride(position: Position): Move[] {
    return this.knowledge.about(position).verdict === 'winnable' ? this.knowledge.nextStride(position) : [];
  }

  async outlook(game: Game): Promise<Outlook> {
    const began = Date.now();
    const judge = this.judgeOf(game);
    if ((await judge(game.cursor, SEARCH_MS)) === 'lost') await judge(0, remaining(began));
    return this.knownOutlook(game) ?? 'unknown';
  }

  async advise(game: Game): Promise<Advice> {
    const position = timelineOf(game)[game.cursor];
    const known = this.knowledge.about(position);
    if (known.verdict === 'winnable' && known.rough) {
      await this.search(position, GLANCE_MS);
      this.knowledge.settleFor(position);
    }
    const verdict = await this.judgeOf(game)(game.cursor, SEARCH_MS);
    return { verdict, stride: this.knowledge.nextStride(position) };
  }

  /** A game's positions are winnable up to some move and lost after it, so halving finds that move. */
  async review(game: Game): Promise<Review> {
    const began = Date.now();
    const judge = this.judgeOf(game);
    if ((await judge(game.cursor, GLANCE_MS)) === 'winnable') return { cursor: game.cursor, blamed: false };
    if ((await judge(0, remaining(began))) !== 'winnable') return { blamed: false };
    let [good, beyond] = [0, game.cursor];
    while (beyond - good > 1) {
      const middle = (good + beyond) >> 1;
      if ((await judge(middle, GLANCE_MS)) === 'winnable') good = middle;
      else beyond = middle;
    }
    // What time is left goes to the move in doubt, which may yet prove sound.
    let next: Verdict = 'unknown';
    while (good < game.cursor && (next = await judge(good + 1, remaining(began))) === 'winnable') good++;
    return { cursor: good, blamed: next === 'lost' };
  }

  /** Gives the verdict at a cursor of this game, until the advisor is cancelled. */
  private judgeOf(game: Game): (cursor: number, budgetMs: number) => Promise<Verdict> {
    const era = this.era;
    return async (cursor, budgetMs) => {
      const position = timelineOf(game)[cursor];
      const known = this.knowledge.about(position);
      if (era === this.era && known.verdict === 'unknown' && known.budgetMs < budgetMs) {
        await this.search(position, budgetMs);
        this.knowledge.spread(game, cursor);
      }
      if (era !== this.era) throw new Cancelled();
      return this.knowledge.about(position).verdict;
    };
  }

  /** Two questions about one position share a search. */
  private search(position: Position, budgetMs: number): Promise<void> {
    const key = positionKey(position);
    if (this.running?.key === key && this.running.budgetMs >= budgetMs) return this.running.done;
    const done = this.ask(position, budgetMs).finally(() => {
      if (this.running?.done === done) this.running = undefined;
    });
    this.running = { key, budgetMs, done };
    return done;
  }

  private async ask(position: Position, budgetMs: number): Promise<void> {
    const era = this.era;
    let answer;
    try {
      answer = await this.solver.solve({ position, budgetMs });
    } catch (error) {
      this.onCrash(error);
      // No time is booked, so the next question tries the solver again.
      return this.knowledge.learn(position, { verdict: 'unknown', moves: guessWithoutSolver(position) }, 0);
    }
    if (!answer || era !== this.era) throw new Cancelled();
    const isEmptyGuess = answer.verdict === 'unknown' && answer.moves.length === 0;
    this.knowledge.learn(
      position,
      isEmptyGuess ? { ...answer, moves: guessWithoutSolver(position) } : answer,
      budgetMs,
    );
  }
}

const remaining = (began: number): number => Math.max(GLANCE_MS, SEARCH_MS - (Date.now() - began));
