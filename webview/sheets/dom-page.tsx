import type { JSX } from 'preact';

/** A sheet's body from plain elements. */
export const domPage = (elements: Element[]): JSX.Element => (
  <div ref={(holder) => holder?.replaceChildren(...elements)} />
);
