import { jumpTransition, type Transition } from '../view/transition';
import type { Activity } from './activity';

/** The activities that are open. The bottom is the game, a level or a puzzle, and the rest lie over it. */
export class Stack {
  all: readonly Activity[];

  constructor(
    bottom: Activity,
    /** It gets a transition if the cards on the table may have changed. */
    private readonly onChange: (transition: Transition | undefined, wasOnTable: Activity) => void,
  ) {
    this.all = [bottom];
  }

  get bottom(): Activity {
    return this.all[0];
  }

  get top(): Activity {
    return this.all[this.all.length - 1];
  }

  /** The highest activity that has cards. Only a page can lie over it. */
  get onTable(): Activity {
    return this.all.findLast(({ page }) => !page)!;
  }

  has(activity: Activity): boolean {
    return this.all.includes(activity);
  }

  /** These take the place of all that is open, bottom first. With no transition, other cards simply appear. */
  open(activities: readonly Activity[], transition?: Transition): void {
    const { onTable } = this;
    this.replace(activities);
    this.onChange(transition ?? (this.onTable === onTable ? undefined : jumpTransition('')), onTable);
  }

  /** Lays an activity over the cards. */
  push(activity: Activity, transition?: Transition): void {
    this.open([...this.all.filter(({ page }) => !page), activity], transition);
  }

  /** Takes off all that lies over an activity. */
  returnTo(activity: Activity, transition?: Transition): void {
    if (this.has(activity)) this.open(this.all.slice(0, this.all.indexOf(activity) + 1), transition);
  }

  /** Takes an activity off, with all that lies over it. The bottom stays. */
  close(activity: Activity, transition?: Transition): void {
    const index = this.all.indexOf(activity);
    if (index > 0) this.returnTo(this.all[index - 1], transition);
  }

  /** Takes activities out from wherever they lie, for a change that those which stay are about to draw. */
  drop(isOver: (activity: Activity) => boolean): void {
    const { onTable, all } = this;
    this.replace(all.filter((activity) => !isOver(activity)));
    if (this.all.length < all.length) this.onChange(undefined, onTable);
  }

  private replace(activities: readonly Activity[]): void {
    const closed = this.all.filter((activity) => !activities.includes(activity));
    this.all = activities;
    for (const activity of closed.reverse()) activity.leave?.();
  }
}
