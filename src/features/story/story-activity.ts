import type { TellStory, Telling } from '../../contracts/telling';
import { samePosition } from '../../engine/facts';
import { Line } from '../../engine/line';
import { applyStep } from '../../engine/moves';
import { targetOf, type Move } from '../../engine/notation';
import { exposedCard, type Position } from '../../engine/position';
import { leavesCardsAlone, type Change } from '../../game/controller';
import { sharedStart } from '../../proofs/kept';
import type { StoryStep } from '../../proofs/proved';
import type { Play } from '../../protocol/actions';
import type { Marks, Pointer } from '../../protocol/table-view';
import type { Activity, Handlers } from '../../session/activity';
import type { Session } from '../../session/session';
import { stepWords } from '../../view/change-words';
import { hopsOf, hopsUndoing, pointerTo } from '../../view/hops';
import type { Scene } from '../../view/scene';
import type { Transition } from '../../view/transition';

/** The cards rest at the turn for this long, so that its move is seen apart from the run back. */
const LEAD_IN_MS = 900;
/** A step stays long enough to find its cards, and to read its caption slowly. */
const LOOKING_MS = 2500;
const WORD_MS = 350;
const MOVE_MS = 120;
const LONGEST_RUN_MS = 2000;

/**
 * Plays a story. A newcomer may never find the arrows, so it advances by itself, once, at reading pace. It stops at the
 * last step, and as soon as the player steps it or looks away.
 */
class StoryActivity implements Activity {
  readonly name = 'story';
  readonly actions: Handlers;
  /** How many steps have come on show. It is 0 only while the cards run back. */
  private cursor = 0;
  /** The moves from the story's start to the position on show. */
  private line: Line;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly session: Session,
    private readonly telling: Telling,
  ) {
    this.line = Line.from(telling.story.start);
    this.actions = {
      play: (play) => this.play(play),
      previousMove: () => this.goTo(this.index - 1),
      nextMove: () => this.goTo(this.index + 1),
      undo: () => this.goTo(this.index - 1),
      redo: () => this.goTo(this.index + 1),
      firstMove: () => this.goTo(0),
      lastMove: () => this.goTo(Infinity),
      stop: () => this.goTo(this.index),
      ...telling.actions,
    };
  }

  get position(): Position {
    return this.line.position;
  }

  begin(): void {
    const { story, rewind = [] } = this.telling;
    const runBack = hopsUndoing(story.start, rewind);
    if (this.isWatched) {
      this.open({ kind: 'backwards', hops: runBack, announcement: '' });
      this.advanceAfter(LEAD_IN_MS + runningMs(rewind.length));
    } else {
      const transition = this.moveTo(1);
      this.open({ ...transition, hops: [] });
    }
  }

  scene(): Scene {
    const { subject, title, standing, buttons, links, panels, story, past = [story.start] } = this.telling;
    const step = story.steps[this.index];
    const count = story.steps.length;
    return {
      subject,
      title,
      standing,
      buttons,
      links,
      position: this.position,
      past: [...past, ...this.line.positions.slice(1)],
      notice: { text: step.text, tone: 'plain' },
      marks: this.cursor > 0 ? marksOf(step, this.position) : { cards: idsOf(step), dimsRest: true },
      isPlain: true,
      panels: { ...panels, steps: count > 1 ? { current: this.index, count } : undefined },
      // A story names needs that counting alone would hide, and only its own arrow may point at anything.
      settings: { countYourself: false, transferMarks: false },
    };
  }

  /** A story about the saved game ends when that moves, here or in another window. */
  endsWith(change: Change): boolean {
    return this.telling.subject === change.before?.id && !leavesCardsAlone(change);
  }

  leave(): void {
    clearTimeout(this.timer);
  }

  private get index(): number {
    return Math.max(0, this.cursor - 1);
  }

  /** A player who has turned animation off gets nothing that moves by itself. */
  private get isWatched(): boolean {
    return this.session.attention.visible && this.session.settings().animationSpeed !== 'off';
  }

  /** It takes the place of any story that is on show. */
  private open(transition: Transition): void {
    const { stack } = this.session;
    const under = stack.all.filter(({ name, page }) => name !== this.name && !page);
    stack.open([...under, this], transition);
  }

  /** A click on the story's cards was not meant for those under it, which may lie otherwise. */
  private async play(play: Play): Promise<void> {
    const { session } = this;
    session.stack.close(this);
    const { position } = session.activity;
    if (!play.onBoard || (position && samePosition(position, this.position)))
      await session.dispatch('play', play);
  }

  private goTo(index: number): void {
    clearTimeout(this.timer);
    const cursor = Math.max(1, Math.min(index + 1, this.telling.story.steps.length));
    if (cursor !== this.cursor) this.session.moved(this, this.moveTo(cursor));
  }

  private advanceAfter(ms: number): void {
    if (this.cursor === this.telling.story.steps.length) return;
    this.timer = setTimeout(() => {
      const isSeen = this.isWatched && this.session.showsCards;
      if (!isSeen && this.cursor > 0) return;
      this.session.moved(this, this.moveTo(this.cursor + 1));
      if (isSeen) this.advanceAfter(readingMs(this.telling.story.steps[this.index]));
    }, ms);
  }

  private moveTo(cursor: number): Transition {
    const { start, steps } = this.telling.story;
    const from = this.line.movesMade;
    const to = steps
      .slice(0, cursor)
      .reduce<Move[]>((made, { goesBack, moves }) => [...(goesBack ? [] : made), ...moves], []);
    this.cursor = cursor;
    this.line = Line.from(
      start,
      to.map((move) => [move]),
    );
    const shared = sharedStart(from, to);
    const fork = applyStep(start, to.slice(0, shared));
    const [undone, made] = [from.slice(shared), to.slice(shared)];
    const hops = [...hopsUndoing(fork, undone), ...hopsOf(fork, made)];
    if (undone.length > 0) return { kind: 'backwards', hops, announcement: '' };
    return { kind: 'forwards', hops, announcement: made.length > 0 ? stepWords(fork, made) : '' };
  }
}

const runningMs = (moves: number): number => Math.min(moves * MOVE_MS, LONGEST_RUN_MS);

const readingMs = ({ text, moves }: StoryStep): number =>
  LOOKING_MS + runningMs(moves.length) + WORD_MS * text.split(' ').length;

const idsOf = ({ cards }: StoryStep): number[] => cards.map(({ id }) => id);

const marksOf = (step: StoryStep, position: Position): Marks => ({
  cards: idsOf(step),
  needs: step.columns,
  pointer: arrowOf(step, position),
  dimsRest: true,
});

/** A step that asks for no turn shows the way that its last card came, if that card is lit. */
function arrowOf({ ahead, moves, cards }: StoryStep, position: Position): Pointer | undefined {
  if (ahead) return pointerTo(position, ahead, 'story');
  const move = moves.at(-1);
  if (!move || move === 'deal') return undefined;
  const card = exposedCard(position, targetOf(move))!;
  if (!cards.some(({ id }) => id === card.id)) return undefined;
  // The move is made already, so its hop is not worked out by making it.
  return { kind: 'story', moves: [move], hops: [{ card: card.id, to: targetOf(move), under: false }] };
}

export function storyteller(session: Session): TellStory {
  return (telling) => new StoryActivity(session, telling).begin();
}
