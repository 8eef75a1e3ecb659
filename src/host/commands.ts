import { Uri, commands, env, window, type Disposable } from 'vscode';
import { isGameNumber, parseGameNumber } from '../engine/layout';
import { Refused } from '../game/table';
import { parseTypedMove } from '../record/keyboard';
import { RecordError } from '../record/record';
import type { Session } from '../session/session';
import { quoted, t } from '../text/language';
import type { Boards } from './boards';
import { chooseGame, gameNumberRule, recentGames } from './game-pickers';
import { STATUS_MS } from './herald';
import type { MovePicker } from './move-picker';
import { promptImport, saveToFile } from './record-files';

type Handler = (argument?: unknown) => unknown;

const isGiven = (argument: unknown): boolean => argument !== undefined && argument !== null;

/** Twice, since VS Code 1.114 may answer a window's first call with a walkthrough of its own. */
async function openWalkthrough(): Promise<void> {
  const open = (): Thenable<unknown> =>
    commands.executeCommand('workbench.action.openWalkthrough', 'count-patience.count-patience#learn', false);
  await open();
  await new Promise((resolve) => setTimeout(resolve, 600));
  await open();
}

function handlers(session: Session, boards: Boards, movePicker: MovePicker): Record<string, Handler> {
  const silently = async (intent: Promise<unknown>): Promise<void> => void (await session.quietly(intent));
  const acting =
    (action: Parameters<Session['act']>[0]): Handler =>
    () =>
      silently(session.act(action));
  return {
    show: () => boards.showView(),
    openInEditor: () => boards.showEditor(),
    newGame: async (number) => {
      const parsed = typeof number === 'string' ? parseGameNumber(number) : number;
      // The editor tab's title-bar button passes the tab's address, which is no argument.
      if (isGiven(number) && !(number instanceof Uri) && !isGameNumber(parsed))
        throw new Refused(gameNumberRule());
      await session.newGame(isGameNumber(parsed) ? parsed : undefined);
    },
    chooseGame: () => chooseGame(session),
    dailyGame: () => silently(session.dailyGame()),
    recentGames: () => silently(recentGames(session)),
    move: async (typed) => {
      if (!isGiven(typed)) return movePicker.open();
      const move = typeof typed === 'string' ? parseTypedMove(typed) : undefined;
      if (!move)
        throw new Refused(`${quoted(String(typed))}: ${t('that is not a move such as 3b, bf or deal')}`);
      await session.play([move]);
    },
    deal: () => silently(session.play(['deal'])),
    undo: acting('undo'),
    redo: acting('redo'),
    restart: acting('restart'),
    takeBack: acting('takeBack'),
    backToWinnable: acting('backToWinnable'),
    hint: () => session.quietly(session.act('hint')),
    canIWin: () => session.quietly(session.act('canIWin')),
    showMe: async () => {
      await boards.bringForward();
      await silently(session.act('showMe'));
    },
    copyGame: async () => {
      const record = await session.record();
      // A browser may refuse the clipboard, or wait on a prompt. The record is returned all the same.
      env.clipboard.writeText(record).then(
        () => window.setStatusBarMessage(t('The game is on the clipboard.'), STATUS_MS),
        () =>
          window.setStatusBarMessage(
            t('The clipboard could not be written; use Save Game to File…'),
            STATUS_MS,
          ),
      );
      return record;
    },
    importGame: async (text) => {
      if (!isGiven(text)) return promptImport(session);
      if (typeof text !== 'string') throw new RecordError(t('a record must be given as text'));
      await session.importGame(text);
    },
    saveToFile: () => saveToFile(session),
    howToPlay: () => boards.bringForward({ name: 'rules' }),
    sequences: () => boards.bringForward({ name: 'sequences' }),
    statistics: async () => boards.bringForward({ name: 'statistics', tallies: await session.statistics() }),
    walkthrough: openWalkthrough,
    settings: () =>
      commands.executeCommand('workbench.action.openSettings', '@ext:count-patience.count-patience'),
  };
}

export function registerCommands(
  session: Session,
  boards: Boards,
  movePicker: MovePicker,
  onFault: (error: unknown) => void,
): Disposable[] {
  return Object.entries(handlers(session, boards, movePicker)).map(([name, handler]) =>
    commands.registerCommand(`countPatience.${name}`, async (argument?: unknown) => {
      try {
        return await handler(argument);
      } catch (error) {
        if (!(error instanceof Refused || error instanceof RecordError)) onFault(error);
        throw error;
      }
    }),
  );
}
