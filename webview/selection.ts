import { isPile, sourceOf, targetOf, type ColumnName, type Place } from '../src/engine/notation';
import type { CardTable } from './card-table';
import type { HostConnection } from './host-connection';

/** What the player has picked, and what a click or a key then means. Whether a move is legal is the host's to say. */
export class CardSelection {
  picked?: Place;
  /** Which move of the previewed series is shown alone. */
  previewIndex?: number;

  constructor(
    private readonly host: HostConnection,
    private readonly table: CardTable,
    private readonly onChange: () => void,
  ) {}

  /** A click or Enter on a place. */
  activate(place: Place): void {
    this.host.whenAnswered(() => {
      const clicked = this.table.place(place);
      const picked = this.table.place(this.picked);
      if (!clicked) return;
      if (clicked === picked && clicked.series) this.playSeries();
      // The player may be aiming at a card that only lies there in the preview.
      else if (this.table.view?.isAhead) this.showWholePreview();
      else if (picked?.movable && picked !== clicked && !isPile(place))
        this.move(picked.name, place, picked.cards.at(-1)?.id);
      else if (clicked.quick)
        this.move(place, this.hintedTarget(place) ?? clicked.quick, clicked.cards.at(-1)?.id);
      else this.pick(clicked === picked ? undefined : place);
    });
  }

  /** A place's own key. It never plays by itself, since "3" may be followed by "b". */
  type(place: Place): void {
    this.host.inOrder(() => {
      if (!this.picked || isPile(place)) this.pick(place);
      else if (this.picked === place) this.pick(undefined);
      else this.move(this.picked, place);
    });
  }

  move(from: Place, to: ColumnName, card?: number): void {
    const source = this.table.place(from);
    const isKnownLegal = !this.host.busy && source?.targets.includes(to);
    this.host.play([`${from}${to}`], card);
    this.pick(undefined);
    if (!source || !isKnownLegal) return;
    // The card need not wait for the round trip.
    const { id } = source.cards.at(-1)!;
    this.table.cards.lift(id, this.table.nextCorner(this.table.place(to)!), 'sent');
    this.host.onAnswer(() => this.table.cards.release(id));
  }

  playSeries(): void {
    const picked = this.table.place(this.picked);
    if (picked?.series) this.host.play(picked.series.moves, picked.cards.at(-1)?.id);
    this.pick(undefined);
  }

  pick(place: Place | undefined): void {
    if (place === this.picked && this.previewIndex === undefined) return;
    this.picked = place;
    this.showWholePreview();
  }

  /** Goes round: the whole series, then each of its moves, then the whole again. */
  stepPreview(by: 1 | -1): void {
    const count = this.table.view?.preview?.moves.length ?? 0;
    if (count < 2) return;
    const next = ((this.previewIndex ?? count) + by + count + 1) % (count + 1);
    this.previewIndex = next === count ? undefined : next;
    this.onChange();
  }

  showWholePreview(): void {
    this.previewIndex = undefined;
    this.onChange();
  }

  /** Among columns that are alike, a click follows the hint. */
  private hintedTarget(place: Place): ColumnName | undefined {
    const pointer = this.table.view?.snapshot.marks.pointer;
    const move = pointer?.kind === 'hint' ? pointer.moves[0] : undefined;
    return move && move !== 'deal' && sourceOf(move) === place ? targetOf(move) : undefined;
  }
}
