/** `lessons` offers the list, `lesson` starts one, and `retryLesson` takes back the move that lost it. */
export const LESSON_ACTIONS = ['lessons', 'lesson', 'retryLesson', 'walkthrough'] as const;

/** A lesson in the list of them all. */
export interface LessonEntry {
  /** From 1. */
  readonly number: number;
  /** With the number. */
  readonly title: string;
  readonly done: boolean;
}

export interface LessonPanel {
  /** The number of the lesson on show. */
  readonly current: number;
  /** What to do now; at the end, what to remember. */
  readonly text: string;
  readonly lessons: readonly LessonEntry[];
}

export interface LessonPanels {
  readonly lesson?: LessonPanel;
}
