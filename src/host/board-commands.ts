import { commands, type ExtensionContext } from 'vscode';
import { factsOf } from '../engine/facts';
import { playTyped } from '../features/play/typed-text';
import { refusals } from '../game/game-words';
import type { Feature } from '../session/activity';
import type { Session } from '../session/session';
import { quoted } from '../text/language';
import { Refused } from '../text/refused';
import type { Boards } from './boards';
import { showMore } from './commands';
import { listMoves } from './move-picker';

/** The palette chooses its commands by this key. It is not set before activation. */
const ON_SHOW_KEY = 'countPatience.onShow';

/** "home", how the game stands ("playing", "won" or "stuck"), or the name of another activity. */
function onShow({ stack: { top }, main }: Session): string {
  if (top !== main) return top.name;
  return top.position ? factsOf(top.position).status : 'playing';
}

function readTyped(given: unknown): string | undefined {
  if (given === undefined || typeof given === 'string') return given;
  throw new Refused(refusals.notAMove(quoted(JSON.stringify(given))));
}

/** The ways to the board, its sheets and its settings; Move…, which stands in for it; and More…. */
export function boardCommands(context: ExtensionContext, session: Session, boards: Boards): Feature {
  let lastOnShow: string | undefined;
  const stopListening = session.presenter.listen(() => {
    const now = onShow(session);
    if (now !== lastOnShow) void commands.executeCommand('setContext', ON_SHOW_KEY, now);
    lastOnShow = now;
  });

  function showCards(): Promise<void> {
    session.leaveHome();
    session.inBackground(session.refresh());
    return boards.bringForward();
  }

  async function openSettings(): Promise<void> {
    await commands.executeCommand('workbench.action.openSettings', `@ext:${context.extension.id}`);
  }

  return {
    actions: {
      show: { movesFocus: true, run: showCards },
      openInEditor: { movesFocus: true, run: async () => void (await boards.showTab()) },
      howToPlay: { movesFocus: true, run: () => boards.bringForward({ name: 'rules' }) },
      sequences: { movesFocus: true, run: () => boards.bringForward({ name: 'sequences' }) },
      settings: { movesFocus: true, run: openSettings },
      move: {
        read: readTyped,
        run: (typed) => (typed === undefined ? listMoves(session) : playTyped(session, typed)),
      },
      more: { run: () => showMore(context, session) },
    },
    dispose: stopListening,
  };
}
