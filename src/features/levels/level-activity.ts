import type { Advisor, HelpFor } from '../../contracts/advisor';
import type { TellStory } from '../../contracts/telling';
import type { Line } from '../../engine/line';
import { applyStep } from '../../engine/moves';
import { isTransfer } from '../../engine/notation';
import type { Position } from '../../engine/position';
import { isWon } from '../../engine/status';
import { checkStep } from '../../game/check-step';
import { LinePlayer, type LineChange, type LineOwner } from '../../player/line-player';
import type { SavedLines } from '../../player/saved-lines';
import { reasonFromLine, storyOfLoss } from '../../proofs/story';
import type { Play } from '../../protocol/actions';
import type { Handlers } from '../../session/activity';
import type { Session } from '../../session/session';
import { joinSentences, sentence } from '../../text/language';
import { withoutChips } from '../../text/chips';
import { Refused } from '../../text/refused';
import type { Notice, Scene } from '../../view/scene';
import { insightOf } from './insight';
import { InsightReplay } from './insight-replay';
import { startOf, type Level } from './level';
import { levelAnswers } from './level-advisor';
import { idOf, type BestSolves, type LevelFacts } from './level-saves';
import { levelScene } from './level-scene';
import { bestLine, furthestLine, isSolvable } from './level-search';
import { earnsStar, transfersIn } from './level-state';
import { copyWords, levelRefusals, levelWords, sharedWords, titleOf } from './level-words';

export interface LevelTools {
  readonly session: Session;
  readonly bests: BestSolves;
  readonly helpFor: HelpFor;
  readonly tellStory: TellStory;
  readonly lines: SavedLines<LevelFacts>;
}

/** Whether a play or a deal has been taken back, from a line that did not solve the level. */
const hasOpenEnd = ({ steps, cursor, positions }: Line): boolean =>
  !steps.slice(cursor).flat().every(isTransfer) && !isWon(positions[positions.length - 1]);

/** One level on the board. Nothing is judged while it is played, and each change is drawn and then saved. */
export class LevelActivity implements LineOwner {
  readonly name = 'level';
  readonly actions: Handlers;
  readonly player: LinePlayer<LevelFacts>;
  private readonly session: Session;
  private readonly bests: BestSolves;
  private readonly wasSolved: boolean;

  constructor(
    private readonly tools: LevelTools,
    readonly level: Level,
  ) {
    this.session = tools.session;
    this.bests = tools.bests;
    const best = this.bests.bestOf(level);
    this.wasSolved = best !== undefined;
    const player = new LinePlayer(this.session, this, tools.lines, startOf(level), {
      level: idOf(level),
      tries: (best?.tries ?? 0) + 1,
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
    const { solved } = this.bests;
    const controls = player.controls.bind(player);
    return levelScene(this.session, { level, line, isShown, solved, wasSolved, controls });
  }

  record(): string {
    throw new Refused(levelRefusals.noRecord());
  }

  announcement(): string {
    return joinSentences(
      sentence(titleOf(this.level, this.session.today)),
      withoutChips(this.scene().notice?.text ?? ''),
    );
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
    // Redo may bring an unsolved line back, so that try ends only when the player leaves it.
    if (change === 'restart' && !hasOpenEnd(player.line))
      player.facts = { ...player.facts, tries: tries + 1 };
    // A clock that was ahead must not leave its date behind.
    if (change === 'step' && level.date && today >= level.date && !(begunOn && begunOn <= today))
      player.facts = { ...player.facts, begunOn: today };
  }

  async beforeSaving(): Promise<void> {
    const { level } = this;
    const { line, isShown, facts } = this.player;
    if (!isWon(line.position)) return;
    const star = earnsStar({ level, line, isShown });
    await this.bests.addSolve({ ...facts, transfers: transfersIn(line), star });
  }

  private play({ moves, card }: Play): Promise<void> {
    const { player, session } = this;
    if (isWon(this.position)) throw new Refused(levelRefusals.solved());
    checkStep(this.position, moves, card);
    const line = player.line.with(moves);
    if (hasOpenEnd(player.line) && player.line.nextStep!.join() !== moves.join())
      player.facts = { ...player.facts, tries: player.facts.tries + 1 };
    const insight = isWon(line.position) ? insightOf(this.level) : undefined;
    if (insight && session.attention.visible && session.settings().animationSpeed !== 'off')
      new InsightReplay(session, this, insight, player.line).begin(line);
    return player.goTo(line);
  }

  private shareResult(): string {
    const best = this.bests.bestOf(this.level);
    if (!best) throw new Refused(levelRefusals.noResult());
    const text = sharedWords(this.level, best);
    this.session.editor.copy(text, copyWords);
    return text;
  }

  private advisor(): Advisor {
    const { player } = this;
    return {
      position: () =>
        player.inTurn(() => {
          if (isWon(this.position)) throw new Refused(levelRefusals.solved());
          return this.position;
        }),
      ...levelAnswers(this.level, () => transfersIn(player.line)),
      lostNotice: () => Promise.resolve(this.lostNotice()),
      warning: () =>
        player.isShown || this.bests.bestOf(this.level)?.star ? undefined : levelWords.warning(),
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
