import { numberedLayout } from '../../src/engine/layout';
import { isTransfer, type Move } from '../../src/engine/notation';
import { setUp, type Position } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import type { Grade } from '../../src/game/game';
import { solve } from '../../src/solver/solve';
import { USUAL_HABITS, type Habits } from './habits';
import { ModelledPlayer } from './player';
import { EARLY_TURNS, WinningLine } from './turns';

export const startOf = (number: number): Position => setUp(numberedLayout(number));

/** Each `round` gives the player other luck on the same game. The tables were made with round 0. */
export const playerOf = (number: number, round: number, habits?: Habits): ModelledPlayer =>
  new ModelledPlayer(startOf(number), seededRandom(number ^ ((round + 1) << 24)), habits);

/** A player who transfers only when there is neither a play nor a deal. */
export const BLIND_TO_TRANSFERS: Habits = { ...USUAL_HABITS, transfersSeen: 0 };

const TRIES = 20;
/** The modelled player's wins in those tries. */
const WINS: Record<Grade, { least: number; most: number }> = {
  easy: { least: 14, most: TRIES },
  medium: { least: 3, most: 11 },
  hard: { least: 0, most: 0 },
};
/** The least numbers of turns that matter on the solver's line: in all, and in the first half of the game. */
export const TURNS = { medium: { all: 4, early: 2 }, hard: { all: 12, early: 3 } };
/** An easy game is won at most this often in `TRIES` by a player who does not look for transfers. */
const BLIND_WINS = 8;
/** How many of the player's wins of an easy game are searched for a transfer that had to be found. */
const WINS_SEARCHED = 5;
/** Nearly every game with an early turn that matters makes the player deal within this many turns. */
const EARLY_DEAL = 30;
/** A twentieth of a second or so, which leaves a hint ample time on a slow machine. */
const PROOF = { positions: 10_000 };

/** The solver's line to the win, if it finds one quickly. */
export function solvedLine(number: number): readonly Move[] | undefined {
  const { verdict, moves } = solve(startOf(number), PROOF);
  return verdict === 'winnable' ? moves : undefined;
}

/** The one of these grades that the game earns, if any. The cheapest tests come first. */
export function gradeOf(number: number, wanted: readonly Grade[]): Grade | undefined {
  const { grade, wins } = gradeByWins(number, wanted);
  const solved = grade && solvedLine(number);
  if (!solved) return undefined;
  const earnsIt = grade === 'easy' ? rewardsTransfers(number, wins) : hasTurnsOf(grade, number, solved);
  return earnsIt ? grade : undefined;
}

/** The grade that the player's tries allow, and the moves of those that it won. */
function gradeByWins(number: number, wanted: readonly Grade[]): { grade?: Grade; wins: Move[][] } {
  const player = playerOf(number, 0);
  const first = player.playGame();
  const wins = first.won ? [first.moves] : [];
  let open = wanted.filter((grade) => grade === 'easy' || dealsEarly(first.moves));
  for (let tries = 1; ; tries++) {
    open = open.filter((grade) => mayFit(grade, wins.length, tries));
    if (!open.length || tries === TRIES) return { grade: open.at(0), wins };
    const { won, moves } = player.playGame();
    if (won) wins.push(moves);
  }
}

function dealsEarly(moves: readonly Move[]): boolean {
  const turns = moves.filter((move) => !isTransfer(move));
  return turns.slice(0, EARLY_DEAL).includes('deal');
}

/** Whether the wins so far could still fit a grade. The shares also drop unlikely games early, which only saves time. */
function mayFit(grade: Grade, wins: number, tries: number): boolean {
  const { least, most } = WINS[grade];
  if (grade === 'easy' && wins < 0.7 * tries - 0.6) return false;
  if (grade === 'medium' && wins < 0.2 * tries - 1) return false;
  return wins <= most && wins + TRIES - tries >= least;
}

function rewardsTransfers(number: number, wins: readonly Move[][]): boolean {
  const start = startOf(number);
  const hasTransferToFind = wins
    .slice(0, WINS_SEARCHED)
    .some((moves) => new WinningLine(start, moves).hasTransferToFind());
  return hasTransferToFind && playerOf(number, 0, BLIND_TO_TRANSFERS).winsOf(TRIES) <= BLIND_WINS;
}

function hasTurnsOf(grade: 'medium' | 'hard', number: number, moves: readonly Move[]): boolean {
  const line = new WinningLine(startOf(number), moves);
  const { all, early } = TURNS[grade];
  if (!line.hasTurnsThatMatter(early, EARLY_TURNS) || !line.hasTurnsThatMatter(all)) return false;
  return grade === 'hard' || !line.hasTurnsThatMatter(TURNS.hard.all);
}

const DAILY_TRIES = 10;

/**
 * A daily game was not chosen to fit a grade, so it gets the harder of two: one by the turns that matter on the
 * player's first try, which won, and one by the player's further tries.
 */
export function gradeOfDaily(number: number): Grade {
  const player = playerOf(number, 0);
  const first = player.playGame();
  if (!first.won)
    throw new Error(`The modelled player no longer wins daily game ${number} at its first try.`);
  const wins = player.winsOf(DAILY_TRIES);
  const line = new WinningLine(startOf(number), first.moves);
  if (wins === 0 || line.hasTurnsThatMatter(TURNS.hard.all)) return 'hard';
  return wins <= DAILY_TRIES / 2 || line.hasTurnsThatMatter(TURNS.medium.all) ? 'medium' : 'easy';
}
