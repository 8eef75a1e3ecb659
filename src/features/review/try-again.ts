import * as v from 'valibot';
import type { LosingTurn } from '../../analysis/analysis';
import { SolverFailed } from '../../analysis/job-queue';
import { gameRow } from '../../contracts/button-rows';
import { outlookWords } from '../../contracts/outlook-words';
import { dealSource } from '../../engine/deal';
import { factsOf } from '../../engine/facts';
import { Line } from '../../engine/line';
import { applyStep, openingOf, replay } from '../../engine/moves';
import { isMove, isTransfer, sourceOf, type Move, type Step } from '../../engine/notation';
import { exposedCard, type Position } from '../../engine/position';
import { splitAfterPlays } from '../../engine/turns';
import { leavesCardsAlone, type Change } from '../../game/controller';
import { isFinished, movesMade, positionOf, type Game } from '../../game/game';
import { choicesOf } from '../../proofs/choices';
import { lineAfter } from '../../proofs/kept';
import type { Activity, Handlers } from '../../session/activity';
import { showSearching } from '../../session/questions';
import type { Session } from '../../session/session';
import { solverFailedWords } from '../../session/session-words';
import { joinSentences } from '../../text/language';
import { pointerTo } from '../../view/hops';
import type { Button, Notice, Scene } from '../../view/scene';
import { gameTransition } from '../../view/transition';
import { reviewLabels } from './review-words';
import { tryWords } from './try-words';

export type LostTurn = Extract<LosingTurn, { found: 'lost' }>;

/** What the "tryagain" journal keeps, so that a reload goes on with it. */
export const taskSchema = v.object({
  game: v.string(),
  /** How many of the game's moves lead to where the tries start, and that position's key. */
  from: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  key: v.string(),
  /** The turn that lost from there. It is empty if none is proved to. */
  step: v.array(v.custom<Move>(isMove)),
  /** What the player has lost by, in the game and in any tries, as `nameOf` names it. */
  traps: v.array(v.string()),
  /** The turns that the story asked for, named likewise. */
  asked: v.optional(v.array(v.string()), []),
});

export type TryTask = v.InferOutput<typeof taskSchema>;

/** Names the card that a turn plays, or the deal that it makes. It stays the same trap in later positions. */
function nameOf(position: Position, step: Step): string {
  const move = step[step.length - 1];
  if (move === 'deal') return `deal ${dealSource(position)}`;
  return `card ${exposedCard(position, sourceOf(move))!.id}`;
}

export function namesOfTurns(start: Position, moves: readonly Move[]): string[] {
  const { steps, positions } = Line.from(start, splitAfterPlays(moves));
  return steps.map((turn, index) => nameOf(positions[index], turn));
}

/** The moves made since the start of the tries. Nothing if the game is over, or no longer goes through that start. */
export function movesTried(task: TryTask, game: Game): { start: Position; moves: Move[] } | undefined {
  const moves = movesMade(game);
  if (game.id !== task.game || isFinished(game) || moves.length < task.from) return undefined;
  const start = applyStep(openingOf(game), moves.slice(0, task.from));
  return factsOf(start).key === task.key ? { start, moves: moves.slice(task.from) } : undefined;
}

type TryOutcome =
  /** "safe" has kept the win so far, with the danger still ahead. */
  | { readonly kind: 'safe' | 'won' | 'unknown' | 'failed' }
  | { readonly kind: 'lost'; readonly turn: LostTurn };

/** What can be done about a turn that lost. */
export interface WaysBack {
  tell(game: Game, turn: LostTurn, traps: readonly string[]): void;
  tryAgain(game: Game, turn: LostTurn, traps: readonly string[]): Promise<void>;
  movesLink(): Button;
}

/**
 * Plays the saved game on from where it could be won, and judges each turn until the danger is past. It ends with Play
 * On, with a move after the winning try, or with an undo past its start.
 */
export class TryAgain implements Activity {
  readonly name = 'tryAgain';
  readonly playsGame = true;
  /** For the position on show. Missing until a play or deal has been judged. */
  private outcome?: TryOutcome;
  private judging?: AbortController;

  constructor(
    private readonly session: Session,
    private readonly task: TryTask,
    private readonly waysBack: WaysBack,
  ) {}

  get actions(): Handlers {
    const { outcome, waysBack, task } = this;
    if (outcome?.kind !== 'lost') return this.hasStory ? { story: () => this.retell() } : {};
    return {
      story: () => waysBack.tell(this.game, outcome.turn, task.traps),
      backToWinnable: () => waysBack.tryAgain(this.game, outcome.turn, task.traps),
    };
  }

  get position(): Position {
    return positionOf(this.game);
  }

  scene(): Scene {
    const scene = this.session.main.scene()!;
    const retell = this.session.button('story', { label: tryWords.seeWay() });
    const links = [this.playOn(), this.hasStory ? retell : this.waysBack.movesLink()];
    // A try that leaves the game stuck is to be taken back, so it gets no result.
    const panels = { moves: scene.panels?.moves };
    return { ...scene, title: reviewLabels.tryAgain(), notice: this.notice(), links, panels };
  }

  endsWith(change: Change): boolean {
    const isPlayedOn = this.outcome?.kind === 'won' && change.cause !== 'undo';
    return !leavesCardsAlone(change) && (isPlayedOn || !movesTried(this.task, change.game));
  }

  onGameChange(change: Change): void {
    const { session } = this;
    if (leavesCardsAlone(change)) {
      session.presenter.redraw();
      return;
    }
    this.leave();
    this.outcome = undefined;
    session.moved(this, gameTransition(change, session.settings()));
    this.onAttentionChange();
  }

  /** While it is on the table it judges the moves tried, unless that is done or under way. */
  onAttentionChange(): void {
    if (this.session.activity !== this) return this.leave();
    const tried = movesTried(this.task, this.game);
    if (this.outcome || this.judging || !tried || tried.moves.every(isTransfer)) return;
    this.judging = new AbortController();
    this.session.inBackground(this.tellOutcome(tried.start, tried.moves, this.judging.signal));
  }

  leave(): void {
    this.judging?.abort();
    this.judging = undefined;
  }

  private get game(): Game {
    return this.session.games.current!;
  }

  /** A series is hard to remember, so the story that asked for it stays at hand until the try is settled. */
  private get hasStory(): boolean {
    return this.task.asked.length > 0 && this.outcome?.kind !== 'won' && this.outcome?.kind !== 'lost';
  }

  private async retell(): Promise<void> {
    const { session, task } = this;
    await session.questions.ask(async ({ signal }) => {
      const outcome = await this.judge(movesTried(task, this.game)!.start, task.step, signal);
      if (outcome.kind === 'lost') this.waysBack.tell(this.game, outcome.turn, task.traps);
    });
    // Its last step has all the moves.
    if (session.activity.name === 'story') await session.dispatch('lastMove');
  }

  private playOn(look?: Partial<Button>): Button {
    const press = (): void => this.session.stack.close(this);
    return { id: 'playOn', label: tryWords.playOn(), press, ...look };
  }

  private notice(): Notice {
    const { session, outcome } = this;
    switch (outcome?.kind) {
      case undefined:
        return this.taskNotice();
      case 'safe':
        return { text: tryWords.safe(), tone: 'plain' };
      case 'won':
        return {
          text: tryWords.won(),
          tone: 'good',
          buttons: gameRow(session, this.game, { last: this.playOn({ filled: true }) }),
        };
      case 'unknown':
        return { text: outlookWords('unknown'), tone: 'plain' };
      case 'failed':
        return { text: solverFailedWords(), tone: 'bad' };
      case 'lost': {
        const buttons = [session.button('backToWinnable'), session.button('story', { filled: true })];
        return { ...this.lossNotice(outcome.turn), buttons };
      }
    }
  }

  /** The turn that lost is pointed out for as long as the player's moves agree with it. */
  private taskNotice(): Notice {
    const { step, from } = this.task;
    const tried = movesMade(this.game).slice(from);
    if (!tried.every(isTransfer)) return { text: tryWords.judging(), tone: 'busy' };
    if (step.length === 0) return { text: tryWords.noBlame(), tone: 'plain' };
    if (tried.some((move, index) => move !== step[index]))
      return { text: tryWords.transfers(), tone: 'plain' };
    const pointer = pointerTo(this.position, step.slice(tried.length), 'blame');
    return {
      text: tryWords.task(this.position, step.slice(tried.length)),
      tone: 'plain',
      marks: { pointer },
    };
  }

  /** The story's first step is about the position just after the move. */
  private lossNotice({ story, move }: LostTurn): Notice {
    if (movesMade(this.game).length > move) return { text: tryWords.lostAt(move), tone: 'bad' };
    const [{ text, cards }] = story.steps;
    return {
      text: joinSentences(tryWords.lost(), text),
      tone: 'bad',
      marks: { cards: cards.map(({ id }) => id) },
    };
  }

  private async tellOutcome(start: Position, moves: readonly Move[], signal: AbortSignal): Promise<void> {
    const { presenter } = this.session;
    const endSearching = showSearching(presenter);
    signal.addEventListener('abort', endSearching);
    const outcome = await this.judge(start, moves, signal).catch((error: unknown): TryOutcome => {
      if (error instanceof SolverFailed) return { kind: 'failed' };
      throw error;
    });
    signal.throwIfAborted();
    this.outcome = outcome;
    // As a reply it also reaches a player whose board is closed.
    presenter.reply(this.notice());
    endSearching();
  }

  /** Earlier turns have been judged already, so only the last one needs a search. */
  private async judge(start: Position, moves: readonly Move[], signal: AbortSignal): Promise<TryOutcome> {
    let position = start;
    let { from } = this.task;
    let isWinnable = true;
    for (const step of splitAfterPlays(moves)) {
      if (step.every(isTransfer)) return { kind: isWinnable ? 'safe' : 'unknown' };
      const judgement = await this.session.analysis.judge(position, step, { signal });
      const move = from + step.length;
      if (judgement.verdict === 'lost')
        return { kind: 'lost', turn: { ...judgement, found: 'lost', move, from, position, step } };
      isWinnable = judgement.verdict === 'winnable';
      position = applyStep(position, step);
      from = move;
    }
    if (!isWinnable) return { kind: 'unknown' };
    return { kind: (await this.isInDanger(start, moves, signal)) ? 'safe' : 'won' };
  }

  /** The danger is past once the player has done as the story asked, or no way is left to spring a trap that might lose. */
  private async isInDanger(start: Position, moves: readonly Move[], signal: AbortSignal): Promise<boolean> {
    const { traps, asked, step } = this.task;
    const made = namesOfTurns(start, moves);
    if (asked.length > 0 && asked.every((name) => made.includes(name))) return false;
    const position = applyStep(start, moves);
    const ways = choicesOf(position).filter((choice) => traps.includes(nameOf(position, choice)));
    for (const way of ways) {
      const verdict = await this.session.analysis.verdictOf(applyStep(position, way), { signal });
      if (verdict !== 'winnable') return true;
    }
    // A deal waits its turn. It is still ahead until the player has done something that it would have ruled out.
    if (step.at(-1) !== 'deal' || moves.includes('deal') || ways.length > 0) return false;
    return !replay(applyStep(start, step), lineAfter(step.slice(0, -1), moves)).refused;
  }
}
