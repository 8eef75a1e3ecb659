import { Cancelled, type Advisor } from '../analysis/advisor';
import { hintWords, outlookWords, reviewWords } from '../analysis/words';
import type { Move } from '../engine/notation';
import { positionKey } from '../engine/position';
import { isFinished, positionOf, type Game } from '../game/game';
import { Refused, type Table } from '../game/table';
import type { Notice, Settings } from '../protocol/to-board';
import { t } from '../text/language';
import type { Stage } from './stage';

/** A quicker answer than this shows no progress, which would only flicker. */
const PROGRESS_AFTER_MS = 200;
const SHOW_ME_PACE_MS: Record<Settings['animationSpeed'], number> = {
  slow: 1300,
  normal: 800,
  fast: 400,
  off: 600,
};

/** The solver's side of the game: hints, verdicts, the way back, and Show Me. */
export class Coach {
  /** Questions that the player is waiting on. */
  private asked = 0;
  private watchedRevision = 0;
  /** Ends the Show Me that is running. */
  private endShow?: () => void;

  constructor(
    private readonly table: Table,
    private readonly advisor: Advisor,
    private readonly stage: Stage,
  ) {}

  hint(): Promise<Move | undefined> {
    return this.consult(async (game) => {
      const advice = await this.advisor.advise(game);
      const move = advice.stride.at(0);
      if (!move) return void this.answer(game, this.outlookNotice(game));
      this.answer(game, {
        text: hintWords(positionOf(game), advice),
        tone: 'plain',
        pointer: { move, kind: 'hint' },
      });
      await this.table.markHelped(game.id);
      return move;
    });
  }

  canIWin(): Promise<string | undefined> {
    return this.consult(async (game) => {
      const outlook = await this.advisor.outlook(game);
      this.answer(game, this.outlookNotice(game));
      return outlook;
    });
  }

  backToWinnable(): Promise<void> {
    return this.consult(async (game) => {
      const review = await this.advisor.review(game);
      if (review.cursor === undefined) {
        const text =
          this.advisor.knownOutlook(game) === 'never'
            ? outlookWords('never')
            : t('No position of this game is known to be winnable.');
        return this.answer(game, { text, tone: 'bad' });
      }
      if (review.cursor === game.cursor) return this.answer(game, this.outlookNotice(game));
      await this.table.rewind(game, review.cursor, (rewound) => {
        const step = rewound.steps[rewound.cursor];
        const pointer =
          review.blamed && step.length === 1 ? ({ move: step[0], kind: 'blame' } as const) : undefined;
        this.stage.reply({ text: reviewWords(rewound, review), tone: 'plain', pointer });
      });
    });
  }

  /** Settles once the show has begun, or has been found impossible. */
  showMe(onFault: (error: unknown) => void): Promise<void> {
    return this.consult(async (game) => {
      const { verdict } = await this.advisor.advise(game);
      if (verdict === 'winnable') this.playLine().catch(onFault);
      else this.answer(game, this.outlookNotice(game));
    });
  }

  stopShow(): void {
    this.endShow?.();
  }

  /** Stops whatever the player is waiting on or watching. */
  stop(): void {
    this.stopShow();
    if (this.asked) this.advisor.cancel();
  }

  /** Keeps the live verdict up to date. Call it while a board is visible. A question that the player asked comes first. */
  async watch(): Promise<void> {
    const scene = this.stage.scene;
    if (!scene?.settings.liveVerdict || this.asked || this.watchedRevision === scene.revision) return;
    this.watchedRevision = scene.revision;
    try {
      await this.advisor.outlook(scene.game);
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
      if (this.watchedRevision === scene.revision) this.watchedRevision = 0;
    }
    this.stage.redraw();
  }

  /** An answer is never shown for a position other than the one that it is about. */
  private answer(game: Game, notice: Notice): void {
    if (positionKey(positionOf(game)) !== positionKey(positionOf(this.stage.scene!.game)))
      throw new Cancelled();
    this.stage.reply(notice);
  }

  private outlookNotice(game: Game): Notice {
    const outlook = this.advisor.knownOutlook(game) ?? 'unknown';
    if (outlook === 'yes') return { text: outlookWords(outlook), tone: 'good', actions: ['hint', 'showMe'] };
    return { text: outlookWords(outlook), tone: outlook === 'unknown' ? 'plain' : 'bad' };
  }

  /** Asks about the position on the table, outside the queue of intents, so that play goes on. Nothing if it is cancelled. */
  private async consult<T>(question: (game: Game) => Promise<T>): Promise<T | undefined> {
    const progress: Notice = { text: t('Searching…'), tone: 'busy', actions: ['stop'] };
    let timer;
    this.asked++;
    try {
      // The question is put within its turn, so that the next move finds it running and cancels it.
      const { answer } = await this.table.inTurn((game) => {
        if (isFinished(game)) throw new Refused(t('the game is already won'));
        const { revision, reply } = this.stage.scene!;
        // The answer may be on show already, with only its save still under way.
        const isUnanswered = (): boolean =>
          this.stage.scene?.revision === revision && this.stage.scene.reply === reply;
        timer = setTimeout(() => isUnanswered() && this.stage.reply(progress), PROGRESS_AFTER_MS);
        return { answer: question(game) };
      });
      return await answer;
    } catch (error) {
      if (error instanceof Cancelled) return undefined;
      throw error;
    } finally {
      clearTimeout(timer);
      this.asked--;
      if (this.stage.scene?.reply === progress) this.stage.reply(undefined);
      else this.stage.redraw();
    }
  }

  private async playLine(): Promise<void> {
    this.stopShow();
    let running = true;
    let wake = (): void => undefined;
    const end = (): void => {
      if (!running) return;
      running = false;
      wake();
      this.stage.flag({ showing: false });
    };
    this.endShow = end;
    this.stage.reply(undefined);
    this.stage.flag({ showing: true });
    const nextMove = (game: Game): Move | undefined =>
      running ? this.advisor.knownStride(positionOf(game)).at(0) : undefined;
    try {
      for (let game; (game = await this.table.demonstrate(nextMove)) && !isFinished(game) && running;) {
        const pace =
          SHOW_ME_PACE_MS[this.stage.settings().animationSpeed] *
          (game.steps[game.cursor - 1][0] === 'deal' ? 2 : 1);
        await new Promise<void>((resolve) => setTimeout((wake = resolve), pace));
      }
    } finally {
      end();
    }
  }
}
