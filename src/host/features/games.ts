import type { Feature } from '../../session/feature';
import { chooseGame, recentGames } from '../game-pickers';
import type { Host } from '../host';

export function gamesFeature({ session }: Host): Feature {
  return {
    actions: {
      chooseGame: { run: () => chooseGame(session) },
      recentGames: { run: () => recentGames(session) },
    },
  };
}
