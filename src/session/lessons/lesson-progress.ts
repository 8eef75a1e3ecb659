import * as v from 'valibot';
import type { GameStore, Journal } from '../../game/game-store';
import { LESSONS, type Lesson } from '../../lessons/lessons';
import type { LessonEntry } from '../../protocol/lessons';
import { lessonText, lessonWords } from '../../text/lessons';

/** Which lessons the player has finished. It is kept in a journal, so other windows and backups share it. */
export class LessonProgress {
  private readonly journal: Journal<string>;
  private readonly finished = new Set<string>();

  constructor({ store }: { readonly store: GameStore }) {
    this.journal = store.journal('lessons', v.string());
  }

  /** Takes up what is stored. */
  async load(): Promise<void> {
    for (const { value } of await this.journal.entries()) this.finished.add(value);
  }

  async finish({ name }: Lesson): Promise<void> {
    if (this.finished.has(name)) return;
    this.finished.add(name);
    await this.journal.add(name, name);
  }

  list(): LessonEntry[] {
    return LESSONS.map(({ name }, index) => ({
      number: index + 1,
      title: lessonWords.heading(index + 1, lessonText(name).title),
      done: this.finished.has(name),
    }));
  }
}
