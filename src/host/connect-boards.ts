import type { ExtensionContext } from 'vscode';
import type { ToHost } from '../protocol/to-host';
import type { Session } from '../session/session';
import { BoardChannel } from './board-channel';
import { readOwn, type BoardWebview } from './board-webview';
import { keepingKeys, onWorkInFile, watchFocus } from './focus-return';
import type { Host, Shell } from './shell';
import { WorkWatch } from './work-watch';

/** Joins the boards to the session, and to the work around them. Gives the way in for their messages. */
export function connectBoards(
  { boards, toggle }: Shell,
  session: Session,
  { extensionUri, globalState, subscriptions }: ExtensionContext,
): Host['receive'] {
  const work = new WorkWatch(boards, toggle, globalState);
  // A hidden board keeps its page and is drawn too, so it never comes back with a stale position.
  const channel = new BoardChannel(session, () => boards.all, {
    read: (path) => readOwn(extensionUri, path),
    onMessage,
    around: keepingKeys,
  });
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

  subscriptions.push(
    channel,
    work,
    watchFocus(boards),
    onWorkInFile(() => (toggle.inTerminal = false)),
    boards.onDidChange(reportAttention),
  );
  reportAttention();
  return (board, raw) => session.inBackground(channel.receive(board, raw));
}
