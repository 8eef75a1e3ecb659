import type { Snapshot } from '../src/protocol/to-board';
import { html } from './dom';

const LINES_KEPT = 4;

/** Speaks to screen readers. Each line is a new element, so that the same words twice are read twice. */
export class Announcer {
  readonly element = html('div', { class: 'unseen', role: 'log', 'aria-live': 'polite' });
  private said = { revision: 0, notice: '', prompt: '', badges: '' };

  say(text: string): void {
    if (!text.trim()) return;
    this.element.append(html('p', {}, text));
    if (this.element.childElementCount > LINES_KEPT) this.element.firstElementChild!.remove();
  }

  /** Says whatever has changed since it last spoke. */
  sayNews({ revision, announcement, notice, badges }: Snapshot, prompt: string): void {
    const before = this.said;
    const isThinking = badges.some(({ tone }) => tone === 'busy');
    const now = {
      revision,
      notice: notice?.text ?? '',
      prompt,
      badges: isThinking ? before.badges : badges.map(({ text }) => text).join(', '),
    };
    this.said = now;
    const changed = (['notice', 'prompt', 'badges'] as const).filter((part) => now[part] !== before[part]);
    const move = revision === before.revision ? [] : [announcement];
    this.say([...move, ...changed.map((part) => now[part])].join(' '));
  }

  /** So that the same answer to a second try is said again. */
  forgetNotice(): void {
    this.said.notice = '';
  }
}
