import { QuickPickItemKind, Uri, type ExtensionContext } from 'vscode';
import type { Action } from '../protocol/actions';
import type { Session } from '../session/session';
import { Refused } from '../text/refused';
import { keepingKeys, pickFrom } from './focus-return';
import { moreWords } from './host-words';
import { titlesOf } from './manifest';

/** What More… lists: all that the palette does not always have, in the same order whatever is on show. */
export const MORE = {
  play: [
    'shortGame',
    'level',
    'dailyGame',
    'calendar',
    'puzzle',
    'puzzleThemes',
    'chooseGame',
    'recentGames',
    'backToGame',
  ],
  thisGame: ['deal', 'redo', 'restart', 'takeBack', 'canIWin', 'nudge', 'showMe', 'finish'],
  lookBack: ['story', 'backToWinnable', 'review', 'moveList', 'shareResult', 'statistics'],
  records: ['copyGame', 'saveToFile', 'importGame', 'typeLayout', 'otherWayUp', 'backUp', 'restore'],
  about: ['howToPlay', 'sequences', 'settings'],
} satisfies Partial<Record<keyof typeof moreWords, Action[]>>;

/** Given its argument, a command rejects if it cannot be done. Without one, the board or the status bar says why. */
export async function runCommand(session: Session, action: Action, given: unknown): Promise<unknown> {
  // A button in the editor tab's title bar passes the tab's address, which is no argument.
  const isTabAddress = given instanceof Uri && given.scheme === 'webview-panel';
  try {
    const entry = session.entryOf(action);
    const argument = entry.read && !isTabAddress ? (given ?? undefined) : undefined;
    return await keepingKeys(entry, () => {
      const requested = session.request(action, argument);
      return argument === undefined ? session.showingRefusal(requested) : requested;
    });
  } catch (error) {
    if (!(error instanceof Refused)) session.onFault(error);
    throw error;
  }
}

export async function showMore(context: ExtensionContext, session: Session): Promise<void> {
  const titles = titlesOf(context);
  const rows = Object.entries(MORE).flatMap(([group, actions]) => [
    { label: moreWords[group as keyof typeof MORE](), kind: QuickPickItemKind.Separator, action: undefined },
    ...actions.map((action) => ({ label: titles.get(action)!, action })),
  ]);
  const chosen = await pickFrom(rows, { placeHolder: moreWords.placeholder() });
  if (chosen?.action) await runCommand(session, chosen.action, undefined);
}
