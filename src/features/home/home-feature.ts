import * as v from 'valibot';
import { factsOf } from '../../engine/facts';
import { isWon } from '../../engine/status';
import { isUntouched, positionOf, type Game } from '../../game/game';
import type { CampaignView, HomeView, Resumable, TodayView } from '../../protocol/home-view';
import type { Activity, Feature } from '../../session/activity';
import type { Session } from '../../session/session';
import { unlessRefused } from '../../text/refused';
import type { Scene } from '../../view/scene';
import { standingOfScene } from '../../view/snapshot';
import { DayWatch } from './day-watch';

export interface HomeDeps {
  readonly campaign: () => Promise<CampaignView>;
  readonly today: () => Promise<TodayView>;
  /** Whether a level has been solved, or a game or a puzzle begun, on any machine. */
  readonly hasPlayed: () => Promise<boolean>;
}

const resumable = (scene: Scene): Resumable => ({
  title: scene.title,
  standing: scene.panels?.result?.heading ?? standingOfScene(scene),
  ...(scene.position.small && isWon(scene.position) && { isSolved: true }),
});

/** Home, the one place from which all starts. It goes on top of the stack, so going there loses nothing. */
export function homeFeature(session: Session, deps: HomeDeps): Feature {
  const days = new DayWatch(session);

  async function homeView(): Promise<HomeView> {
    const [campaign, today, hasPlayed, full] = await Promise.all([
      deps.campaign(),
      deps.today(),
      deps.hasPlayed(),
      // The store has told the player if it cannot be read, and the rest of Home still works.
      session.store.unfinishedFullGame().catch(unlessRefused),
    ]);
    // A story or Show Me may stand anywhere, so the player's own line says how far they have come.
    const scene = session.stack.bottom.scene();
    const game = session.games.current;
    const hasGame = game !== undefined && !isUntouched(game);
    const standingOf = (waiting: Game | undefined): string | undefined =>
      waiting && waiting.id !== scene?.subject
        ? standingOfScene({ position: positionOf(waiting) })
        : undefined;
    const short =
      hasGame && game.kind === 'short' && factsOf(positionOf(game)).status === 'playing' ? game : undefined;
    return {
      resume: scene && (session.hasShownCards || hasGame) ? resumable(scene) : undefined,
      waiting: { short: standingOf(short), full: standingOf(full) },
      campaign,
      today,
      hasPlayed,
    };
  }

  async function openToday(board: 'level' | 'game'): Promise<void> {
    if (board === 'level') return session.dispatch('level', session.today);
    const { date, game } = await deps.today();
    return session.dispatch(game === 'won' || game === 'helped' ? 'showResult' : 'dailyGame', date);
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
      today: { read: (given) => v.parse(v.picklist(['level', 'game']), given), run: openToday },
    },
    async start(lastShown) {
      // With no note of what was on show, a player is known by their games.
      const isWanted = lastShown?.atHome ?? (await session.store.recent()).every(isUntouched);
      if (isWanted) await showHome();
    },
    onStoreChange: () => session.inBackground(refresh()),
    onAttentionChange: () => days.follow(),
    dispose: () => days.stop(),
    onGameChange({ cause }) {
      if (cause === 'sync') session.inBackground(refresh());
    },
  };
}
