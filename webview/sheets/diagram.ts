import { parseCardCode } from '../../src/engine/cards';
import { rankLetter } from '../../src/text/cards';
import { drawArrows } from '../arrows';
import { html, setPixels } from '../dom';
import { paint, sizeCards } from '../faces';

const SIZE = { cardWidth: 32, cardHeight: 44, strip: 17 };
const [PITCH, LABEL] = [42, 18];

export interface Stack {
  label: string;
  /** As they lie, such as "5S 10H". */
  cards: string;
  isColumn?: boolean;
  /** The ranks that will come next. */
  needs?: number[];
}

/** A small picture of a few places, with arrows from one's last card to another's next slot. */
export function diagram(
  name: string,
  description: string,
  stacks: Stack[],
  moves: [from: number, to: number][] = [],
): HTMLElement {
  const left = (index: number): number => index * PITCH;
  const bottoms = stacks.map(
    ({ cards }) => LABEL + (cards.split(' ').length - 1) * SIZE.strip + SIZE.cardHeight,
  );
  const slotTop = (index: number, row: number): number => bottoms[index] + 2 + row * (SIZE.strip + 2);
  const parts = stacks.flatMap(({ label, cards, isColumn, needs = [] }, index) => [
    setPixels(html('div', { class: 'label' }, html('b', {}, label)), { left: left(index), top: 0 }),
    ...cards.split(' ').map((code, row, all) => {
      const card = html('div', {
        class: `card ${isColumn && row === 0 ? 'base' : ''} ${row < all.length - 1 ? 'covered' : ''}`,
      });
      return setPixels(paint(card, parseCardCode(code), SIZE.cardWidth), {
        left: left(index),
        top: LABEL + row * SIZE.strip,
      });
    }),
    ...needs.map((rank, row) =>
      setPixels(html('div', { class: 'need' }, rankLetter(rank)), {
        left: left(index),
        top: slotTop(index, row),
      }),
    ),
  ]);
  const arrows = moves.map(([from, to], index) => ({
    from: { x: left(from) + SIZE.cardWidth / 2, y: bottoms[from] - 13 },
    to: {
      x: left(to) + (from < to ? 2 : SIZE.cardWidth - 2),
      y: slotTop(to, moves.slice(0, index).filter(([, earlier]) => earlier === to).length) + SIZE.strip * 0.7,
    },
    label: moves.some(([other]) => other !== from) ? String(index + 1) : undefined,
  }));
  const picture = html('div', { class: 'picture', 'aria-hidden': 'true' }, ...parts, drawArrows(arrows));
  const height = Math.max(...stacks.map(({ needs = [] }, index) => slotTop(index, needs.length))) + 4;
  sizeCards(
    setPixels(picture, { width: left(stacks.length - 1) + SIZE.cardWidth, height, '--label': LABEL }),
    SIZE,
  );
  return html(
    'div',
    { class: 'diagram', role: 'img', 'aria-label': description, 'data-diagram': name },
    picture,
  );
}
