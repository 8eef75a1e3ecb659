import type { Advice } from '../../analysis/analysis';
import type { Advisor, HelpFor } from '../../contracts/advisor';
import type { TellStory } from '../../contracts/telling';
import { applyStep } from '../../engine/moves';
import type { Position } from '../../engine/position';
import { isWon } from '../../engine/status';
import { isLate } from '../../game/calendar';
import { checkStep } from '../../game/check-step';
import { LinePlayer, type LineChange, type LineOwner } from '../../player/line-player';
import type { SavedLines } from '../../player/saved-lines';
import { firstChoice } from '../../proofs/choices';
import { reasonFromLine, storyOfLoss } from '../../proofs/story';
import type { Play } from '../../protocol/actions';
import type { Handlers } from '../../session/activity';
import type { Session } from '../../session/session';
import { joinSentences, sentence } from '../../text/language';
import { withoutChips } from '../../text/chips';
import { Refused } from '../../text/refused';
import type { Notice, Scene } from '../../view/scene';
import { startOf, type Level } from './level';
import { idOf, type LevelJournal, type LevelFacts } from './level-journal';
import { earnsStar, levelScene, transfersIn } from './level-scene';
import { bestLine, furthestLine, isSolvable, judgedChoicesAt } from './level-search';
import { copyWords, levelRefusals, levelWords, sharedWords, titleOf } from './level-words';

export interface LevelTools {
  readonly session: Session;
  readonly journal: LevelJournal;
  readonly helpFor: HelpFor;
  readonly tellStory: TellStory;
  readonly lines: SavedLines<LevelFacts>;
}

/** One level on the board. Nothing is judged while it is played, and each change is drawn and then saved. */
export class LevelActivity implements LineOwner {
  readonly name = 'level';
  readonly actions: Handlers;
  readonly player: LinePlayer<LevelFacts>;
  private readonly session: Session;
  private readonly journal: LevelJournal;
  private readonly wasSolved: boolean;

  constructor(
    private readonly tools: LevelTools,
    readonly level: Level,
  ) {
    this.session = tools.session;
    this.journal = tools.journal;
    this.wasSolved = this.journal.bestOf(level) !== undefined;
    const player = new LinePlayer(this.session, this, tools.lines, startOf(level), {
      level: idOf(level),
      tries: 1,
    });
    this.player = player;
    this.actions = {
      ...tools.helpFor(this.advisor()),
      ...player.actions(),
      play: (play) => player.inTurn(() => this.play(play)),
      story: () => player.inTurn(() => this.tellStory()),
      backToWinnable: () => player.inTurn(() => player.tryAgainFrom(this.losingTurn().from)),
      shareResult: () => player.inTurn(() => this.shareResult()),
    };
  }

  get position(): Position {
    return this.player.line.position;
  }

  scene(): Scene {
    const { level, wasSolved, player } = this;
    const { line, isShown } = player;
    const othersSolved = new Set(this.journal.solved.levels.keys());
    const controls = player.controls.bind(player);
    return levelScene(this.session, { level, line, isShown, othersSolved, wasSolved, controls });
  }

  record(): string {
    throw new Refused(levelRefusals.noRecord());
  }

  announcement(): string {
    return joinSentences(sentence(titleOf(this.level)), withoutChips(this.scene().notice?.text ?? ''));
  }

  /** Where it was left, or afresh if that was at its end. */
  open(): Promise<void> {
    return this.player.open(() => isWon(this.position));
  }

  onStoreChange(): void {
    this.session.inBackground(this.player.refresh());
  }

  onLineChange(change: LineChange): void {
    const { player, level } = this;
    const { tries, begunOn } = player.facts;
    const { today } = this.session;
    if (change === 'restart') player.facts = { ...player.facts, tries: tries + 1 };
    // A clock that was ahead must not leave its date behind.
    if (change === 'step' && level.date && today >= level.date && !(begunOn && begunOn <= today))
      player.facts = { ...player.facts, begunOn: today };
  }

  async beforeSaving(): Promise<void> {
    const { level } = this;
    const { line, isShown, facts } = this.player;
    if (!isWon(line.position)) return;
    const when = { at: Date.now(), late: facts.begunOn !== level.date };
    await this.journal.addSolve({
      level: idOf(level),
      transfers: transfersIn(line),
      star: earnsStar({ level, line, isShown }),
      late: level.date !== undefined && isLate(level.date, when, this.session.timeZone),
    });
  }

  private play({ moves, card }: Play): Promise<void> {
    if (isWon(this.position)) throw new Refused(levelRefusals.solved());
    checkStep(this.position, moves, card);
    return this.player.goTo(this.player.line.with(moves));
  }

  private shareResult(): string {
    const best = this.journal.bestOf(this.level);
    if (!best) throw new Refused(levelRefusals.noResult());
    const text = sharedWords(this.level, best);
    this.session.editor.copy(text, copyWords);
    return text;
  }

  /** A level has few positions, so every answer is exact and comes at once. */
  private advisor(): Advisor {
    const { player } = this;
    const adviceAt = (position: Position): Advice => {
      const line = bestLine(position);
      return line ? { verdict: 'winnable', step: firstChoice(line) } : { verdict: 'lost', step: [] };
    };
    return {
      position: () =>
        player.inTurn(() => {
          if (isWon(this.position)) throw new Refused(levelRefusals.solved());
          return this.position;
        }),
      advise: (position) => Promise.resolve(adviceAt(position)),
      choices: (position) => Promise.resolve(judgedChoicesAt(position)),
      wholeLine: (position) => Promise.resolve(bestLine(position)),
      lostNotice: () => Promise.resolve(this.lostNotice()),
      warning: () =>
        player.isShown || this.journal.bestOf(this.level)?.star ? undefined : levelWords.warning(),
      helped: (step) =>
        player.inTurn(async () => {
          if (player.isShown || step === 'idea' || step === 'card') return;
          player.isShown = true;
          this.session.presenter.redraw();
          await player.save();
        }),
    };
  }

  private lostNotice(): Notice {
    const buttons = this.scene().buttons.map((button) => ({ ...button, filled: false }));
    return {
      text: levelWords.lost(),
      tone: 'bad',
      buttons: buttons.with(-1, { ...this.session.button('story'), filled: true }),
    };
  }

  /** The cursors before and after the turn that lost. */
  private losingTurn(): { from: number; to: number } {
    const { line } = this.player;
    const to = line.positions.slice(0, line.cursor + 1).findIndex((position) => !isSolvable(position));
    if (to < 0) throw new Refused(levelRefusals.notLost());
    return { from: this.player.turnStart(to - 1), to };
  }

  private tellStory(): void {
    const { line } = this.player;
    const { from, to } = this.losingTurn();
    const start = line.positions[from];
    const step = line.steps.slice(from, to).flat();
    const before = applyStep(start, step.slice(0, -1));
    const reason = reasonFromLine(before, step[step.length - 1], furthestLine(line.positions[to]));
    const { subject, standing } = this.scene();
    this.tools.tellStory({
      subject,
      standing,
      title: levelWords.storyTitle(),
      story: storyOfLoss(start, step, reason, bestLine(start)),
      past: line.positions.slice(0, from + 1),
      rewind: line.stepsMade.slice(from).flat(),
      buttons: [this.session.button('backToWinnable', { filled: true, slow: false })],
    });
  }
}
