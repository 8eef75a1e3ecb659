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
/** How many of those tries the player wins. */
const WINS = {
  easy: { least: 14, most: TRIES },
  medium: { least: 3, most: 10 },
  hard: { least: 0, most: 1 },
};
/** How far its wins may lag behind a grade's least before the game is given up. That only saves time. */
const LAG = { easy: 0.6, medium: 0.9, hard: 0 };
/** How many of the player's wins of an easy game are searched for a transfer that had to be found. */
const EASY_LINES = 8;
/** The least turns that matter in a medium game and in a hard one, and how many of them are in its first half. */
const TURNS = { medium: 3, hard: 10, early: 2 };
/** Most games with early turns that matter make the player deal within this many turns. Only those are searched. */
const EARLY_DEAL = 25;
/** About 25 ms, which leaves a hint ample time on a slow machine. */
const PROOF = { positions: 5000 };

/** The one of these grades that the game earns, if any. */
export function gradeOf(number: number, wanted: readonly Grade[]): Grade | undefined {
  const tries = new Tries(playerOf(number, 0));
  const mayMatterEarly = dealsEarly(tries.at(0).moves);
  // The cheapest tests come first.
  return wanted.find((grade) => {
    if (grade === 'easy') return isEasy(number, tries) && !(mayMatterEarly && gradeByTurns(number));
    return mayMatterEarly && tries.fit(grade) && gradeByTurns(number) === grade;
  });
}

type Try = ReturnType<ModelledPlayer['playGame']>;

/** The player's tries at one game, each played when it is first asked for. */
class Tries {
  private readonly played: Try[] = [];

  constructor(private readonly player: ModelledPlayer) {}

  at(index: number): Try {
    while (this.played.length <= index) this.played.push(this.player.playGame());
    return this.played[index];
  }

  /** Whether as many are won as this grade asks. */
  fit(grade: Grade): boolean {
    const { least, most } = WINS[grade];
    let wins = 0;
    for (let tried = 1; tried <= TRIES; tried++) {
      if (this.at(tried - 1).won) wins++;
      if (wins > most || wins < (least / TRIES) * tried - LAG[grade]) return false;
    }
    return wins >= least;
  }

  winningLines(): Move[][] {
    return this.played.filter(({ won }) => won).map(({ moves }) => moves);
  }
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

function isEasy(number: number, tries: Tries): boolean {
  const hasTransferToFind = (moves: Move[]): boolean =>
    new WinningLine(startOf(number), moves).hasTransferToFind();
  return (
    tries.fit('easy') &&
    tries.winningLines().slice(0, EASY_LINES).some(hasTransferToFind) &&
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
