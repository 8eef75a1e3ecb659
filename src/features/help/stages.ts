// Where Show Me makes its moves: in the saved game, or on a line of its own that changes nothing.
import { outlookWords } from '../../contracts/outlook-words';
import type { Line } from '../../engine/line';
import type { Position } from '../../engine/position';
import { withStepInLimit } from '../../game/controller';
import { isFinished, movesMade, positionOf, withCursor, type Game } from '../../game/game';
import { refusals } from '../../game/game-words';
import { pathOf } from '../../game/tree';
import type { Activity } from '../../session/activity';
import type { Session } from '../../session/session';

import { Refused } from '../../text/refused';
import { cardsOfGame, cardsOfLine } from '../../view/game-scene';
import type { Scene } from '../../view/scene';
import { jumpTransition, lineTransition } from '../../view/transition';

export interface Stage {
  /** Whether the player may play on from the position on show. */
  readonly keepsMoves: boolean;
  readonly position: Position;
  readonly isAtStart: boolean;
  readonly isAtEnd: boolean;
  cards(): Omit<Scene, 'buttons'>;
  stepOn(signal: AbortSignal): Promise<void>;
  stepBack(): Promise<void>;
  /** Ends the show, with the cards as they lay when it began. */
  backToStart(): Promise<void>;
}

/** The moves are saved as shown ones, so a line that holds any of them wins nothing. */
export class GameStage implements Stage {
  readonly keepsMoves = true;

  constructor(private readonly session: Session) {}

  get position(): Position {
    return positionOf(this.game);
  }

  get isAtStart(): boolean {
    return this.game.cursor === 0;
  }

  get isAtEnd(): boolean {
    return isFinished(this.game);
  }

  private get game(): Game {
    return this.session.games.current!;
  }

  cards(): Omit<Scene, 'buttons'> {
    return cardsOfGame(this.game, this.session.today);
  }

  async stepOn(signal: AbortSignal): Promise<void> {
    const { position } = this;
    const { verdict, step } = await this.session.analysis.advise(position, { signal });
    if (verdict !== 'winnable') throw new Refused(outlookWords(verdict));
    await this.session.games.update('move', (game) => {
      signal.throwIfAborted();
      if (positionOf(game) !== position) throw new Refused(refusals.tableHasChanged());
      return withStepInLimit(game, [step[0]], 'showMe');
    });
  }

  async stepBack(): Promise<void> {
    await this.session.games.update('undo', (game) => {
      if (game.cursor === 0) throw new Refused(refusals.nothingToUndo());
      return withCursor(game, game.cursor - 1);
    });
  }

  async backToStart(): Promise<void> {
    await this.session.backToGame();
    await leaveShownMoves(this.session);
  }
}

/** Takes the game back to before the first move of its line that only Show Me has made. */
export async function leaveShownMoves({ games }: Session): Promise<void> {
  await games.update('jump', (game) => {
    const path = pathOf(game.tree, movesMade(game));
    const firstShown = path.findIndex((node) => node.shown);
    if (firstShown < 0) return undefined;
    const stepsBegun = path.slice(0, firstShown + 1).filter((node) => !node.joined).length;
    return withCursor(game, stepsBegun - 1);
  });
}

/** For a level or a puzzle, which stays as the player left it. */
export class LineStage implements Stage {
  readonly keepsMoves = false;
  private counted?: Promise<void>;

  constructor(
    private readonly session: Session,
    /** The level or puzzle under the show. */
    private readonly owner: Activity,
    private line: Line,
    /** Counts the help, once a move has been shown. */
    private readonly onFirstMove: () => Promise<void>,
  ) {}

  get position(): Position {
    return this.line.position;
  }

  get isAtStart(): boolean {
    return this.line.cursor === 0;
  }

  get isAtEnd(): boolean {
    return this.line.nextStep === undefined;
  }

  cards(): Omit<Scene, 'buttons'> {
    const { subject, title, settings, past = [] } = this.owner.scene()!;
    const cards = cardsOfLine(this.line);
    return { subject, title, settings, ...cards, past: [...past.slice(0, -1), ...cards.past!] };
  }

  stepOn(): Promise<void> {
    this.goTo(this.line.cursor + 1);
    this.counted ??= this.onFirstMove();
    return this.counted;
  }

  stepBack(): Promise<void> {
    this.goTo(this.line.cursor - 1);
    return Promise.resolve();
  }

  backToStart(): Promise<void> {
    const { line, session } = this;
    const back = lineTransition(line, line.at(0), session.settings());
    session.stack.returnTo(this.owner, this.isAtStart ? jumpTransition('') : { ...back, announcement: '' });
    return Promise.resolve();
  }

  private goTo(cursor: number): void {
    const { line, session } = this;
    this.line = line.at(cursor);
    session.presenter.moved(lineTransition(line, this.line, session.settings()));
  }
}
