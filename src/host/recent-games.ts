import { QuickPickItemKind, ThemeIcon, window, type QuickPickItem } from 'vscode';
import { factsOf } from '../engine/facts';
import { reopen } from '../features/play/choose-games';
import { recentWords } from '../game/choosing-words';
import { isTimeZone } from '../game/dates';
import { movesMade, positionOf, type Game } from '../game/game';
import { winningMoves } from '../game/line-facts';
import { listTitle } from '../game/titles';
import type { Session } from '../session/session';
import { moveCount } from '../text/card-words';
import { answerOf } from './focus-return';

/** Each game in a list has to be read from the disk, so the older ones come this many at a time. */
const OLDER_A_PAGE = 50;

type GameItem = QuickPickItem & { id?: string };

interface Page {
  readonly title: string;
  readonly games: readonly Game[];
  /** The label of the row that leads to the next page, if there is one. */
  readonly more?: string;
}

interface GameChoice {
  readonly item?: GameItem;
  readonly how: 'resume' | 'replay';
}

/** Recent Games…: Enter resumes a game, and its button replays it. */
export async function recentGames(session: Session): Promise<void> {
  await session.refresh();
  let choice = await pickFrom(session, await recentPage(session));
  let skipped = 0;
  while (choice?.item && !choice.item.id) {
    choice = await pickFrom(session, await olderPage(session, skipped));
    skipped += OLDER_A_PAGE;
  }
  if (choice?.item?.id) await reopen(session, choice.item.id, choice.how);
}

async function recentPage({ store }: Session): Promise<Page> {
  const games = await store.recent();
  const more = (await store.older(1)).length > 0 ? `${recentWords.older()}…` : undefined;
  return { title: recentWords.title(), games, more };
}

async function olderPage({ store }: Session, skipped: number): Promise<Page> {
  const games = await store.older(OLDER_A_PAGE + 1, skipped);
  const more = games.length > OLDER_A_PAGE ? recentWords.more() : undefined;
  return { title: recentWords.older(), games: games.slice(0, OLDER_A_PAGE), more };
}

/** "unfinished · 34 moves · Dec 3, 2026, 9:15 PM". A won game has the moves of its win, wherever it stands now. */
export function gameDescription({ games, timeZone }: Session, game: Game): string {
  const status = game.win ? 'won' : factsOf(positionOf(game)).status;
  const moves = game.win ? winningMoves(game) : movesMade(game);
  return [
    game.id === games.current?.id ? recentWords.onTable() : recentWords.status(status),
    ...(moves ? [moveCount(moves.length)] : []),
    recentWords.when(game.changedAt, isTimeZone(timeZone) ? timeZone : undefined),
  ].join(' · ');
}

async function pickFrom(session: Session, { title, games, more }: Page): Promise<GameChoice | undefined> {
  const items: GameItem[] = games.map((game) => ({
    id: game.id,
    label: listTitle(game, session.timeZone),
    description: gameDescription(session, game),
    buttons: [{ iconPath: new ThemeIcon('debug-restart'), tooltip: recentWords.replay() }],
  }));
  if (more) items.push({ label: '', kind: QuickPickItemKind.Separator }, { label: more });
  const pick = window.createQuickPick<GameItem>();
  pick.title = title;
  pick.placeholder = recentWords.placeholder();
  pick.items = items;
  // The game before this one is the likeliest to be wanted.
  pick.activeItems = items.filter(({ id }) => id && id !== session.games.current?.id).slice(0, 1);
  const chosen = new Promise<GameChoice | undefined>((resolve) => {
    pick.onDidAccept(() => resolve({ item: pick.selectedItems.at(0), how: 'resume' }));
    pick.onDidTriggerItemButton(({ item }) => resolve({ item, how: 'replay' }));
    pick.onDidHide(() => resolve(undefined));
  });
  const choice = await answerOf(() => {
    pick.show();
    return chosen;
  });
  pick.dispose();
  return choice;
}
