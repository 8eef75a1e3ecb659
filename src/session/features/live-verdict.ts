import type { Outlook } from '../../analysis/analysis';
import { SolverFailed } from '../../analysis/job-queue';
import { samePosition } from '../../engine/facts';
import type { Position } from '../../engine/position';
import { isFinished, positionOf, type Game } from '../../game/game';
import type { Badge } from '../../protocol/to-board';
import { liveVerdictWords } from '../../text/hints';
import type { Feature } from '../feature';
import type { Session } from '../session';

interface Watch {
  readonly position: Position;
  readonly controller: AbortController;
  failed: boolean;
}

/** The setting that keeps the answer to Can I Still Win? on the board. */
export function liveVerdictFeature(session: Session): Feature {
  let watch: Watch | undefined;

  /** A question of the player's comes first, and its answer often serves here too. */
  const isWanted = (): boolean =>
    session.settings().liveVerdict &&
    session.attention.visible &&
    session.mode === session.gameMode &&
    !session.questions.isAsking;

  function update(): void {
    const game = isWanted() ? session.games.current : undefined;
    if (game && watch && samePosition(watch.position, positionOf(game))) return;
    watch?.controller.abort();
    watch = game && { position: positionOf(game), controller: new AbortController(), failed: false };
    if (game && watch) session.inBackground(search(game, watch));
  }

  async function search(game: Game, own: Watch): Promise<void> {
    try {
      await session.analysis.outlook(game, { signal: own.controller.signal, background: true });
    } catch (error) {
      if (!(error instanceof SolverFailed)) throw error;
      own.failed = true;
    }
    session.presenter.redraw();
  }

  return {
    onGameChange: update,
    onAttentionChange: update,
    addToGameView: (view, game) => {
      if (!session.settings().liveVerdict || isFinished(game)) return view;
      const badge = badgeOf(session.analysis.knownOutlook(game), watch?.failed);
      return { ...view, badges: [...(view.badges ?? []), badge] };
    },
    dispose: () => watch?.controller.abort(),
  };
}

function badgeOf(outlook: Outlook | undefined, failed = false): Badge {
  if (outlook === 'yes') return { text: liveVerdictWords.winnable(), tone: 'good' };
  if (outlook === 'unknown') return { text: liveVerdictWords.unknown(), tone: 'plain' };
  if (outlook) return { text: liveVerdictWords.lost(), tone: 'bad' };
  if (failed) return { text: liveVerdictWords.failed(), tone: 'plain' };
  return { text: liveVerdictWords.thinking(), tone: 'busy' };
}
