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
/** The least turns that matter, in all and early: on the player's first three wins together, and on the solver's line. */
const TURNS = { medium: { all: 12, early: 4 }, hard: { all: 12, early: 3 } };
const MEDIUM_LINES = 3;
/** An easy game is won at most this often in `TRIES` by a player who does not look for transfers. */
const BLIND_WINS = 8;
/** How many of the player's wins of an easy game are searched for a transfer that had to be found. */
const EASY_LINES = 5;

/* These only save time, by dropping games that are unlikely to earn a grade. */

/** Most games with early turns that matter make the player deal within this many turns. */
const EARLY_DEAL = 25;
/** Most hard games stop the player within this many. */
const EARLY_END = 40;
/** About 30 ms, which leaves a hint ample time on a slow machine. */
const PROOF = { positions: 6000 };

/** The player's tries at one game, made only as they are asked for. */
class Tries {
  readonly first: readonly Move[];
  readonly wins: Move[][] = [];
  private readonly player: ModelledPlayer;
  private count = 0;

  constructor(readonly number: number) {
    this.player = playerOf(number, 0);
    this.first = this.tryAgain();
  }

  /** Goes on until the wins cannot fit the grade, or all tries are made, or `enough` are won. */
  fit(grade: Grade, enough = Infinity): boolean {
    while (this.mayFit(grade)) {
      if (this.count === TRIES || this.wins.length >= enough) return true;
      this.tryAgain();
    }
    return false;
  }

  linesOfWins(count: number): WinningLine[] {
    return this.wins.slice(0, count).map((moves) => new WinningLine(startOf(this.number), moves));
  }

  private tryAgain(): Move[] {
    const { won, moves } = this.player.playGame();
    this.count++;
    if (won) this.wins.push(moves);
    return moves;
  }

  /** It also gives up on an easy or a medium game whose wins lag far behind. */
  private mayFit(grade: Grade): boolean {
    const { least, most } = WINS[grade];
    const wins = this.wins.length;
    if (grade === 'easy' && wins < 0.7 * this.count - 0.6) return false;
    if (grade === 'medium' && wins < 0.18 * this.count - 1) return false;
    return wins <= most && wins + TRIES - this.count >= least;
  }
}

/** The solver's line to the win, if it finds one quickly. */
function solvedLine(number: number): WinningLine | undefined {
  const start = startOf(number);
  const { verdict, moves } = solve(start, PROOF);
  return verdict === 'winnable' ? new WinningLine(start, moves) : undefined;
}

const turnsOf = (moves: readonly Move[]): Move[] => moves.filter((move) => !isTransfer(move));
const dealsEarly = (moves: readonly Move[]): boolean => turnsOf(moves).slice(0, EARLY_DEAL).includes('deal');

function hasTurns(lines: readonly WinningLine[], { all, early }: { all: number; early: number }): boolean {
  const count = (within?: number): number =>
    lines.reduce((sum, line) => sum + line.turnsThatMatter(within), 0);
  return count(EARLY_TURNS) >= early && count() >= all;
}

function isEasy(tries: Tries): boolean {
  if (!tries.fit('easy', EASY_LINES)) return false;
  if (!tries.linesOfWins(EASY_LINES).some((line) => line.hasTransferToFind())) return false;
  if (playerOf(tries.number, 0, BLIND_TO_TRANSFERS).winsOf(TRIES) > BLIND_WINS) return false;
  return tries.fit('easy') && solvedLine(tries.number) !== undefined;
}

function isMedium(tries: Tries): boolean {
  if (!dealsEarly(tries.first) || !tries.fit('medium', MEDIUM_LINES)) return false;
  if (!hasTurns(tries.linesOfWins(MEDIUM_LINES), TURNS.medium)) return false;
  return tries.fit('medium') && solvedLine(tries.number) !== undefined;
}

function isHard(tries: Tries): boolean {
  if (tries.wins.length || !dealsEarly(tries.first) || turnsOf(tries.first).length > EARLY_END) return false;
  const line = solvedLine(tries.number);
  return line !== undefined && hasTurns([line], TURNS.hard) && tries.fit('hard');
}

const TESTS = { easy: isEasy, medium: isMedium, hard: isHard };

/** The one of these grades that the game earns, if any. */
export function gradeOf(number: number, wanted: readonly Grade[]): Grade | undefined {
  const tries = new Tries(number);
  return wanted.find((grade) => TESTS[grade](tries));
}

const DAILY_TRIES = 10;
const DAILY_TURNS = { medium: TURNS.medium.all / MEDIUM_LINES, hard: TURNS.hard.all };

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
