import { numberedLayout } from '../../src/engine/layout';
import { setUp } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { USUAL_HABITS, type Habits } from '../grade/habits';
import { ModelledPlayer } from '../grade/player';

/** Whether a player with these habits wins each game. Every player gets the same luck on the same game. */
export function outcomesOf(habits: Partial<Habits>, numbers: readonly number[]): boolean[] {
  return numbers.map((number) => {
    const start = setUp(numberedLayout(number));
    return new ModelledPlayer(start, seededRandom(number), { ...USUAL_HABITS, ...habits }).play();
  });
}

export const shareWon = (outcomes: readonly boolean[]): number =>
  outcomes.filter(Boolean).length / outcomes.length;

/** The rise in the share of games won, and the half-width of its 95% interval, from the game-by-game differences. */
export function pairedGain(
  before: readonly boolean[],
  after: readonly boolean[],
): { gain: number; margin: number } {
  const games = before.length;
  const gain = shareWon(after) - shareWon(before);
  const shareDiffering = before.filter((won, game) => won !== after[game]).length / games;
  const variance = (shareDiffering - gain ** 2) / (games - 1);
  return { gain, margin: 1.96 * Math.sqrt(variance) };
}
