import type { Loss } from '../../analysis/loss';
import { applyStep, type Step } from '../../game/game';
import { splitAfterPlays } from '../../puzzles/turns';
import { offers } from '../../text/offers';
import { refutationWords } from '../../text/puzzles';
import { causeWords, stallWords } from '../../text/reasons';
import { sentence } from '../../text/language';
import { marksAfterLoss, marksOfStall } from '../../view/loss';
import type { ModeView } from '../../view/view-state';

/** A wrong step and the furthest line after it, for the player to step through. */
export class Refutation {
  private readonly steps: readonly Step[];
  /** How many of the steps are on the board. The wrong one always is. */
  private shown = 1;

  constructor(private readonly loss: Loss) {
    this.steps = [loss.step, ...splitAfterPlays(loss.reason.furthest)];
  }

  get isAtStart(): boolean {
    return this.shown === 1;
  }

  get isAtEnd(): boolean {
    return this.shown === this.steps.length;
  }

  get movesShown(): number {
    return this.steps.slice(0, this.shown).flat().length;
  }

  get lastStep(): NonNullable<ModeView['lastStep']> {
    const before = applyStep(this.loss.position, this.steps.slice(0, this.shown - 1).flat());
    return { before, step: this.steps[this.shown - 1] };
  }

  stepOn(): void {
    this.shown++;
  }

  stepBack(): void {
    this.shown--;
  }

  view(): Pick<ModeView, 'position' | 'lastStep' | 'notice'> {
    const { loss, lastStep } = this;
    const position = applyStep(lastStep.before, lastStep.step);
    if (this.isAtEnd) {
      const ways = offers('takeBack', 'showPreviousMove');
      const notice = {
        text: stallWords(loss),
        tone: 'bad',
        marks: marksOfStall(loss),
        offers: ways,
      } as const;
      return { position, lastStep, notice };
    }
    const ways = offers('showNextMove', 'showPreviousMove', 'takeBack');
    const text = this.isAtStart
      ? sentence(causeWords(loss))
      : refutationWords.step(this.shown - 1, this.steps.length - 1);
    const marks = this.isAtStart ? marksAfterLoss(loss) : undefined;
    return { position, lastStep, notice: { text, tone: 'plain', marks, offers: ways } };
  }
}
