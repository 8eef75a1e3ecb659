import { SUITS } from '../src/engine/cards';
import { html } from './dom';
import { suitGlyph } from './faces';

const CONFETTI = 36;

const between = (least: number, most: number): number => least + (most - least) * Math.random();

function wave(columns: HTMLElement[][]): void {
  for (const [column, cards] of columns.entries()) {
    for (const [row, card] of cards.entries()) {
      const timing = { duration: 520, delay: column * 80 + row * 35, easing: 'ease-in-out' };
      card.animate({ translate: ['0 0', '0 -9px', '0 0'] }, timing);
    }
  }
}

function dropPiece(shower: HTMLElement, index: number): Animation {
  const kind = index % SUITS.length;
  const piece = suitGlyph(SUITS[kind], `confetti kind-${kind}`);
  piece.style.left = `${(100 * between(index, index + 1)) / CONFETTI}%`;
  shower.append(piece);
  const end = `translate(${between(-40, 40)}px, ${shower.clientHeight}px) rotate(${between(-360, 360)}deg)`;
  const timing = { duration: between(1300, 1900), delay: between(0, 600), easing: 'ease-in' };
  return piece.animate({ transform: ['none', end], opacity: [1, 1, 1, 0] }, timing);
}

/** About two seconds: a wave runs through the finished columns, and suits fall over the table. */
export function celebrate(table: HTMLElement, columns: HTMLElement[][]): void {
  wave(columns);
  const shower = html('div', { class: 'shower', 'aria-hidden': 'true' });
  table.append(shower);
  const falls = Array.from({ length: CONFETTI }, (_, index) => dropPiece(shower, index).finished);
  void Promise.allSettled(falls).then(() => shower.remove());
}
