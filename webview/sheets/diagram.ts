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
  need?: number;
}

/** A small picture of a few places, with arrows from one's last card to another's next slot. */
export function diagram(name: string, description: string, stacks: Stack[], moves: [from: number, to: number][] = []): HTMLElement {
  const left = (index: number): number => index * PITCH;
  const bottoms = stacks.map(({ cards }) => LABEL + (cards.split(' ').length - 1) * SIZE.strip + SIZE.cardHeight);
  const parts = stacks.flatMap(({ label, cards, isColumn, need }, index) => [
    setPixels(html('div', { class: 'label' }, html('b', {}, label)), { left: left(index), top: 0 }),
    ...cards.split(' ').map((code, row, all) => {
      const card = html('div', { class: `card ${isColumn && row === 0 ? 'base' : ''} ${row < all.length - 1 ? 'covered' : ''}` });
      return setPixels(paint(card, parseCardCode(code), SIZE.cardWidth), { left: left(index), top: LABEL + row * SIZE.strip });
    }),
    ...(need ? [setPixels(html('div', { class: 'need' }, rankLetter(need)), { left: left(index), top: bottoms[index] + 2 })] : []),
  ]);
  const arrows = moves.map(([from, to], index) => ({
    from: { x: left(from) + SIZE.cardWidth / 2, y: bottoms[from] - 13 },
    to: { x: left(to) + (from < to ? 2 : SIZE.cardWidth - 2), y: bottoms[to] + 11 + index * 10 },
    label: moves.length > 1 ? String(index + 1) : undefined,
  }));
  const picture = html('div', { class: 'picture', 'aria-hidden': 'true' }, ...parts, drawArrows(arrows));
  const below = stacks.some(({ need }) => need) ? 22 + Math.max(0, moves.length - 1) * 10 : 2;
  sizeCards(setPixels(picture, { width: left(stacks.length - 1) + SIZE.cardWidth, height: Math.max(...bottoms) + below, '--label': LABEL }), SIZE);
  return html('div', { class: 'diagram', role: 'img', 'aria-label': description, 'data-diagram': name }, picture);
}
