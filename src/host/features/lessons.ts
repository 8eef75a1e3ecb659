import { commands } from 'vscode';
import type { Feature } from '../../session/feature';

/** Twice, since VS Code 1.114 may answer a window's first call with a walkthrough of its own. */
async function openWalkthrough(): Promise<void> {
  const open = (): Thenable<unknown> =>
    commands.executeCommand('workbench.action.openWalkthrough', 'count-patience.count-patience#learn', false);
  await open();
  await new Promise((resolve) => setTimeout(resolve, 600));
  await open();
}

export function lessonsFeature(): Feature {
  return { actions: { walkthrough: { movesFocus: true, run: openWalkthrough } } };
}
