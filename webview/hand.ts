import { isPile, sourceOf, targetOf, type ColumnName, type Place } from '../src/engine/notation';
import type { Bridge } from './bridge';
import type { Table } from './table';

/** What the player has picked up, and what a click or a key then means. Whether a move is legal is the host's to say. */
export class Hand {
  selected?: Place;

  constructor(private readonly bridge: Bridge, private readonly table: Table, private readonly onChange: () => void) {}

  /** A click or Enter on a place. */
  activate(place: Place): void {
    this.bridge.whenAnswered(() => {
      const [view, held] = [this.table.view(place), this.table.view(this.selected)];
      if (!view) return;
      if (held?.movable && held !== view && !isPile(place)) this.move(held.name, place, held.cards.at(-1)?.id);
      else if (view.quick) this.move(place, this.hintedTarget(place) ?? view.quick, view.cards.at(-1)?.id);
      else if (held === view && view.series) this.playSeries();
      else this.select(held === view ? undefined : place);
    });
  }

  /** A place's own key. It never plays by itself, since "3" may be followed by "b". */
  type(place: Place): void {
    this.bridge.inOrder(() => {
      if (!this.selected || isPile(place)) this.select(place);
      else if (this.selected === place) this.select(undefined);
      else this.move(this.selected, place);
    });
  }

  move(from: Place, to: ColumnName, card?: number): void {
    this.bridge.play([`${from}${to}`], card);
    this.select(undefined);
  }

  playSeries(): void {
    const view = this.table.view(this.selected);
    if (view?.series) this.bridge.play(view.series.moves, view.cards.at(-1)?.id);
    this.select(undefined);
  }

  select(place: Place | undefined): void {
    this.selected = place;
    this.onChange();
  }

  /** Among columns that are alike, a click follows the hint. */
  private hintedTarget(place: Place): ColumnName | undefined {
    const pointer = this.table.snapshot?.notice?.pointer;
    return pointer?.kind === 'hint' && pointer.move !== 'deal' && sourceOf(pointer.move) === place ? targetOf(pointer.move) : undefined;
  }
}
