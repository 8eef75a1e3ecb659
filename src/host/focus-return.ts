// When the palette or a list closes, VS Code gives the keys to the text editor, even if a webview had them. The
// player's next move would be typed into their file, so a board gets its keys back. It must never take a file's keys,
// and VS Code does not say whether Esc or a click in a file closed a list. So only a choice in the palette returns
// them, and Count's own lists are kept from closing at a click.
import { Disposable, commands, window, type QuickPickItem, type QuickPickOptions } from 'vscode';
import type { ActionEntry } from '../session/activity';

/** A palette that has been open for longer than this has probably been closed. */
const PALETTE_MS = 30_000;
/** This long after a list has closed, the player may have clicked somewhere else. */
const CERTAIN_MS = 1500;

/** While one of these is set, the manifest's keybindings run `leaveKeys` when a palette is opened afresh. */
const AT_PALETTE_KEY = 'countPatience.keysAtPalette';
const AT_LIST_KEY = 'countPatience.keysAtList';

interface KeyHolder {
  /** VS Code itself gives the keys back to an editor tab. */
  readonly isTab: boolean;
  readonly visible: boolean;
  readonly focused: boolean;
  focus(): void;
}

/** The board whose keys went to the palette, and when. */
let atPalette: { board: KeyHolder; since: number } | undefined;
let focusedBoard: KeyHolder | undefined;
/** The board from which the latest action was asked for. `closedAt` is when a list last closed. */
let loan: { board: KeyHolder; closedAt?: number } | undefined;
let openLists = 0;
/** Whether the open list would have closed at a click, but for `holdOpen`. */
let isHeldOpen = false;

const setContext = (key: string, value: boolean): void =>
  void commands.executeCommand('setContext', key, value);

const hasNowhereToType = (): boolean => window.visibleTextEditors.length === 0 && !window.activeTerminal;

function setAtPalette(board: KeyHolder | undefined): void {
  if (board || atPalette) setContext(AT_PALETTE_KEY, board !== undefined);
  atPalette = board && { board, since: performance.now() };
}

function leaveKeys(): void {
  setAtPalette(undefined);
  loan = undefined;
  isHeldOpen = false;
}

/** The player is at work somewhere else, so a list that was held open closes as it would have. */
function onWorkElsewhere(): void {
  if (isHeldOpen) void commands.executeCommand('workbench.action.closeQuickOpen');
  leaveKeys();
}

function giveBack(): void {
  if (loan?.closedAt === undefined || openLists > 0) return;
  const { board, closedAt } = loan;
  loan = undefined;
  if (board.visible && !board.focused && performance.now() - closedAt < CERTAIN_MS) board.focus();
}

export const watchFocus = (): Disposable =>
  Disposable.from(
    // A change with no kind comes from a program, such as a formatter or a growing log.
    window.onDidChangeTextEditorSelection(({ kind }) => kind !== undefined && onWorkElsewhere()),
    window.onDidChangeActiveTerminal(onWorkElsewhere),
    window.tabGroups.onDidChangeTabs(({ opened }) => opened.length > 0 && onWorkElsewhere()),
    commands.registerCommand('countPatience.leaveKeys', leaveKeys),
  );

/**
 * `toPalette` says that the board lost the keys because one of them opened the palette. A palette that is opened by the
 * menu or the Command Center looks the same as a click in a file, so it counts only if no file or terminal is open.
 */
export function noteFocus(board: KeyHolder, toPalette = false): void {
  if (board.focused) {
    if (isHeldOpen && focusedBoard !== board) onWorkElsewhere();
    focusedBoard = board;
    setAtPalette(undefined);
  } else if (focusedBoard === board) {
    focusedBoard = undefined;
    if (toPalette || (openLists === 0 && hasNowhereToType())) setAtPalette(board);
  }
}

/** A choice in the board's own menu counts as one in a palette that was opened from the board. */
export const noteMenu = (board: KeyHolder): void => setAtPalette(board);

/** The palette gives no argument, so a command that has one came from a key or a script. */
export const forgetPalette = (): void => setAtPalette(undefined);

/** Runs an action, and returns the keys to the board that it was asked for from, once its lists have closed. */
export async function keepingKeys<T>(
  { slow, movesFocus }: Pick<ActionEntry<'show'>, 'slow' | 'movesFocus'>,
  run: () => Promise<T>,
): Promise<T> {
  const now = performance.now();
  // An action that was chosen in a list goes on with that list's loan.
  const isFromList = openLists > 0 || now - (loan?.closedAt ?? -Infinity) < CERTAIN_MS;
  if (atPalette && now - atPalette.since < PALETTE_MS) loan = { board: atPalette.board, closedAt: now };
  else if (!isFromList) loan = focusedBoard?.focused ? { board: focusedBoard } : undefined;
  setAtPalette(undefined);
  if (movesFocus) loan = undefined;
  if (slow) giveBack();
  try {
    return await run();
  } finally {
    giveBack();
  }
}

/** The `ignoreFocusOut` of a list that is about to open. Where a click could mean a file, only Esc may dismiss it. */
export function holdOpen(): boolean {
  isHeldOpen = loan !== undefined && !loan.board.isTab && !hasNowhereToType();
  return isHeldOpen;
}

/**
 * Every list, input box and file dialog is awaited through this, and either uses `holdOpen` or never closes at a click.
 * Nothing for an answer means that it was dismissed.
 */
export async function answerOf<T>(
  list: PromiseLike<T | undefined> | (() => PromiseLike<T | undefined>),
): Promise<T | undefined> {
  openLists++;
  if (loan) setContext(AT_LIST_KEY, true);
  let answer: T | undefined;
  try {
    answer = await (typeof list === 'function' ? list() : list);
  } finally {
    openLists--;
    if (openLists === 0) {
      isHeldOpen = false;
      setContext(AT_LIST_KEY, false);
    }
  }
  if (loan) loan.closedAt = performance.now();
  if (answer === undefined && loan) await onDismissed();
  return answer;
}

/** A plain list. Nothing if it is dismissed. */
export const pickFrom = <Row extends QuickPickItem>(
  rows: readonly Row[],
  options: Pick<QuickPickOptions, 'title' | 'placeHolder'>,
): Promise<Row | undefined> =>
  answerOf(window.showQuickPick(rows, { ...options, ignoreFocusOut: holdOpen() }));

async function onDismissed(): Promise<void> {
  if (loan?.board.isTab) loan = undefined;
  // If a palette has taken the list's place, `leaveKeys` arrives before this answer does.
  await commands.executeCommand('noop');
  giveBack();
}
