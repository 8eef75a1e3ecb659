import { cardCode, type Face, type Suit } from '../src/engine/cards';
import { rankLetter } from '../src/text/cards';
import { courtPicture } from './courts';
import { html, setPixels, svg } from './dom';
import { faceSize, type CardSize } from './geometry';

/** Drawn, not typed: fonts differ, and some turn the suits into emoji. Each is centred in a box of 20. */
const SUIT_PATHS: Record<Suit, string> = {
  S: 'M0-9.5C3-5 8.5-2 8.5 2.5C8.5 7 3 7.5 1 4.2C1.2 6.5 2 8 3.3 9.5H-3.3C-2 8-1.2 6.5-1 4.2C-3 7.5-8.5 7-8.5 2.5C-8.5-2-3-5 0-9.5Z',
  H: 'M0 9C-3 4-9 .5-9-4C-9-9.5-1.5-10.5 0-4.5C1.5-10.5 9-9.5 9-4C9 .5 3 4 0 9Z',
  D: 'M0-9.8Q3.2-4.4 7.6 0Q3.2 4.4 0 9.8Q-3.2 4.4-7.6 0Q-3.2-4.4 0-9.8Z',
  C: 'M-2.5-1.6A4.3 4.3 0 1 1 2.5-1.6A4.3 4.3 0 1 1 1 3.8C1.2 6.5 2 8 3.3 9.5H-3.3C-2 8-1.2 6.5-1 3.8A4.3 4.3 0 1 1-2.5-1.6Z',
};

/** A compact court card shows its regalia: the jack's shield, the queen's tiara, the king's crown. */
const REGALIA: Record<number, string> = {
  11: 'M0-9.5L7.5-7V0C7.5 5 3.5 8 0 9.5C-3.5 8-7.5 5-7.5 0V-7ZM-.9-6.5V-2.4H-5V-.6H-.9V6H.9V-.6H5V-2.4H.9V-6.5Z',
  12: 'M-7 6H7V8.5H-7ZM-7 4.8L-9-3L-4 1L0-5.5L4 1L9-3L7 4.8ZM0-9.6A1.8 1.8 0 1 0 .01-9.6ZM-9-6.6A1.4 1.4 0 1 0-8.99-6.6ZM9-6.6A1.4 1.4 0 1 0 9.01-6.6Z',
  13: 'M-8 6H8V8.5H-8ZM-8 4.8C-12-2-5-6-1-1.5V-5.5H-3V-7.5H-1V-9.5H1V-7.5H3V-5.5H1V-1.5C5-6 12-2 8 4.8Z',
};

/** By rank: how many pips stand in each outer line, and the heights of the middle ones, from 0 to 1. */
const PIPS: Record<number, [number, number[]]> = {
  2: [0, [0, 1]],
  3: [0, [0, 0.5, 1]],
  4: [2, []],
  5: [2, [0.5]],
  6: [3, []],
  7: [3, [0.25]],
  8: [3, [0.25, 0.75]],
  9: [4, [0.5]],
  10: [4, [1 / 6, 5 / 6]],
};

const glyph = (className: string, d: string): SVGElement =>
  svg('svg', { class: className, viewBox: '-10.5 -10.5 21 21' }, svg('path', { d }));

export const suitGlyph = (suit: Suit, className = 'suit'): SVGElement => glyph(className, SUIT_PATHS[suit]);

function pips({ rank, suit }: Face): SVGElement {
  const [outer, middle] = PIPS[rank];
  const spots = [
    ...middle.map((y) => [0, y]),
    ...[-27, 27].flatMap((x) => Array.from({ length: outer }, (_, row) => [x, row / (outer - 1)])),
  ];
  const paths = spots.map(([x, y]) =>
    svg('path', {
      d: SUIT_PATHS[suit],
      transform: `translate(${x} ${15 + y * 76}) scale(1.2 ${y > 0.5 ? -1.2 : 1.2})`,
    }),
  );
  return svg('svg', { class: 'pips', viewBox: '-50 0 100 106' }, ...paths);
}

function picture(face: Face, full: boolean): Element {
  if (!full) return glyph('emblem', REGALIA[face.rank] ?? SUIT_PATHS[face.suit]);
  if (face.rank in PIPS) return pips(face);
  if (face.rank === 1) return suitGlyph(face.suit, 'emblem');
  return html('img', { class: 'court', alt: '', draggable: 'false', src: courtPicture(face) });
}

/** Paints a card's face, or its back if it has none. */
export function paint(card: HTMLElement, face: Face | undefined, cardWidth: number): HTMLElement {
  const full = faceSize(cardWidth) === 'full';
  const look = face ? `${cardCode(face)}${full ? '+' : ''}` : '';
  if (card.dataset.look === look) return card;
  card.dataset.look = look;
  card.classList.toggle('red', face?.suit === 'H' || face?.suit === 'D');
  card.classList.toggle('back', !face);
  card.replaceChildren(
    ...(face
      ? [
          html(
            'span',
            { class: 'index' },
            html('span', { class: 'rank' }, rankLetter(face.rank)),
            suitGlyph(face.suit),
          ),
          picture(face, full),
        ]
      : []),
  );
  return card;
}

/** Gives the cards inside an element their size. */
export function sizeCards(container: HTMLElement, { cardWidth, cardHeight, strip }: CardSize): void {
  container.dataset.faces = faceSize(cardWidth);
  const indexHeight = Math.min(
    strip,
    faceSize(cardWidth) === 'full' ? Math.max(18, cardWidth * 0.3) : Math.max(15, cardWidth * 0.52),
  );
  setPixels(container, {
    '--card-width': cardWidth,
    '--card-height': cardHeight,
    '--strip': strip,
    '--index': Math.round(indexHeight),
  });
}
