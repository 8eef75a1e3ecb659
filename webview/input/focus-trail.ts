/** Finds the focused control again once it has been drawn anew. */
function selectorOfFocus(): string | undefined {
  const element = document.activeElement;
  if (!(element instanceof HTMLElement)) return undefined;
  const { id, place } = element.dataset;
  if (id) return `[data-id="${id}"]`;
  if (place) return `[data-place="${place}"]`;
  return element.closest('.frame > header') ? '.frame > header button' : undefined;
}

/** Remembers where the focus was under each activity of the stack, and puts it back as they come off. */
export class FocusTrail {
  private readonly trail: (string | undefined)[] = [];

  get depth(): number {
    return this.trail.length;
  }

  /** To be called before a snapshot is drawn. Gives the selector of what should then have the focus, if anything. */
  follow(depth: number): string | undefined {
    while (this.trail.length < depth) this.trail.push(selectorOfFocus());
    return this.trail.splice(depth).at(0);
  }
}
