// What package.json declares, for the code that must agree with it.
import type { ExtensionContext } from 'vscode';

/** The beginning of every command's id and every setting's name. */
export const SECTION = 'countPatience';
export const VIEW_ID = 'countPatience.board';
export const EDITOR_ID = 'countPatience.editor';
export const RECORD_LANGUAGE = 'count-record';
/** A board keeps its page while it is hidden, so that it is back at once. */
export const KEEP_PAGE = { retainContextWhenHidden: true };
/** The one key of the global state that follows Settings Sync. */
export const SYNCED_KEY = 'summary';

/** VS Code does not say where a command came from, so the view's menu has ids of its own: this, then an action. */
export const FROM_MENU = 'menu.';

interface Manifest {
  readonly contributes: {
    /** VS Code gives a translated title together with its original. */
    readonly commands: readonly { readonly command: string; readonly title: string | { value: string } }[];
  };
}

/** Each command, by the rest of its id, with its title. */
export function titlesOf(context: ExtensionContext): Map<string, string> {
  const { contributes } = context.extension.packageJSON as Manifest;
  return new Map(
    contributes.commands.map(({ command, title }) => [
      command.slice(`${SECTION}.`.length),
      typeof title === 'string' ? title : title.value,
    ]),
  );
}

/** Commands with no title. A board's keys can run them before the game's code is loaded. */
export const BINDINGS_ONLY = ['noteZenMode', 'unpark'] as const;
