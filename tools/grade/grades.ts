import { numberedLayout } from '../../src/engine/layout';
import { setUp } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import type { Grade } from '../../src/game/game';
import { ModelledPlayer } from './player';

/** Each `round` gives the player other luck on the same game. The tables were made with round 0. */
export const playerOf = (number: number, round: number): ModelledPlayer =>
  new ModelledPlayer(setUp(numberedLayout(number)), seededRandom(number ^ ((round + 1) << 24)));

/** A game is graded by its wins in this many tries. */
const TRIES = 40;
const WINS: Record<Grade, { least: number; most: number }> = {
  easy: { least: 30, most: 40 },
  medium: { least: 8, most: 18 },
  hard: { least: 0, most: 0 },
};

/** Whether the player's wins could still fit a grade. The shares also drop unlikely games early, which only saves time. */
function mayFit(grade: Grade, wins: number, tries: number): boolean {
  const { least, most } = WINS[grade];
  const hopeless =
    grade === 'easy'
      ? wins < 0.7 * tries - 0.8
      : grade === 'medium' && (wins < 0.2 * tries - 1 || wins > 0.45 * tries + 2);
  return !hopeless && wins <= most && wins + TRIES - tries >= least;
}

/** The one of these grades that the game earns, if any, and whether the player won its first try. */
export function gradeOf(number: number, wanted: readonly Grade[]): { grade?: Grade; wonAtOnce: boolean } {
  const player = playerOf(number, 0);
  const wonAtOnce = player.play();
  let [wins, tries] = [Number(wonAtOnce), 1];
  const fitting = (): Grade[] => wanted.filter((grade) => mayFit(grade, wins, tries));
  for (; tries < TRIES && fitting().length; tries++) wins += Number(player.play());
  return { grade: fitting().at(0), wonAtOnce };
}
