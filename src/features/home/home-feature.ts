import { isWon } from '../../engine/status';
import { isFinished, isUntouched, type Game } from '../../game/game';
import type { PlayerProgress } from '../../protocol/actions';
import type { CampaignView, HomeView, Resumable, TodayView } from '../../protocol/home-view';
import type { Activity, Feature } from '../../session/activity';
import type { Session } from '../../session/session';
import { cardsOfGame } from '../../view/game-scene';
import type { Scene } from '../../view/scene';
import { standingOfScene } from '../../view/snapshot';

export interface HomeDeps {
  readonly campaign: () => Promise<CampaignView>;
  readonly today: () => Promise<TodayView>;
  readonly puzzles: () => Promise<PlayerProgress['puzzles']>;
}

const resumable = (scene: Pick<Scene, 'title' | 'standing' | 'position' | 'panels'>): Resumable => ({
  title: scene.title,
  standing: scene.panels?.result?.heading ?? standingOfScene(scene),
  ...(scene.position.small && isWon(scene.position) && { isSolved: true }),
});

const isUnderWay = (game: Game): boolean => !isUntouched(game) && !isFinished(game);

/** Home, the one place from which all starts. It goes on top of the stack, so going there loses nothing. */
export function homeFeature(session: Session, deps: HomeDeps): Feature {
  async function homeView(): Promise<HomeView> {
    const [campaign, today, puzzles] = await Promise.all([deps.campaign(), deps.today(), deps.puzzles()]);
    // A story or Show Me may stand anywhere, so the player's own line says how far they have come.
    const scene = session.stack.bottom.scene();
    const game = session.games.current;
    const hasLeftSomething = session.hasShownCards || (game !== undefined && !isUntouched(game));
    return {
      resume: scene && hasLeftSomething ? resumable(scene) : undefined,
      game: game && scene?.subject !== game.id && isUnderWay(game) ? resumable(cardsOfGame(game)) : undefined,
      campaign,
      today,
      puzzleRating: puzzles.tried > 0 ? puzzles.rating : undefined,
    };
  }

  let open: (Activity & { page: HomeView }) | undefined;

  /** Another window, a restore or midnight may have changed what Home says. */
  async function refresh(): Promise<void> {
    const home = open;
    if (home !== session.stack.top) return;
    home.page = await homeView();
    session.presenter.redraw();
  }

  async function showHome(): Promise<void> {
    await session.games.sync();
    open = { name: 'home', page: await homeView(), scene: () => undefined };
    session.stack.push(open);
  }

  return {
    actions: {
      home: {
        movesFocus: true,
        async run() {
          await showHome();
          await session.editor.showBoard();
        },
      },
    },
    async start(lastShown) {
      // With no note of what was on show, a player is known by their games.
      const isWanted = lastShown?.atHome ?? (await session.store.recent()).every(isUntouched);
      if (isWanted) await showHome();
    },
    onStoreChange: () => session.inBackground(refresh()),
    onGameChange({ cause }) {
      if (cause === 'sync') session.inBackground(refresh());
    },
  };
}
