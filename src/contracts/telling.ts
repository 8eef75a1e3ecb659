// The story, as it is lent to the review, levels and puzzles.
import type { Step } from '../engine/notation';
import type { Story } from '../proofs/proved';
import type { Handlers } from '../session/activity';
import type { Scene } from '../view/scene';

/** A story to play over the activity on the table. `past` ends on the story's start. */
export interface Telling extends Pick<
  Scene,
  'subject' | 'title' | 'standing' | 'buttons' | 'links' | 'panels' | 'past'
> {
  readonly story: Story;
  /** The moves that led from the story's start to the position on show. The cards run back through them. */
  readonly rewind?: Step;
  /** Actions that mean something else in this story, such as Show Me. */
  readonly actions?: Handlers;
}

export type TellStory = (telling: Telling) => void;
