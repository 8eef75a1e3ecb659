import { placeAt } from './places';

/** Clicks closer together than this are one habitual double or triple click. Slower ones are each meant. */
const HABIT_MS = 300;

/** A button with this attribute is made to be pressed again and again, such as one that steps through moves. */
export const allowsRepeats = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest('[data-repeats]') !== null;

const buttonAt = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest('button') : null;

/**
 * Drops all but the first click of a double click. However slow it is, it never falls through a button that has
 * gone, onto a card or another button that has come under the pointer.
 */
export function dropHabitualClicks(): void {
  let lastClickAt = -Infinity;
  let lastButton: Element | null = null;
  const onClick = (event: MouseEvent): void => {
    const button = buttonAt(event.target);
    const isQuick = event.timeStamp - lastClickAt < HABIT_MS;
    const fallsThrough = lastButton !== null && button !== lastButton && !placeAt(lastButton);
    const isHabit = event.detail > 1 && !allowsRepeats(event.target) && (isQuick || fallsThrough);
    lastClickAt = event.timeStamp;
    if (!isHabit) {
      lastButton = button;
      return;
    }
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  document.addEventListener('click', onClick, { capture: true });
}

/** VS Code's menu offers Cut, Copy and Paste, which are of use only on a sheet's text. */
export function replaceContextMenu(onRightClick: (event: MouseEvent) => void): void {
  const onContextMenu = (event: MouseEvent): void => {
    if (event.target instanceof Element && event.target.closest('dialog .page')) return;
    event.preventDefault();
    event.stopPropagation();
    onRightClick(event);
  };
  document.addEventListener('contextmenu', onContextMenu, { capture: true });
}
