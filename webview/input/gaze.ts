import { KING } from '../../src/engine/cards';
import type { Place } from '../../src/engine/notation';
import { nearestWords } from '../parts/board-words';
import type { Pointed } from '../table/arrangement';
import type { Spreads } from '../table/spread';
import type { CardSelection } from './selection';

/** What the player is looking at, by mouse or by key, and the quiet line about it. */
export class Gaze {
  pointed: Pointed = {};

  constructor(
    private readonly selection: CardSelection,
    private readonly onChange: () => void,
  ) {}

  readonly point = (pointed: Pointed): void => {
    const { place, rank, deal } = this.pointed;
    if (pointed.place === place && pointed.rank === rank && pointed.deal === deal) return;
    this.pointed = pointed;
    this.onChange();
  };

  pointAt(place: Place): void {
    this.point({ place, rank: this.rankOf(place) });
  }

  /** The first press lights the rank that the player is on, and each further one the next. */
  lightNextRank(by: 1 | -1): void {
    const { place, rank } = this.pointed;
    const own = rank ?? this.rankOf(this.selection.current);
    const next = own && (place || !rank) ? own : (((rank ?? 0) + by + KING - 1) % KING) + 1;
    this.selection.pick(undefined);
    this.point({ rank: next });
  }

  /** A column's sum, the deals that remain, or where a lit rank lies. */
  remark(): string {
    const { snapshot } = this.selection;
    const { place, rank, deal } = this.pointed;
    if (deal) return snapshot?.deal?.detail ?? '';
    if (place) return this.selection.place(place)?.column?.words ?? '';
    return rank && snapshot ? nearestWords(snapshot, rank) : '';
  }

  /** The cards of a pile that has no room to show them all. */
  hiddenCards(spreads: Spreads | undefined): string {
    const pile = this.selection.place(this.pointed.place);
    const isCut = pile && !pile.column && spreads?.get(pile.name)?.cards.some(({ squeezed }) => squeezed);
    return isCut ? pile.label : '';
  }

  /** The rank that a place is about: a pile's top card, or a column's need. */
  private rankOf(name: Place): number | undefined {
    const place = this.selection.place(name);
    return place?.column ? place.column.needs.at(0) : place?.cards.at(-1)?.face?.rank;
  }
}
