import { commands, window, type QuickPickItem } from 'vscode';
import type { Feature } from '../../session/feature';
import { startLesson } from '../../session/features/lessons';
import { LessonProgress } from '../../session/lessons/lesson-progress';
import type { Session } from '../../session/session';
import { lessonWords } from '../../text/lessons';
import type { Host } from '../host';

/** Twice, since VS Code 1.114 may answer a window's first call with a walkthrough of its own. */
async function openWalkthrough(): Promise<void> {
  const open = (): Thenable<unknown> =>
    commands.executeCommand('workbench.action.openWalkthrough', 'count-patience.count-patience#learn', false);
  await open();
  await new Promise((resolve) => setTimeout(resolve, 600));
  await open();
}

/** Opens on the first lesson that is not done yet. Gives nothing if the list is dismissed. */
async function pickLesson(session: Session): Promise<number | undefined> {
  const progress = session.service(LessonProgress);
  await progress.load();
  const items = progress.list().map(({ number, title, done }) => ({
    label: `$(${done ? 'pass' : 'circle-large-outline'}) ${title}`,
    description: done ? lessonWords.done() : undefined,
    number,
    done,
  }));
  const picker = window.createQuickPick<QuickPickItem & { number: number }>();
  picker.title = lessonWords.list();
  picker.placeholder = lessonWords.choose();
  picker.items = items;
  picker.activeItems = [items.find(({ done }) => !done) ?? items[0]];
  const picked = await new Promise<number | undefined>((resolve) => {
    picker.onDidAccept(() => resolve(picker.selectedItems.at(0)?.number));
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  });
  picker.dispose();
  return picked;
}

export function lessonsFeature({ session }: Host): Feature {
  return {
    actions: {
      lessons: {
        takesArgument: true,
        run: async (argument) => {
          const number = argument ?? (await pickLesson(session));
          if (number !== undefined) await startLesson(session, number);
        },
      },
      walkthrough: { movesFocus: true, run: openWalkthrough },
    },
  };
}
