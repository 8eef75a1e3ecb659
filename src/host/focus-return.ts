// A list that closes gives the keys back to the part of the workbench that had them. A webview is no such part, so the
// text editor would get them, and the next move would be typed into a file. So before a list opens from the board, the
// keys are parked where typing does nothing: by the manifest's keybindings for VS Code's lists, and here for Count's.
// From there a key leads back. A click in a file, or a command that opens one, takes them as usual.
import { Disposable, commands, window, workspace, type QuickPickItem, type QuickPickOptions } from 'vscode';
import type { Manner } from './board-channel';
import type { Boards } from './boards';
import type { BINDINGS_ONLY } from './manifest';
import parking from './parking.json';

/** `focusedView` is unreliable for webviews, so the board's keybindings rest on this key. */
const FOCUS_KEY = 'countPatience.boardFocused';

let view: () => Boards['view'] = () => undefined;
/** Whether the keys have left the board, and have not been seen anywhere else since. */
let mayBeParked = false;
/** Whether parked keys have been sent back, and the board has yet to say that it has them. */
let areReturning = false;
/** Whether the action under way took the keys from the view, and whether its last list ended in a choice. */
let loan: { isChosen: boolean } | undefined;
/** Whether Zen Mode hides the status bar. No API says so, but the board's signal does. */
let isZen = false;

const setContext = (key: string, value: boolean): void =>
  void commands.executeCommand('setContext', key, value);

const hasStatusBar = (): boolean =>
  !isZen && workspace.getConfiguration('workbench').get('statusBar.visible') !== false;

function unpark(): void {
  const mayBeOnNotifications = areReturning || !hasStatusBar();
  loan = undefined;
  areReturning = false;
  if (!mayBeParked) return;
  mayBeParked = false;
  setContext(parking.key, false);
  if (mayBeOnNotifications) void commands.executeCommand('notifications.hideList');
}

/** Calls back when the player is seen at work in a file. */
export const onWorkInFile = (listener: () => void): Disposable =>
  Disposable.from(
    // A change with no kind comes from a program, such as a formatter or a growing log.
    window.onDidChangeTextEditorSelection(({ kind }) => kind !== undefined && listener()),
    window.onDidChangeActiveTextEditor((editor) => editor && listener()),
  );

/** Keeps the context keys true. They outlive the extension host, so it begins by clearing them. */
export function watchFocus(boards: Boards): Disposable {
  view = () => boards.view;
  let hadKeys = false;
  for (const key of [FOCUS_KEY, parking.key]) setContext(key, false);
  return Disposable.from(
    boards.onDidChange(() => {
      if (boards.focused !== hadKeys) {
        hadKeys = boards.focused;
        setContext(FOCUS_KEY, hadKeys);
        if (hadKeys) unpark();
        else mayBeParked = true;
      }
      if (!boards.visible) unpark();
    }),
    onWorkInFile(unpark),
  );
}

/** Does the work of one of the commands that only the manifest's keybindings run. */
export function onBinding(boards: Boards, name: (typeof BINDINGS_ONLY)[number], given: unknown): void {
  if (name === 'noteZenMode') {
    isZen = given === true;
    return;
  }
  areReturning = !boards.focused;
  if (typeof given === 'string') boards.view?.post({ type: 'passedKey', key: given });
  else boards.view?.reveal();
}

/** The player is at the view's menu, so the view gets the keys after the command that they have chosen there. */
export function noteMenu(): void {
  loan = { isChosen: true };
}

/** Runs an action. If it took the keys for a list, a choice there gives them back. */
export async function keepingKeys<T>({ slow, movesFocus }: Manner, run: () => Promise<T>): Promise<T> {
  function giveBack(): void {
    if (!loan?.isChosen) return;
    loan = undefined;
    if (movesFocus || !view()?.visible) return;
    view()?.reveal();
    // On a busy machine VS Code's own focusing may stop short of the page.
    view()?.post({ type: 'focus' });
  }
  if (slow) giveBack();
  try {
    return await run();
  } finally {
    giveBack();
  }
}

/**
 * Every list, input box and file dialog is opened through this. Nothing for an answer means that it was dismissed,
 * perhaps by a click in a file, so the keys then stay where they are.
 */
export async function answerOf<T>(open: () => PromiseLike<T | undefined>): Promise<T | undefined> {
  const isAtView = view()?.focused === true || areReturning;
  const own = isAtView || loan ? { isChosen: false } : undefined;
  loan = own;
  areReturning = false;
  if (isAtView) {
    setContext(parking.key, true);
    await commands.executeCommand('runCommands', {
      commands: hasStatusBar() ? parking.onStatusBar : parking.onNotifications,
    });
  }
  const answer = await open();
  if (own && loan === own) loan = answer === undefined ? undefined : { isChosen: true };
  return answer;
}

/** A plain list. Nothing if it is dismissed. */
export const pickFrom = <Row extends QuickPickItem>(
  rows: readonly Row[],
  options: Pick<QuickPickOptions, 'title' | 'placeHolder'>,
): Promise<Row | undefined> => answerOf(() => window.showQuickPick(rows, options));
