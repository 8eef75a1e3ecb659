import { html } from './dom';

const LINES_KEPT = 4;

/** Speaks to screen readers. Each line is a new element, so that the same words twice are read twice. */
export class Announcer {
  readonly element = html('div', { class: 'unseen', role: 'log', 'aria-live': 'polite' });

  say(text: string): void {
    if (!text.trim()) return;
    this.element.append(html('p', {}, text));
    if (this.element.childElementCount > LINES_KEPT) this.element.firstElementChild!.remove();
  }
}
