import type { JSX } from 'preact';
import { lessonWords } from '../../src/text/lessons';
import type { PanelProps } from '../frame/props';
import './lesson.css';

/** The lesson's instruction, under a row of all the lessons. */
export function LessonPanel({ view, act }: PanelProps<'lesson'>): JSX.Element {
  return (
    <section class="lesson" aria-label={lessonWords.list()}>
      <div class="lesson-list">
        {view.lessons.map(({ number, title, done }) => (
          <button
            type="button"
            class={done ? 'lesson-done' : undefined}
            title={title}
            aria-label={done ? `${title}, ${lessonWords.done()}` : title}
            aria-current={number === view.current ? 'step' : undefined}
            onClick={() => act('lesson', number)}
          >
            {number}
          </button>
        ))}
      </div>
      <p>{view.text}</p>
    </section>
  );
}
