import { cardCode } from '../engine/cards';
import type { Layout } from '../engine/layout';
import { setUp } from '../engine/position';
import { isLate } from './dates';
import { dailyGrade } from './deals';
import type { Game } from './game';
import { rankLetter } from '../text/card-words';
import { dailyWords, recentWords } from './choosing-words';
import { gameTitle } from './game-words';

/** Whether a daily game was won late, or would be if it were won now. */
export function isLateGame({ date, win, startedAt }: Game, timeZone?: string): boolean {
  const doneAt = win?.at ?? Date.now();
  return date !== undefined && isLate(date, { begunAt: startedAt ?? doneAt, doneAt }, timeZone);
}

/** A game's name, with a daily game's grade, and whether it is late. */
export function fullTitle(game: Game, timeZone?: string): string {
  if (!game.date) return gameTitle(game);
  return dailyWords.title(game.date, dailyGrade(game.date), isLateGame(game, timeZone));
}

/** In a list, a typed-in layout has no number to go by. It gets its bases, and a code in case those are alike. */
export function listTitle(game: Game, timeZone?: string): string {
  if (game.number !== undefined) return fullTitle(game, timeZone);
  const bases = setUp(game.layout).columns.map(([base]) => rankLetter(base.rank));
  return recentWords.typedIn(layoutCode(game.layout), bases.join(' '));
}

/** Four hexadecimal digits that depend on every card. */
function layoutCode(layout: Layout): string {
  const LARGEST_16_BIT_PRIME = 65_521;
  let code = 0;
  for (const letter of layout.flat().map(cardCode).join('')) {
    code = (code * 131 + letter.charCodeAt(0)) % LARGEST_16_BIT_PRIME;
  }
  return `#${code.toString(16).toUpperCase().padStart(4, '0')}`;
}
