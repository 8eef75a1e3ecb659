import {
  ConfigurationTarget,
  QuickPickItemKind,
  ThemeIcon,
  env,
  window,
  workspace,
  type QuickPickItem,
} from 'vscode';
import { dailyGame, newGame, reopen } from '../session/features/games';
import { gameNumberRule } from '../text/choosing';
import { parseGameNumber } from '../engine/layout';
import { statusOf } from '../engine/status';
import type { Difficulty } from '../game/deals';
import { movesMade, positionOf, type Game } from '../game/game';
import type { Session } from '../session/session';
import { moveCount } from '../text/cards';
import { capitalised, t } from '../text/language';
import { gameTitle, kindWords } from '../text/game';
import { SECTION, readSettings } from './settings';

/** Choose a Game…: a difficulty, which New Game then keeps to, or the daily game, or a number. */
export async function chooseGame(session: Session): Promise<void> {
  const usual = readSettings().difficulty;
  const graded = (difficulty: Difficulty, detail: string): QuickPickItem & { choice: Difficulty } => ({
    label: capitalised(kindWords(difficulty)),
    description: difficulty === usual ? t('what New Game deals') : undefined,
    detail,
    choice: difficulty,
  });
  const picked = await window.showQuickPick(
    [
      graded('easy', t('Can be won, and forgives mistakes')),
      graded('medium', t('Can be won with some planning')),
      graded('hard', t('Can be won, but only just')),
      graded('shuffle', t('Any deal, as tradition has it; it may not come out')),
      { label: t('Daily Game'), detail: t('The same deal for everyone today'), choice: 'daily' as const },
      { label: t('Game Number…'), choice: 'number' as const },
    ],
    { title: t('Choose a Game') },
  );
  if (picked?.choice === 'daily') {
    await dailyGame(session);
  } else if (picked?.choice === 'number') {
    const text = await window.showInputBox({
      title: t('Game Number…'),
      validateInput: (value) => (parseGameNumber(value) ? undefined : capitalised(gameNumberRule())),
    });
    if (text) await newGame(session, parseGameNumber(text));
  } else if (picked) {
    await newGame(session, picked.choice);
    if (picked.choice !== usual)
      await workspace
        .getConfiguration(SECTION)
        .update('difficulty', picked.choice, ConfigurationTarget.Global);
  }
}

type GameItem = QuickPickItem & { id?: string };

function gameItem(game: Game, onTable: boolean): GameItem {
  const status = { playing: t('unfinished'), stuck: t('stuck'), won: t('won') }[statusOf(positionOf(game))];
  const when = new Date(game.changedAt).toLocaleString(env.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return {
    id: game.id,
    label: gameTitle(game),
    description: [onTable ? t('on the table') : status, moveCount(movesMade(game).length), when].join(' · '),
    buttons: [{ iconPath: new ThemeIcon('debug-restart'), tooltip: t('Replay from the Start') }],
  };
}

/** Recent Games…: Enter resumes a game, and its button replays it. */
export async function recentGames(session: Session, which: 'recent' | 'older' = 'recent'): Promise<void> {
  const current = await session.refresh();
  const games = await (which === 'recent' ? session.store.recent() : session.store.older(Infinity));
  const hasOlder = which === 'recent' && (await session.store.hasOlder());
  const pick = window.createQuickPick<GameItem>();
  pick.title = which === 'recent' ? t('Recent Games') : t('Older Unfinished Games');
  pick.placeholder = t('Enter resumes a game; its button replays it from the start');
  pick.items = [
    ...games.map((game) => gameItem(game, game.id === current.id)),
    ...(hasOlder
      ? [{ label: '', kind: QuickPickItemKind.Separator }, { label: `${t('Older Unfinished Games')}…` }]
      : []),
  ];
  // The game before this one is the likeliest to be wanted.
  pick.activeItems = pick.items.filter(({ id }) => id && id !== current.id).slice(0, 1);
  const chosen = await new Promise<{ item?: GameItem; how: 'resume' | 'replay' } | undefined>((resolve) => {
    pick.onDidAccept(() => resolve({ item: pick.selectedItems.at(0), how: 'resume' }));
    pick.onDidTriggerItemButton(({ item }) => resolve({ item, how: 'replay' }));
    pick.onDidHide(() => resolve(undefined));
    pick.show();
  });
  pick.dispose();
  if (chosen?.item?.id) await reopen(session, chosen.item.id, chosen.how);
  else if (chosen?.item) await recentGames(session, 'older');
}
