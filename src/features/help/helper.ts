import type { Advice } from '../../analysis/analysis';
import type { Advisor, HelpStep } from '../../contracts/advisor';
import { outlookWords } from '../../contracts/outlook-words';
import { samePosition } from '../../engine/facts';
import { applyStep } from '../../engine/moves';
import { isTransfer, sourceOf, type Move, type Step } from '../../engine/notation';
import { exposedCard, onlyKingsLeft, type Position } from '../../engine/position';
import { firstIdeaWords, ideaOf, ideaWords } from '../../proofs/idea';
import type { ResultOf } from '../../protocol/actions';
import type { Question } from '../../session/questions';
import type { Session } from '../../session/session';
import { joinSentences } from '../../text/language';
import { pointerTo } from '../../view/hops';
import type { Button } from '../../view/scene';
import { helpLabels, hintWords, planWords } from './help-words';

/** One Help for any activity. Each press in a position gives a little more of one turn: its idea, its card, its move. */
export class Helper {
  /** The furthest step given, for as long as the same position stays on show. */
  private given?: { readonly revision: number; readonly step: HelpStep };
  /** The turn whose card or move was last given. Help keeps to it for as long as the player does. */
  private plan?: Advice & { readonly from: Position };

  constructor(
    private readonly session: Session,
    private readonly advisor: Advisor,
  ) {}

  readonly help = async (): Promise<void> => {
    await this.ask(async (position, question) => {
      const step = this.stepGiven;
      const isInSeries = this.restOfSeries(position) !== undefined;
      if (!step && !isInSeries && !onlyKingsLeft(position)) await this.giveIdea(position, question);
      else if (step === 'idea' || (!step && isInSeries && this.advisor.warning?.()))
        await this.giveCard(position, question);
      else await this.giveMove(position, question);
    });
  };

  readonly nudge = (): Promise<ResultOf<'nudge'>> =>
    this.ask(async (position, question) => {
      if (!onlyKingsLeft(position)) return this.giveIdea(position, question);
      await this.giveMove(position, question, { isFree: true });
      return { idea: null };
    });

  readonly hint = (): Promise<Move | undefined> =>
    this.ask((position, question) => this.giveMove(position, question));

  private get stepGiven(): HelpStep | undefined {
    return this.given?.revision === this.session.presenter.revision ? this.given.step : undefined;
  }

  /** What is left of the plan, if the position is on its way. */
  private restOfPlan(position: Position): Step | undefined {
    const { from = position, step = [] } = this.plan ?? {};
    const made = step.findIndex((_, count) => samePosition(applyStep(from, step.slice(0, count)), position));
    return made < 0 ? undefined : step.slice(made);
  }

  /** The same, once the player has begun a plan that wins. */
  private restOfSeries(position: Position): Step | undefined {
    const isBegun = this.plan?.verdict === 'winnable' && !samePosition(position, this.plan.from);
    return isBegun ? this.restOfPlan(position) : undefined;
  }

  private ask<T>(work: (position: Position, question: Question) => Promise<T>): Promise<T | undefined> {
    return this.session.questions.ask(async (question) => {
      const position = await this.advisor.position(question);
      question.position = position;
      return work(position, question);
    });
  }

  private async giveIdea(position: Position, question: Question): Promise<ResultOf<'nudge'>> {
    const rest = this.restOfSeries(position);
    // The turn's own idea may be of another win than the one that the player has begun.
    const inPlace = rest ? planWords(position, rest) : this.advisor.opening?.(position);
    const isRepeat = rest !== undefined || this.stepGiven !== undefined;
    let counted: Promise<void> | undefined;
    // One winning play is soon found, and proves the idea's first sentence. The rest is added when it is proved.
    const choices = await this.advisor.choices(position, question, (soFar) => {
      const text = firstIdeaWords(soFar);
      if (!text || inPlace || counted) return;
      question.answer({ text, tone: 'plain' });
      counted = this.count('idea', isRepeat);
      this.session.inBackground(counted);
    });
    const hasWinner = choices.some(({ verdict }) => verdict === 'winnable');
    if (!hasWinner && !(await this.adviceAt(position, question))) return undefined;
    const text = inPlace ?? ideaWords(position, choices, this.advisor.servesPar?.(position));
    question.answer({ text, tone: 'plain' });
    await (counted ?? this.count('idea', isRepeat));
    const idea = ideaOf(choices);
    return idea === undefined ? undefined : { idea };
  }

  private async giveCard(position: Position, question: Question): Promise<void> {
    const advice = await this.adviceAt(position, question);
    if (!advice) return;
    const goal = advice.step[advice.step.length - 1];
    // A deal has no card to point at, and a guess has to say that it is one.
    const warning = this.advisor.warning?.();
    if (goal === 'deal' || advice.verdict !== 'winnable') {
      if (!warning) return void (await this.giveMove(position, question));
      question.answer({ text: warning, tone: 'plain' });
      return this.countHint('card', position, advice);
    }
    const card = exposedCard(position, sourceOf(goal))!;
    const text = joinSentences(planWords(position, advice.step), warning);
    question.answer({ text, tone: 'plain', marks: { cards: [card.id] } });
    await this.countHint('card', position, advice);
  }

  private async giveMove(
    position: Position,
    question: Question,
    { isFree = false } = {},
  ): Promise<Move | undefined> {
    const advice = await this.adviceAt(position, question);
    if (!advice) return undefined;
    const { step, verdict } = advice;
    const playAll: Button = {
      id: 'playSeries',
      label: helpLabels.playSeries(),
      press: () => this.session.dispatch('play', { moves: step, onBoard: true }),
    };
    const wholeLine = this.session.button('showMe', { label: helpLabels.wholeLine() });
    question.answer({
      text: hintWords(position, step, verdict !== 'winnable'),
      tone: 'plain',
      links: [...(isTransfer(step[0]) ? [playAll] : []), ...(verdict === 'winnable' ? [wholeLine] : [])],
      marks: { pointer: pointerTo(position, step, 'hint') },
    });
    if (!isFree) await this.countHint('move', position, advice);
    return step[0];
  }

  /** Where there is nothing to advise, the player is told why. */
  private async adviceAt(position: Position, question: Question): Promise<Advice | undefined> {
    const rest = this.restOfSeries(position);
    if (rest) return { verdict: 'winnable', step: rest };
    const advice = await this.advisor.advise(position, question);
    if (advice.verdict === 'lost') question.answer(await this.advisor.lostNotice(question));
    else if (advice.step.length === 0) question.answer({ text: outlookWords('unknown'), tone: 'plain' });
    else return advice;
    return undefined;
  }

  /** The card, the move and the rest of its series are one hint. */
  private countHint(step: HelpStep, position: Position, advice: Advice): Promise<void> {
    const isRepeat = this.restOfPlan(position)?.join() === advice.step.join();
    if (!isRepeat || advice.verdict !== this.plan?.verdict) this.plan = { ...advice, from: position };
    return this.count(step, isRepeat);
  }

  private count(step: HelpStep, isRepeat: boolean): Promise<void> {
    this.given = { revision: this.session.presenter.revision, step };
    return this.advisor.helped(step, isRepeat);
  }
}
