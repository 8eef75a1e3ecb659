import type { PlaceView } from '../src/protocol/table';
import type { Snapshot } from '../src/protocol/to-board';
import { capitalised, t } from '../src/text/language';
import type { Bridge } from './bridge';
import { button, html, renderOnChange, setClasses } from './dom';
import type { Hand } from './hand';

/** What the board has to say about the card in hand, or else about the game. */
export function messageOf({ notice }: Snapshot, selected: PlaceView | undefined): string {
  if (selected?.series) return `${capitalised(selected.series.words)}: ${selected.series.detail}.`;
  return selected?.prompt ?? notice?.text ?? '';
}

/** The deal, and beside it the board's one message with its buttons. */
export class Footer {
  private readonly stock = html('span', { class: 'stock', 'aria-hidden': 'true' });
  private readonly deal: HTMLButtonElement;
  private readonly message = html('p', { class: 'message' });
  private readonly actions = html('div', { class: 'actions' });
  readonly element: HTMLElement;

  constructor(
    private readonly bridge: Bridge,
    private readonly hand: Hand,
    previewDeal: (shown: boolean) => void,
  ) {
    const deal = (): void => {
      previewDeal(false);
      bridge.inOrder(() => bridge.play(['deal']));
      hand.select(undefined);
    };
    this.deal = button({ class: 'deal' }, deal, this.stock, html('span', {}, t('Deal')));
    this.deal.addEventListener('pointerenter', () => previewDeal(true));
    this.deal.addEventListener('focus', () => previewDeal(this.deal.matches(':focus-visible, :hover')));
    for (const type of ['pointerleave', 'blur']) this.deal.addEventListener(type, () => previewDeal(false));
    this.element = html('footer', {}, this.deal, html('div', { class: 'talk' }, this.message, this.actions));
  }

  draw(snapshot: Snapshot, selected: PlaceView | undefined): void {
    const { deal } = snapshot;
    const notice = selected ? undefined : snapshot.notice;
    this.deal.ariaLabel = this.deal.title = deal.label;
    setClasses(this.deal, {
      offered: deal.offered,
      spent: deal.left.length === 0,
      pointed: snapshot.marks.pointer?.moves.at(-1) === 'deal',
    });
    // One card back for each deal that remains, marked with its source pile.
    renderOnChange(this.stock, deal.left, () =>
      deal.left.length
        ? deal.left.map((pile) => html('i', { 'data-pile': pile }))
        : [html('i', { class: 'none' })],
    );

    const message = messageOf(snapshot, selected);
    renderOnChange(this.message, message, () => [message]);
    this.message.className = `message ${notice?.tone ?? 'plain'}`;
    const actions = notice?.offers ?? [];
    renderOnChange(this.actions, [actions, Boolean(selected?.series)], () =>
      selected?.series
        ? [
            button({ class: 'primary' }, () => this.hand.playSeries(), t('Play the Series')),
            button({}, () => this.hand.select(undefined), t('Cancel')),
          ]
        : actions.map(({ action, argument, label }) =>
            button({}, () => this.bridge.inOrder(() => this.bridge.act(action, argument)), label),
          ),
    );
  }
}
