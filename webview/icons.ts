import { button } from './dom';

/** One of VS Code's own icons, bundled as markup. */
export function icon(markup: string): Element {
  const element = new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement;
  element.setAttribute('aria-hidden', 'true');
  return element;
}

export const iconButton = (markup: string, label: string, onClick: () => void): HTMLButtonElement =>
  button({ class: 'icon', title: label, 'aria-label': label }, onClick, icon(markup));
