import { COLUMNS, PILES, PLACES, indexOfPlace, isPile, type Place } from '../src/engine/notation';
import type { Bridge } from './bridge';
import type { Hand } from './hand';
import { symbolOf } from './keys';
import { placeAt } from './places';
import type { Sheets } from './sheets/sheets';
import type { Table } from './table';

function neighbour(place: Place, key: string): Place | undefined {
  const [row, index] = [isPile(place) ? PILES : COLUMNS, indexOfPlace(place)];
  const places: Record<string, Place> = {
    ArrowLeft: row[(index + 7) % 8],
    ArrowRight: row[(index + 1) % 8],
    ArrowUp: COLUMNS[index],
    ArrowDown: PILES[index],
    Home: row[0],
    End: row[7],
  };
  return places[key];
}

/** The board's own keys. Deal, hint, undo and redo are keybindings in the manifest, so that players can change them. */
export function listenToKeyboard(table: Table, hand: Hand, bridge: Bridge, sheets: Sheets): void {
  const goTo = (place: Place): void => {
    table.places.focus(place);
    table.places.reveal(place);
  };

  /** What a key does here, or nothing if it is VS Code's. */
  function meaningOf(event: KeyboardEvent): (() => void) | undefined {
    const symbol = symbolOf(event);
    if (event.altKey) return undefined;
    if (event.ctrlKey || event.metaKey) {
      // Taken even with a sheet open: VS Code would undo in the last text editor.
      if (symbol !== 'z' && symbol !== 'y') return undefined;
      return () =>
        sheets.isOpen || bridge.inOrder(() => bridge.act(symbol === 'y' || event.shiftKey ? 'redo' : 'undo'));
    }
    if (sheets.isOpen) return event.key === 'Escape' ? () => sheets.close() : undefined;
    if (symbol === '?') return () => sheets.open({ name: 'keys' });
    if (event.key === 'Escape') return hand.selected && (() => hand.select(undefined));

    const named = PLACES.find((place) => place === symbol);
    if (named) return () => event.repeat || (goTo(named), hand.type(named));
    const focused =
      placeAt(event.target) ?? (event.target === document.body ? table.places.current : undefined);
    if (focused && (event.key === 'Enter' || event.key === ' '))
      return () => event.repeat || hand.activate(focused);
    const next = neighbour(focused ?? table.places.current, event.key);
    return next && (() => goTo(next));
  }

  document.addEventListener('keydown', (event) => {
    const act = meaningOf(event);
    if (!act) return;
    // VS Code passes on every key that reaches the window, even after preventDefault.
    event.stopPropagation();
    event.preventDefault();
    act();
  });
}
