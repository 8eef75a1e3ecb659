import { Disposable, type Memento } from 'vscode';
import type { ToHost } from '../protocol/to-host';
import type { Session } from '../session/session';
import { BoardChannel } from './board-channel';
import type { BoardWebview } from './board-webview';
import type { Boards } from './boards';
import { keepingKeys, watchFocus } from './focus-return';
import type { Toggle } from './toggle';
import { WorkWatch } from './work-watch';

/** What activation has made before the game's code is loaded. */
export interface Shell {
  readonly boards: Boards;
  readonly toggle: Toggle;
}

export interface Connection extends Disposable {
  receive(this: void, board: BoardWebview, raw: unknown): void;
}

/** Joins the boards to the session, and to the work around them. */
export function connectBoards({ boards, toggle }: Shell, session: Session, state: Memento): Connection {
  const work = new WorkWatch(boards, toggle, state);
  // A hidden board keeps its page and is drawn too, so it never comes back with a stale position.
  const channel = new BoardChannel(session, () => boards.all, { onMessage, around: keepingKeys });
  session.add({ onAttentionChange: () => channel.onAttentionChange() });

  function onMessage(board: BoardWebview, message: ToHost): void {
    if (message.type === 'ready') work.draw();
    if (message.type === 'goToWork') session.inBackground(toggle.goBack(true));
    if (message.type !== 'focus') return;
    boards.noteFocus(board, message.focused);
    if (message.focused) board.post({ type: 'allKeysPassed' });
  }

  function reportAttention(): void {
    const { visible, focused } = boards;
    const isShown = visible && !session.attention.visible;
    session.setAttention({ visible, focused });
    if (isShown) session.inBackground(session.refresh());
  }

  const subscriptions = Disposable.from(
    channel,
    work,
    watchFocus(boards),
    boards.onDidChange(reportAttention),
  );
  reportAttention();
  return {
    receive: (board, raw) => session.inBackground(channel.receive(board, raw)),
    dispose: () => void subscriptions.dispose(),
  };
}
