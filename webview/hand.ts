import { isPile, sourceOf, targetOf, type ColumnName, type Place } from '../src/engine/notation';
import type { Bridge } from './bridge';
import { cornerAt } from './geometry';
import type { Table } from './table';

/** What the player has picked up, and what a click or a key then means. Whether a move is legal is the host's to say. */
export class Hand {
  selected?: Place;

  constructor(
    private readonly bridge: Bridge,
    private readonly table: Table,
    private readonly onChange: () => void,
  ) {}

  /** A click or Enter on a place. */
  activate(place: Place): void {
    this.bridge.whenAnswered(() => {
      const [view, held] = [this.table.view(place), this.table.view(this.selected)];
      if (!view) return;
      if (held?.movable && held !== view && !isPile(place))
        this.move(held.name, place, held.cards.at(-1)?.id);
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
    const [source, target] = [this.table.view(from), this.table.view(to)];
    const isCurrent = !this.bridge.busy;
    this.bridge.play([`${from}${to}`], card);
    // The snapshot has said that the move is legal, so the card need not wait for the round trip.
    const sent = isCurrent && source?.targets.includes(to) ? source.cards.at(-1)?.id : undefined;
    if (sent !== undefined) {
      const geometry = this.table.geometry!;
      this.table.cards.lift(sent, cornerAt(geometry, to, target!.cards.length * geometry.strip), 'sent');
      this.bridge.onAnswer(() => this.table.cards.release(sent));
    }
    this.select(undefined);
  }

  playSeries(): void {
    const view = this.table.view(this.selected);
    if (view?.series) this.bridge.play(view.series.moves, view.cards.at(-1)?.id);
    this.select(undefined);
  }

  select(place: Place | undefined): void {
    if (place === this.selected) return;
    this.selected = place;
    this.onChange();
  }

  /** Among columns that are alike, a click follows the hint. */
  private hintedTarget(place: Place): ColumnName | undefined {
    const pointer = this.table.snapshot?.marks.pointer;
    return pointer?.kind === 'hint' && pointer.moves[0] !== 'deal' && sourceOf(pointer.moves[0]) === place
      ? targetOf(pointer.moves[0])
      : undefined;
  }
}
