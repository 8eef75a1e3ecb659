import { gameRow } from '../../contracts/button-rows';
import { factsOf } from '../../engine/facts';
import { createGame, isFinished, type Game } from '../../game/game';
import { readShortNumber, shortSetup } from '../../game/short-games';
import type { ShortGames } from '../../progress/progress';
import type { Feature, GameScenePart } from '../../session/activity';
import type { Session } from '../../session/session';
import type { Scene } from '../../view/scene';
import { nextNumber } from './next-game';
import { shortLabels } from './short-words';

/** A win offers the full game if so many of the latest games before it were won too. */
const WINS_BEFORE_A_FULL_GAME = 2;

export interface ShortFeature extends Feature {
  readonly addToGame: GameScenePart;
}

/** Short games: choosing the next, and the ways on from one that is over. In all else they are ordinary games. */
export function shortFeature(session: Session, played: () => Promise<ShortGames>): ShortFeature {
  const { games, store } = session;
  const dealt = new Set<number>();
  /** The wins among the latest games, before the one on the table. */
  let earlierWins = 0;

  /** Progress counts a game from its first move, so only the saves know of those that were just looked at. */
  async function next(): Promise<Game> {
    const lookedAt = (await store.recent())
      .filter(({ kind }) => kind === 'short')
      .map(({ number }) => number!);
    return createGame(shortSetup(nextNumber(await played(), new Set([...dealt, ...lookedAt]))));
  }

  /** Where it was left, if it is under way. */
  async function numbered(number: number, current?: Game): Promise<Game> {
    if (current?.kind === 'short' && current.number === number && !isFinished(current)) return current;
    return (await store.find({ short: number })) ?? createGame(shortSetup(number));
  }

  async function shortGame(number?: number): Promise<void> {
    if (number === undefined) await games.replace('new', next, 'shortGame');
    else await games.replace('resume', (current) => numbered(number, current));
    await session.editor.showBoard();
  }

  /** The unfinished one, or else a new one. */
  async function fullGame(): Promise<void> {
    const kept = await store.unfinishedFullGame();
    if (!kept) return session.dispatch('newGame');
    // It is read again in the game's turn, since a move may have been on its way.
    await games.replace('resume', async () => (await store.find({ id: kept.id })) ?? kept);
  }

  async function countWinsBefore(game: Game): Promise<void> {
    const others = (await played()).latest.filter(({ number }) => number !== game.number);
    earlierWins = others.filter(({ standing }) => standing !== 'unfinished').length;
    if (isFinished(game)) session.presenter.redraw();
  }

  /** Won or stuck, the next game is the first button, and the filled one. */
  function addToGame(scene: Scene, game: Game): Scene {
    const { status } = factsOf(scene.position);
    if (game.kind !== 'short' || status === 'playing') return scene;
    const first = session.button('shortGame', { filled: true });
    const { links = [] } = scene;
    if (status === 'won') {
      const full = earlierWins >= WINS_BEFORE_A_FULL_GAME ? [session.button('fullGame')] : [];
      return { ...scene, buttons: [first, ...scene.buttons.slice(1)], links: [...links, ...full] };
    }
    const buttons = gameRow(session, game, { first, last: session.button('restart') });
    return { ...scene, buttons, links: [session.button('story'), ...links] };
  }

  return {
    addToGame,
    actions: {
      fullGame: { label: shortLabels.fullGame, run: fullGame },
      shortGame: {
        label: shortLabels.next,
        movesFocus: true,
        read: (given) => (given === undefined ? given : readShortNumber(given)),
        run: shortGame,
      },
    },
    onGameChange({ game, before }) {
      if (game.kind !== 'short' || game.id === before?.id) return;
      dealt.add(game.number!);
      session.inBackground(countWinsBefore(game));
    },
  };
}
