import * as v from 'valibot';
import { ConfigurationTarget, QuickPickItemKind, window, workspace, type QuickPickItem } from 'vscode';
import { parseGameNumber } from '../engine/layout';
import { newGame, reopen } from '../features/play/choose-games';
import { chooserWords, difficultyDetail, gameNumberRule } from '../game/choosing-words';
import { dailyGrade, DIFFICULTIES, type Difficulty } from '../game/deals';
import { kindWords } from '../game/game-words';
import type { TodayView } from '../protocol/home-view';
import type { Feature } from '../session/activity';
import type { Session } from '../session/session';
import { capitalised, messageOf } from '../text/language';
import { answerOf, pickFrom } from './focus-return';
import { SECTION } from './manifest';
import { gameDescription, recentGames } from './recent-games';

type Row = QuickPickItem & { run?: () => Promise<unknown> };

/** The lists from which a game is chosen. */
export function gameCommands(session: Session, today: () => Promise<TodayView>): Feature {
  return {
    actions: {
      chooseGame: { run: async () => chooseGame(session, await today()) },
      chooseDifficulty: {
        read: (given) => v.parse(v.picklist(DIFFICULTIES), given),
        run: (difficulty) => chooseDifficulty(session, difficulty),
      },
      recentGames: { run: () => recentGames(session) },
    },
  };
}

async function pickAndRun(title: string, rows: Row[]): Promise<void> {
  const picked = await pickFrom(rows, { title });
  await picked?.run?.();
}

/** Choose a Game…: a difficulty, which New Game then keeps to, or a daily game, or a number. */
async function chooseGame(session: Session, { date, game }: TodayView): Promise<void> {
  const rows: Row[] = [
    ...DIFFICULTIES.map((difficulty) => difficultyRow(session, difficulty)),
    { label: '', kind: QuickPickItemKind.Separator },
    {
      label: chooserWords.daily(),
      description: `${kindWords(dailyGrade(date))} · ${chooserWords.standing(game)}`,
      detail: chooserWords.dailyDetail(),
      run: () => session.dispatch('dailyGame'),
    },
    {
      label: chooserWords.calendar(),
      detail: chooserWords.calendarDetail(),
      run: () => session.dispatch('calendar'),
    },
    { label: chooserWords.number(), run: () => chooseNumber(session) },
  ];
  await pickAndRun(chooserWords.title(), rows);
}

function difficultyRow(session: Session, difficulty: Difficulty): Row {
  return {
    label: capitalised(kindWords(difficulty)),
    description: difficulty === session.settings().difficulty ? chooserWords.usual() : undefined,
    detail: difficultyDetail(difficulty),
    run: () => chooseDifficulty(session, difficulty),
  };
}

/** Deals a game of this difficulty, and keeps it for New Game or says why not. */
async function chooseDifficulty(session: Session, difficulty: Difficulty): Promise<void> {
  await newGame(session, difficulty);
  const trouble = await keepDifficulty(session, difficulty);
  if (trouble) session.presenter.reply({ text: trouble, tone: 'plain' });
}

/** Gives the words for whatever stands in the way. */
async function keepDifficulty(session: Session, difficulty: Difficulty): Promise<string | undefined> {
  const configuration = workspace.getConfiguration(SECTION);
  const setting = configuration.inspect('difficulty');
  try {
    if ((setting?.globalValue ?? setting?.defaultValue) !== difficulty) {
      await configuration.update('difficulty', difficulty, ConfigurationTarget.Global);
    }
  } catch (error) {
    return chooserWords.notKept(messageOf(error));
  }
  const usual = session.settings().difficulty;
  const isOverruled = setting?.workspaceValue !== undefined && usual !== difficulty;
  return isOverruled ? chooserWords.overruled(usual) : undefined;
}

async function chooseNumber(session: Session): Promise<void> {
  const text = await answerOf(() =>
    window.showInputBox({
      title: chooserWords.number(),
      validateInput: (value) => (parseGameNumber(value) ? undefined : capitalised(gameNumberRule())),
    }),
  );
  const number = text ? parseGameNumber(text) : undefined;
  if (number === undefined) return;
  await session.refresh();
  const underWay = await session.store.find({ number });
  if (!underWay) {
    await newGame(session, number);
    return;
  }
  const rows: Row[] = [
    {
      label: chooserWords.resume(),
      description: gameDescription(session, underWay),
      run: () => reopen(session, underWay.id, 'resume'),
    },
    { label: chooserWords.dealAfresh(), run: () => newGame(session, number) },
  ];
  await pickAndRun(chooserWords.underWay(number), rows);
}
