import { gameRow } from '../../contracts/button-rows';
import { dealSource } from '../../engine/deal';
import { factsOf } from '../../engine/facts';
import { refusalOf } from '../../engine/moves';
import type { Position } from '../../engine/position';
import { leavesCardsAlone, type Change } from '../../game/controller';
import { positionOf, timelineOf, type Game } from '../../game/game';
import type { Badge } from '../../protocol/to-board';
import type { Activity, GameScenePart } from '../../session/activity';
import type { Session } from '../../session/session';
import { cardsOfGame } from '../../view/game-scene';
import type { Button, Notice, Scene } from '../../view/scene';
import { gameTransition } from '../../view/transition';
import { lapseNotice } from './lapse';
import { changeWords, firstTimeWords, noPlayWords, statusWords } from './play-words';

/** Playing the saved game. */
export class PlayActivity implements Activity {
  readonly name = 'game';
  readonly playsGame = true;
  /** The id of the player's first game, in which kings and the deal are explained. */
  firstGame?: string;

  constructor(
    private readonly session: Session,
    private readonly parts: readonly GameScenePart[],
  ) {}

  get position(): Position | undefined {
    const game = this.session.games.current;
    return game && positionOf(game);
  }

  scene(): Scene | undefined {
    const game = this.session.games.current;
    return game && this.parts.reduce((scene, part) => part(scene, game), this.plainScene(game));
  }

  onGameChange(change: Change): void {
    const { presenter, settings, activity } = this.session;
    if (activity !== this) return;
    if (leavesCardsAlone(change)) presenter.redraw();
    else presenter.moved({ ...gameTransition(change, settings()), notice: this.newsOf(change) });
    if (change.lineFromElsewhere) presenter.reply({ text: changeWords.lineFromElsewhere(), tone: 'plain' });
  }

  private plainScene(game: Game): Scene {
    const { session } = this;
    const { countYourself } = session.settings();
    const slips: Badge = { text: statusWords.slips(game.slips), tone: 'plain' };
    const redo = game.cursor < game.steps.length ? [session.button('redo')] : [];
    const finish = this.isCertain(positionOf(game)) ? session.button('finish', { filled: true }) : undefined;
    return {
      ...cardsOfGame(game, session.today),
      notice: this.noticeAbout(game),
      badges: countYourself ? [slips] : [],
      buttons: gameRow(session, game, { first: finish }),
      links: redo,
    };
  }

  private isCertain(position: Position): boolean {
    const { cardsLeft, winsInAnyOrder } = factsOf(position);
    return cardsLeft === 0 || (!this.session.settings().countYourself && winsInAnyOrder);
  }

  /** What the position has to say, unasked. */
  private noticeAbout(game: Game): Notice | undefined {
    const position = positionOf(game);
    const { status } = factsOf(position);
    if (status === 'won') return { text: statusWords.won(), tone: 'good' };
    if (status === 'stuck') return { text: statusWords.stuck(), tone: 'bad' };
    if (this.isCertain(position)) return { text: statusWords.certain(), tone: 'good' };
    const text = this.firstTimeWords(game) ?? noPlayWords(position, this.session.settings());
    return text ? { text, tone: 'plain' } : undefined;
  }

  private firstTimeWords(game: Game): string | undefined {
    if (game.id !== this.firstGame) return undefined;
    if (game.cursor === 0) return firstTimeWords.kings();
    const position = positionOf(game);
    const hasDealt = game.steps.slice(0, game.cursor).some((step) => step.includes('deal'));
    if (hasDealt || this.session.settings().countYourself || refusalOf(position, 'deal')) return undefined;
    return firstTimeWords.deal(dealSource(position)! + 1);
  }

  /** News of a change, with the way to take it back where it may have been a slip of the hand. */
  private newsOf({ cause, game, before }: Change): Notice | undefined {
    const news = (text: string, links?: Button[]): Notice => ({ text, tone: 'plain', links });
    const takeBack = [this.session.button('takeBack')];
    if (cause === 'move' || cause === 'redo') {
      const step = { before: timelineOf(game)[game.cursor - 1], step: game.steps[game.cursor - 1] };
      return lapseNotice(step, positionOf(game), this.session.settings());
    }
    const isReplay = cause === 'resume' && game.restartedFrom !== undefined;
    if (cause === 'restart' || isReplay) return news(changeWords.restarted(), takeBack);
    if (cause === 'resume' && before?.replaced === game.id) return news(changeWords.takenBack());
    const isPutAside = before && before.id === game.replaced && before.cursor > 0 && !before.win;
    if (cause === 'resume' && isPutAside) return news(changeWords.putAside(), takeBack);
    // A game with no moves made is not worth a word.
    if (cause !== 'new' || !game.replaced || before?.steps.length === 0) return undefined;
    // Nor is going on from a short game that is over.
    if (before?.kind === 'short' && factsOf(positionOf(before)).status !== 'playing') return undefined;
    return news(game.kind === 'imported' ? changeWords.imported() : changeWords.newGame(), takeBack);
  }
}
