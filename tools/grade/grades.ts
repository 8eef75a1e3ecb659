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
/** The player wins an easy game at least this often, and at most half the time without looking for transfers. */
const EASY_WINS = 14;
/** How many of the player's wins of an easy game are searched for a transfer that had to be found. */
const EASY_LINES = 8;
/** The least turns that matter in a medium game and in a hard one, and how many of them are in its first half. */
const TURNS = { medium: 3, hard: 10, early: 2 };
/** Most games with early turns that matter make the player deal within this many turns. Only those are searched. */
const EARLY_DEAL = 25;
/** About 25 ms, which leaves a hint ample time on a slow machine. */
const PROOF = { positions: 5000 };

/** The one of these grades that the game earns, if any. The cheapest tests come first. */
export function gradeOf(number: number, wanted: readonly Grade[]): Grade | undefined {
  const player = playerOf(number, 0);
  const first = player.playGame();
  const wantsHarder = wanted.some((grade) => grade !== 'easy');
  const byTurns = wantsHarder && dealsEarly(first.moves) ? gradeByTurns(number) : undefined;
  const grade = byTurns ?? 'easy';
  if (!wanted.includes(grade)) return undefined;
  if (grade === 'easy') return first.won && isEasy(number, player, first.moves) ? grade : undefined;
  const wins = Number(first.won) + player.winsOf(TRIES - 1);
  return wins <= (grade === 'hard' ? 1 : TRIES / 2) ? grade : undefined;
}

function dealsEarly(moves: readonly Move[]): boolean {
  const turns = moves.filter((move) => !isTransfer(move));
  return turns.slice(0, EARLY_DEAL).includes('deal');
}

/** The solver's line to the win, if it finds one quickly. */
function solvedLine(number: number): WinningLine | undefined {
  const start = startOf(number);
  const { verdict, moves } = solve(start, PROOF);
  return verdict === 'winnable' ? new WinningLine(start, moves) : undefined;
}

function gradeByTurns(number: number): 'medium' | 'hard' | undefined {
  const line = solvedLine(number);
  if (!line || line.turnsThatMatter(EARLY_TURNS) < TURNS.early) return undefined;
  const turns = line.turnsThatMatter();
  if (turns >= TURNS.hard) return 'hard';
  return turns >= TURNS.medium ? 'medium' : undefined;
}

/** For a game whose first try the player has won. */
function isEasy(number: number, player: ModelledPlayer, firstWin: Move[]): boolean {
  const wins = [firstWin];
  for (let tries = 2; tries <= TRIES; tries++) {
    const { won, moves } = player.playGame();
    if (won) wins.push(moves);
    // Giving up on a game whose wins lag behind only saves time.
    if (wins.length < (EASY_WINS / TRIES) * tries - 0.6) return false;
  }
  const hasTransferToFind = (moves: Move[]): boolean =>
    new WinningLine(startOf(number), moves).hasTransferToFind();
  return (
    wins.length >= EASY_WINS &&
    wins.slice(0, EASY_LINES).some(hasTransferToFind) &&
    playerOf(number, 0, BLIND_TO_TRANSFERS).winsOf(TRIES) <= TRIES / 2 &&
    solvedLine(number) !== undefined
  );
}

const DAILY_TRIES = 10;
/** More than on the solver's line, since the player's line passes nearer to the traps. */
const DAILY_TURNS = { medium: 4, hard: 12 };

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
  const turns = new WinningLine(startOf(number), first.moves).turnsThatMatter();
  if (wins === 0 || turns >= DAILY_TURNS.hard) return 'hard';
  return wins <= DAILY_TRIES / 2 || turns >= DAILY_TURNS.medium ? 'medium' : 'easy';
}
