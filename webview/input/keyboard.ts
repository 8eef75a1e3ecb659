import { indexOfPlace, isPile, PLACES, type Place } from '../../src/engine/notation';
import type { Act } from '../../src/protocol/actions';
import { offerToPanels } from '../parts/props';
import { placeAt } from '../table/table';
import { allowsRepeats } from './click-guards';
import { ChordWatcher, isPlainKey, symbolOf } from './keys';
import type { CardSelection } from './selection';

/** Undo and redo, which are harmless when held down. */
const REPEATING_SYMBOLS = ['u', 'r'];

interface KeyboardTargets {
  readonly selection: CardSelection;
  readonly act: Act;
  isSheetOpen(): boolean;
  isAtHome(): boolean;
  /** Takes the top activity off, if there is one to take. */
  wayBack(): (() => void) | undefined;
  closeSheet(): void;
  listKeys(): void;
  /** What Esc would call off now: a drag, a picked card, a search or a light. */
  cancellation(): (() => void) | undefined;
  /** Puts down a card that is being dragged, since a key names another move. */
  cancelDrag(): void;
  pointAt(place: Place): void;
  lightNextRank(by: 1 | -1): void;
  /** Steps through a series, a hint or a story. */
  step(by: 1 | -1): void;
}

type Meaning = (() => void) | undefined;

const doNothing = (): void => undefined;

function neighbour(places: readonly Place[], place: Place, key: string): Place | undefined {
  const piles = places.filter(isPile);
  const columns = places.filter((name) => !isPile(name));
  const row = isPile(place) ? piles : columns;
  const index = indexOfPlace(place);
  const neighbours: Record<string, Place | undefined> = {
    ArrowLeft: row.at(index - 1),
    ArrowRight: row[(index + 1) % row.length],
    ArrowUp: columns.at(index) ?? columns.at(-1),
    ArrowDown: piles.at(index) ?? piles.at(-1),
    Home: row[0],
    End: row.at(-1),
  };
  return neighbours[key];
}

/** A key that is held down may go from place to place, but it spends no second deal and presses no button twice. */
function isUnwantedRepeat(event: KeyboardEvent): boolean {
  if (!event.repeat) return false;
  if (event.key === 'Enter' || event.key === ' ') return !allowsRepeats(event.target);
  if (event.key === 'Escape') return true;
  const symbol = symbolOf(event);
  return symbol ? !REPEATING_SYMBOLS.includes(symbol) : event.key.length === 1;
}

/** The board's own keys. Deal, Help, Undo and Redo are keybindings in the manifest, so that players can change them. */
export function listenToKeyboard(board: KeyboardTargets): void {
  const { selection } = board;
  const chords = new ChordWatcher();

  /** Ctrl+Z and Ctrl+Y are taken even where they do nothing: VS Code would undo in the last text editor. */
  function meaningOfShortcut(event: KeyboardEvent): Meaning {
    const symbol = symbolOf(event);
    if (event.altKey || (symbol !== 'z' && symbol !== 'y')) return undefined;
    if (isCovered()) return doNothing;
    return () => board.act(symbol === 'y' || event.shiftKey ? 'redo' : 'undo');
  }

  function meaningOfSymbol(event: KeyboardEvent): Meaning {
    const symbol = symbolOf(event);
    if (symbol === 'l') return () => board.lightNextRank(event.shiftKey ? -1 : 1);
    if (symbol === '[' || symbol === ']') return () => board.step(symbol === ']' ? 1 : -1);
    const named = PLACES.find((place) => place === symbol);
    if (!named) return undefined;
    // A level lacks some places. The column that follows such a pile must not take a card that was picked before.
    if (!selection.place(named)) return () => selection.pick(undefined);
    return () => {
      const dragged = selection.picked;
      board.cancelDrag();
      selection.picked = dragged;
      selection.focus(named);
      selection.type(named);
      if (selection.picked === named) board.pointAt(named);
    };
  }

  function meaningOfControlKey(event: KeyboardEvent): Meaning {
    const { key, target } = event;
    const cancellation = key === 'Escape' ? board.cancellation() : undefined;
    if (cancellation) return cancellation;
    const hasSteps = selection.place(selection.picked)?.series ?? selection.snapshot?.panels.steps;
    if (hasSteps && (key === 'ArrowLeft' || key === 'ArrowRight'))
      return () => board.step(key === 'ArrowRight' ? 1 : -1);
    if (offerToPanels(event)) return doNothing;
    if (key === 'Escape') return board.wayBack();
    const focused = target === document.body ? selection.current : placeAt(target);
    if (focused && (key === 'Enter' || key === ' '))
      return () => (selection.isWon ? selection.wayOn()?.click() : selection.activate(focused));
    const places = selection.snapshot?.places.map(({ name }) => name) ?? [];
    const next = neighbour(places, focused ?? selection.current, key);
    if (!next) return undefined;
    return () => {
      selection.focus(next);
      board.pointAt(next);
    };
  }

  const isCovered = (): boolean => board.isSheetOpen() || board.isAtHome();

  /** What a key does here, or nothing if it is not the board's. */
  function meaningOf(event: KeyboardEvent): Meaning {
    if (event.defaultPrevented) return doNothing;
    if (!isPlainKey(event)) return meaningOfShortcut(event);
    if (board.isSheetOpen()) return event.key === 'Escape' ? () => board.closeSheet() : undefined;
    if (isUnwantedRepeat(event)) return doNothing;
    if (symbolOf(event) === '?') return () => board.listKeys();
    if (board.isAtHome()) return event.key === 'Escape' ? board.wayBack() : undefined;
    return meaningOfSymbol(event) ?? meaningOfControlKey(event);
  }

  // VS Code is handed every key that reaches the window, even after preventDefault.
  document.addEventListener('keydown', (event) => {
    if (chords.completes(event)) {
      event.preventDefault();
      return;
    }
    const meaning = meaningOf(event);
    if (meaning) {
      event.stopPropagation();
      event.preventDefault();
      meaning();
    } else if (isCovered() && isPlainKey(event)) {
      // The page may scroll by it, but no keybinding may deal or undo behind a sheet or Home.
      event.stopPropagation();
    } else if (isPlainKey(event) && symbolOf(event)) {
      selection.noteBoundKey();
    }
  });
}
