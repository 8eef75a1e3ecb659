// Choosing what to play, and picking it up again.
import { dealsLeft } from '../../engine/deal';
import { factsOf } from '../../engine/facts';
import { isGameNumber, parseGameNumber } from '../../engine/layout';
import { dailyWords, gameNumberRule, goneWords, pickingUpWords } from '../../game/choosing-words';
import { dateAt, dayNumberOf, isDate } from '../../game/dates';
import { dailySetup, numberedSetup, type Difficulty } from '../../game/deals';
import { createGame, movesMade, positionOf, restarted, type Game } from '../../game/game';
import { isWin } from '../../game/results';
import type { Session } from '../../session/session';
import { quoted } from '../../text/language';
import { Refused, unlessRefused } from '../../text/refused';
import type { Notice } from '../../view/scene';

/** A day, less the few hours by which one evening's play may be earlier than the last. */
const DAY_AWAY_MS = 20 * 3_600_000;

export function readGameNumber(given: unknown): number | undefined {
  if (given === undefined) return undefined;
  const number = typeof given === 'string' ? parseGameNumber(given) : given;
  if (!isGameNumber(number)) throw new Refused(gameNumberRule());
  return number;
}

export function readPastDate(given: unknown, today: string): string | undefined {
  if (given === undefined) return undefined;
  if (!isDate(given)) {
    throw new Refused(dailyWords.notADate(quoted(typeof given === 'string' ? given : JSON.stringify(given))));
  }
  if (given > today) throw new Refused(dailyWords.inFuture(given, today));
  return given;
}

/** A game of this number, or a fresh one of this difficulty or of the player's usual. */
export async function newGame(session: Session, choice?: number | Difficulty): Promise<void> {
  const deal = async (): Promise<Game> =>
    createGame(typeof choice === 'number' ? numberedSetup(choice) : await session.freshSetup(choice));
  await session.games.replace('new', deal, `newGame ${choice}`);
}

/** A day's game, where it was left if it has been begun. */
export async function dailyGame(session: Session, date = session.today): Promise<void> {
  const game = await session.games.replace('resume', async (current) => {
    const kept = session.store.find({ date });
    if (current?.date !== date) return (await kept) ?? createGame(dailySetup(date));
    // A restore may have brought the day's win. The game on the table will do if the saves cannot be read.
    const other = await kept.catch(unlessRefused);
    return other?.win && !current.win ? other : current;
  });
  if (game.cursor === 0 && !game.win) session.inBackground(tellIfWonBefore(session, game));
}

/** Reads the game afresh, since another window may have played it since it was listed. */
export async function reopen(session: Session, id: string, how: 'resume' | 'replay'): Promise<void> {
  await session.games.replace('resume', async () => {
    const game = await session.store.find({ id });
    if (!game) throw new Refused(goneWords());
    return how === 'replay' && game.cursor > 0 ? restarted(game) : game;
  });
}

/** Save format 1 did not keep won games for long, so a day that was won then may have to be dealt again. */
async function tellIfWonBefore(session: Session, game: Game): Promise<void> {
  const { revision } = session.presenter;
  const results = await session.store.resultsOf(game.number!);
  const isWon = results.some((each) => each.date === game.date && isWin(each));
  if (!isWon || session.presenter.revision !== revision) return;
  session.presenter.reply({ text: dailyWords.wonBefore(), tone: 'plain' });
}

/** Where a game stands that has not been touched for a day. A won or stuck game says that already. */
export function pickingUpNotice(session: Session, game: Game): Notice | undefined {
  if (game.cursor === 0 || Date.now() - game.changedAt < DAY_AWAY_MS) return undefined;
  const position = positionOf(game);
  const { status, cardsLeft } = factsOf(position);
  if (status !== 'playing') return undefined;
  const daysAgo = dayNumberOf(session.today) - dayNumberOf(dateAt(game.changedAt, session.timeZone));
  const text = pickingUpWords(daysAgo, movesMade(game).length, cardsLeft, dealsLeft(position).length);
  return { text, tone: 'plain' };
}
