import { Line } from '../../engine/line';
import type { Position } from '../../engine/position';
import type { Activity, Handlers } from '../../session/activity';
import type { Session } from '../../session/session';
import { cardsOfLine } from '../../view/game-scene';
import type { Scene } from '../../view/scene';
import { jumpTransition, lineTransition } from '../../view/transition';
import type { Insight } from './insight';
import { levelLabels } from './level-words';

/** The last card lands, and then the key moves share a fixed time, so that the whole stays under three seconds. */
const LANDING_MS = 400;
const REPLAY_MS = 2500;

/** Replays a solved level's key moves under its sentence. Any press ends it. */
export class InsightReplay implements Activity {
  readonly name = 'insight';
  readonly actions: Handlers = { stop: () => this.end() };
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly session: Session,
    private readonly level: Activity,
    private readonly insight: Insight,
    private line: Line,
  ) {}

  get position(): Position {
    return this.line.position;
  }

  /** It shows the solving step too, so that the result waits for its end. */
  begin(solved: Line): void {
    const { session } = this;
    const { lead, key } = this.insight;
    const solving = lineTransition(this.line, solved, session.settings());
    this.line = solved;
    session.stack.push(this, solving);
    const steps = [...lead, ...key].map((move) => [move]);
    this.timer = setTimeout(() => this.show(Line.from(solved.start, steps).at(lead.length)), LANDING_MS);
  }

  scene(): Scene {
    const { subject, title, standing, settings } = this.level.scene()!;
    return {
      subject,
      title,
      standing,
      settings,
      ...cardsOfLine(this.line),
      notice: { text: this.insight.sentence, tone: 'plain' },
      isPlain: true,
      showing: true,
      buttons: [this.session.button('stop', { label: levelLabels.skip() })],
    };
  }

  leave(): void {
    clearTimeout(this.timer);
  }

  private show(line: Line): void {
    const { session } = this;
    const { lead, key } = this.insight;
    const isFirst = line.cursor === lead.length;
    const transition = isFirst ? jumpTransition('') : lineTransition(this.line, line, session.settings());
    this.line = line;
    session.moved(this, { ...transition, announcement: '' });
    const goOn = (): void => (line.nextStep ? this.show(line.at(line.cursor + 1)) : this.end());
    this.timer = setTimeout(goOn, REPLAY_MS / (key.length + 1));
  }

  private end(): void {
    this.session.stack.close(this);
  }
}
