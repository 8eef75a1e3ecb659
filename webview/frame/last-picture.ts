import type { Shown } from '../../src/protocol/to-board';
import type { Picture } from '../input/host-connection';
import { takePlaceKey } from '../input/keys';

/** The cards have landed by then. */
const AT_REST_MS = 1000;

/** A reload may change a board's size by a pixel or two. */
const NEAR = 4;

/** Tells one build and language from another. */
const PAGE = `${document.currentScript?.textContent.length} ${document.documentElement.lang}`;

const fits = ({ page, width, height }: Picture): boolean =>
  page === PAGE && Math.hypot(width - innerWidth, height - innerHeight) < NEAR;

const positionIn = (shown: Shown): string | undefined =>
  'places' in shown
    ? JSON.stringify([shown.subject, shown.places.map(({ cards }) => cards.map(({ id }) => id))])
    : undefined;

/**
 * A window's first board would be blank while the game's code loads. So it shows the cards as they were left, as a
 * picture that takes no input. A move that is typed meanwhile is made only if the position proves to be the same.
 */
export class LastPicture {
  private onShow?: { element: HTMLElement; position: string; keys: string[] };
  private shown?: Shown;
  private timer?: number;

  constructor(
    private readonly root: HTMLElement,
    last: Picture | undefined,
    private readonly keep: (picture: Picture | undefined) => void,
  ) {
    window.addEventListener('resize', () => this.takeSoon());
    window.addEventListener('blur', () => this.take());
    if (!last || !fits(last)) return;
    this.onShow = { element: elementOf(last.markup), position: last.position, keys: [] };
    document.body.prepend(this.onShow.element);
    window.addEventListener('keydown', (event) => this.onShow?.keys.push(...takePlaceKey(event)), {
      capture: true,
    });
  }

  /** To be told of each snapshot before it is drawn. Gives the keys that were typed for it. */
  giveWayTo(shown: Shown): string[] {
    const { onShow } = this;
    this.onShow = undefined;
    onShow?.element.remove();
    this.shown = shown;
    this.takeSoon();
    return onShow && onShow.position === positionIn(shown) ? onShow.keys : [];
  }

  private takeSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.take(), AT_REST_MS);
  }

  private take(): void {
    // A hidden page has no size.
    if (this.onShow || innerWidth === 0) return;
    const position = this.shown && positionIn(this.shown);
    const size = { width: innerWidth, height: innerHeight };
    this.keep(position ? { page: PAGE, ...size, position, markup: markupOf(this.root) } : undefined);
  }
}

/** The page's policy allows no style in markup, so those go by another name. */
function markupOf(root: HTMLElement): string {
  const copy = root.cloneNode(true) as HTMLElement;
  for (const each of copy.querySelectorAll('dialog, img')) each.remove();
  for (const each of [copy, ...copy.querySelectorAll<HTMLElement>('[style]')]) {
    each.dataset.style = each.style.cssText;
    each.removeAttribute('style');
  }
  // These are public names, for places that can be clicked.
  for (const name of ['data-place', 'data-exposed'])
    for (const each of copy.querySelectorAll(`[${name}]`)) each.removeAttribute(name);
  copy.dataset.table = document.body.dataset.table;
  copy.inert = true;
  return copy.outerHTML;
}

function elementOf(markup: string): HTMLElement {
  const { content } = Object.assign(document.createElement('template'), { innerHTML: markup });
  for (const each of content.querySelectorAll<HTMLElement>('[data-style]'))
    each.style.cssText = each.dataset.style!;
  const element = content.firstElementChild as HTMLElement;
  document.body.dataset.table = element.dataset.table;
  return element;
}
