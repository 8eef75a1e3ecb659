export const LESSON_ACTIONS = ['lessons', 'walkthrough'] as const;

export interface LessonPanels {
  readonly lesson?: never;
}
