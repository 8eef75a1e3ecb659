import { SUITS } from '../src/engine/cards';
import { html } from './dom';
import { suitGlyph } from './faces';

const CONFETTI = 36;

/** About two seconds: a wave runs through the finished columns, and suits fall over the table. */
export function celebrate(table: HTMLElement, columns: HTMLElement[][]): void {
  columns.forEach((cards, column) =>
    cards.forEach((card, row) =>
      card.animate(
        { translate: ['0 0', '0 -9px', '0 0'] },
        { duration: 520, delay: column * 80 + row * 35, easing: 'ease-in-out' },
      ),
    ),
  );
  const shower = table.appendChild(html('div', { class: 'shower', 'aria-hidden': 'true' }));
  const falls = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = shower.appendChild(
      suitGlyph(SUITS[index % SUITS.length], `confetti kind-${index % SUITS.length}`),
    );
    piece.style.left = `${(100 * (index + Math.random())) / CONFETTI}%`;
    const end = `translate(${80 * Math.random() - 40}px, ${table.clientHeight}px) rotate(${720 * Math.random() - 360}deg)`;
    return piece.animate(
      { transform: ['none', end], opacity: [1, 1, 1, 0] },
      { duration: 1300 + 600 * Math.random(), delay: 600 * Math.random(), easing: 'ease-in' },
    ).finished;
  });
  void Promise.allSettled(falls).then(() => shower.remove());
}
