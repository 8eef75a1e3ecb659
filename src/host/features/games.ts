import * as v from 'valibot';
import { DIFFICULTIES } from '../../game/deals';
import type { Feature } from '../../session/feature';
import { chooseDifficulty, chooseGame } from '../choose-game';
import type { Host } from '../host';
import { recentGames } from '../recent-games';

const difficultySchema = v.picklist(DIFFICULTIES);

export function gamesFeature({ session }: Host): Feature {
  return {
    actions: {
      chooseGame: { run: () => chooseGame(session) },
      chooseDifficulty: { run: (argument) => chooseDifficulty(session, v.parse(difficultySchema, argument)) },
      recentGames: { run: () => recentGames(session) },
    },
  };
}
