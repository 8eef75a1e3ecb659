import { useLayoutEffect } from 'preact/hooks';

/** Says whether it has used the key. */
type KeyHandler = (event: KeyboardEvent) => boolean;

const handlers = new Set<KeyHandler>();

/** Gives a panel the first choice of the plain keys that name no place, such as the arrows, wherever the focus is. */
export function useBoardKeys(handler: KeyHandler): void {
  useLayoutEffect(() => {
    handlers.add(handler);
    return () => {
      handlers.delete(handler);
    };
  }, [handler]);
}

export const offerToPanels = (event: KeyboardEvent): boolean =>
  [...handlers].some((handler) => handler(event));
