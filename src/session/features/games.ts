import { isGameNumber, parseGameNumber } from '../../engine/layout';
import { dailyDeal, freshDeal, numberedDeal, type Difficulty } from '../../game/deals';
import { createGame, restarted, type Game, type GameSetup } from '../../game/game';
import { Refused } from '../../game/refused';
import { statisticsOf, type Tally } from '../../game/statistics';
import { gameNumberRule, goneWords } from '../../text/choosing';
import type { Feature } from '../feature';
import type { Session } from '../session';

/** Choosing what to play. */
export function gamesFeature(session: Session): Feature {
  const showStatistics = async (): Promise<Tally[]> => {
    const tallies = await statistics(session);
    await session.showBoard({ name: 'statistics', tallies });
    return tallies;
  };
  return {
    actions: {
      newGame: {
        takesArgument: true,
        run: async (argument) => {
          await newGame(session, argument === undefined ? undefined : gameNumberOf(argument));
        },
      },
      dailyGame: {
        run: async () => {
          await dailyGame(session);
        },
      },
      statistics: { movesFocus: true, run: showStatistics },
      resetStatistics: {
        run: async () => {
          await session.games.inTurn(() => session.store.resetStatistics());
          await showStatistics();
        },
      },
    },
  };
}

function gameNumberOf(argument: unknown): number {
  const number = typeof argument === 'string' ? parseGameNumber(argument) : argument;
  if (!isGameNumber(number)) throw new Refused(gameNumberRule());
  return number;
}

export async function freshSetup(session: Session, difficulty?: Difficulty): Promise<GameSetup> {
  const { results } = await session.store.history();
  return freshDeal(difficulty ?? session.settings().difficulty, results);
}

/** A game of this number, or a fresh one of this difficulty or of the player's usual. */
export function newGame(session: Session, choice?: number | Difficulty): Promise<Game> {
  const find = async (): Promise<Game> =>
    createGame(typeof choice === 'number' ? numberedDeal(choice) : await freshSetup(session, choice));
  return session.games.replace('new', find, `newGame ${choice}`);
}

/** Today's game, where it was left if it has been begun. */
export function dailyGame(session: Session): Promise<Game> {
  const setup = dailyDeal(new Date());
  const find = async (): Promise<Game> =>
    (await session.store.find({ date: setup.date! })) ?? createGame(setup);
  return session.games.replace('resume', find);
}

/** Reads the game afresh, since another window may have played it since it was listed. */
export function reopen(session: Session, id: string, how: 'resume' | 'replay'): Promise<Game> {
  return session.games.replace('resume', async () => {
    const game = await session.store.find({ id });
    if (!game) throw new Refused(goneWords());
    return how === 'replay' && game.cursor > 0 ? restarted(game) : game;
  });
}

export function statistics(session: Session): Promise<Tally[]> {
  return session.games.inTurn(async (game) =>
    statisticsOf(await session.store.history(), game.countsAs ?? game.id),
  );
}
