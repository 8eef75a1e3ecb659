import {
  isPile,
  sourceOf,
  targetOf,
  type ColumnName,
  type Move,
  type Place,
} from '../../src/engine/notation';
import type { Play } from '../../src/protocol/actions';
import type { PlaceView } from '../../src/protocol/table-view';
import type { Snapshot } from '../../src/protocol/to-board';
import { viewOf } from '../table/arrangement';
import type { Playback } from '../table/playback';
import type { HostConnection } from './host-connection';

/** What the player has picked, and what a click or a key then means. Whether a move is legal is the host's to say. */
export class CardSelection {
  snapshot?: Snapshot;
  picked?: Place;
  /** The one place in the tab order. */
  current: Place = '1';
  /** How many replies the host had given when a card was last picked. */
  repliesAtPick?: number;
  private followsBoundKey = false;

  constructor(
    private readonly host: HostConnection,
    private readonly playback: Playback,
    private readonly onChange: () => void,
  ) {}

  /** Whether a change that arrives may be the player's own, asked for before the card was picked. */
  get isAheadOfHost(): boolean {
    return this.host.busy || this.followsBoundKey;
  }

  /** On a won table no card is picked, and the keys stay on the way on. A review's last position is only looked at. */
  get isWon(): boolean {
    return this.snapshot?.status === 'won' && this.snapshot.activity !== 'review';
  }

  /** A letter has gone on to VS Code's keybindings, which tell the board of no answer. */
  noteBoundKey(): void {
    this.followsBoundKey = true;
    this.host.inOrder(() => this.pick(undefined));
  }

  place(name: Place | undefined): PlaceView | undefined {
    return viewOf(this.snapshot, name);
  }

  focus(name = this.current): void {
    const left = this.current;
    this.current = this.place(name) ? name : '1';
    if (this.current !== left) this.onChange();
    const own = document.querySelector<HTMLElement>(`[data-place="${this.current}"]`);
    (this.wayOn() ?? own)?.focus({ preventScroll: true });
  }

  wayOn(): HTMLElement | null {
    return this.isWon ? document.querySelector('.frame .filled') : null;
  }

  /** A click or Enter on a place. */
  activate(place: Place): void {
    this.host.whenAnswered(() => {
      const clicked = this.place(place);
      const picked = this.place(this.picked);
      if (!clicked) return;
      if (clicked === picked && clicked.series) this.playSeries();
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

  move(from: Place, to: ColumnName, card?: number, isDropped = false): void {
    const source = this.place(from);
    const isKnownLegal = !this.host.busy && source?.targets.includes(to);
    this.play([`${from}${to}`], card);
    if (source && isKnownLegal)
      this.host.onAnswer(
        this.playback.expect({ card: source.cards.at(-1)!.id, to, under: false }, isDropped),
      );
    this.pick(undefined);
  }

  playSeries(): void {
    const picked = this.place(this.picked);
    if (picked?.series) this.play(picked.series.moves, picked.cards.at(-1)?.id);
    this.pick(undefined);
  }

  pick(place: Place | undefined): void {
    this.picked = this.isWon ? undefined : place;
    if (place) this.repliesAtPick = this.snapshot?.replies;
    this.onChange();
  }

  private play(moves: readonly Move[], card: number | undefined): void {
    this.followsBoundKey = false;
    this.host.send('play', { moves, card, onBoard: true } satisfies Play);
  }

  /** Among columns that are alike, a click follows the hint. */
  private hintedTarget(place: Place): ColumnName | undefined {
    const pointer = this.snapshot?.marks.pointer;
    const move = pointer?.kind === 'hint' ? pointer.moves[0] : undefined;
    return move && move !== 'deal' && sourceOf(move) === place ? targetOf(move) : undefined;
  }
}
