import type { Move, Step } from '../engine/notation';
import type { Difficulty } from '../game/deals';
import type { Tally } from '../progress/tallies';
import type { Theme } from '../proofs/themes';

export interface Play {
  /** One move, or a series of transfers and its play. */
  readonly moves: Step;
  /** The card that the last move must take, so that a late click never moves another. */
  readonly card?: number;
  /** Whether it was made on the board, and not by a command. */
  readonly onBoard?: boolean;
}

/** A file's path, or the editor's own address for it. */
type Address = string | object;

export interface PlayerProgress {
  readonly levels: readonly { readonly number: number; readonly transfers: number }[];
  readonly puzzles: { readonly tried: number; readonly solved: number; readonly rating: number };
}

/**
 * Everything that can be asked for by name, with its argument and its result. A command's id is `countPatience.`
 * and the name. A button needs no name here, since it carries its own function.
 */
export interface Actions {
  /** The board's button with this id. */
  press(id: string): void;
  stop(): void;
  home(): void;
  /** Takes the top activity off the stack. */
  back(): void;
  show(): void;
  openInEditor(): void;
  howToPlay(): void;
  sequences(): void;
  settings(): void;
  /** A list of all that the palette leaves out. */
  more(): void;

  play(play: Play): void;
  move(typed?: string): void;
  deal(): void;
  undo(): void;
  redo(): void;
  restart(): void;
  takeBack(): void;
  finish(): void;
  backToGame(): void;
  newGame(number?: number): void;
  /** Home's buttons for the day. Which day that is, is decided at the press. */
  today(board: 'level' | 'game'): void;
  /** The unfinished full game, or else a new one. */
  fullGame(): void;
  shortGame(number?: number): void;
  dailyGame(date?: string): void;
  chooseGame(): void;
  chooseDifficulty(difficulty: Difficulty): void;
  recentGames(): void;

  help(): void;
  nudge(): { idea: 'transfer' | 'deal' | 'play' | 'choose' | null } | undefined;
  hint(): Move | undefined;
  showMe(): void;
  canIWin(): 'yes' | 'noLonger' | 'never' | 'lost' | 'unknown' | undefined;

  /** See Where It Went Wrong. */
  story(): void;
  backToWinnable(): void;
  review(): object | undefined;
  /** Opens the move list, or closes it. */
  moveList(): void;
  lookAt(id: number): void;
  lookAtTurn(move: number): void;
  previousMove(): void;
  nextMove(): void;
  firstMove(): void;
  lastMove(): void;
  previousLine(): void;
  nextLine(): void;
  previousKeyTurn(): void;
  nextKeyTurn(): void;

  level(numberOrDate?: number | string): void;

  puzzle(number?: number): void;
  puzzleThemes(): void;
  puzzleOfTheme(theme?: Theme | 'own' | 'failed'): void;

  progress(): PlayerProgress;
  statistics(): readonly Tally[];
  resetStatistics(): void;
  calendar(): void;
  /** Goes to the end of the line that won this day's game, or else the game on the table. */
  showResult(date?: string): void;
  shareResult(): string;

  copyGame(): string;
  saveToFile(): void;
  importGame(text?: string): void;
  importDocument(address?: Address): void;
  typeLayout(): void;
  otherWayUp(): void;

  listGames(): readonly { record: string; lines: Move[][] }[];
  backUp(address?: Address): object | void;
  restore(address?: Address): object | void;
}

export type Action = keyof Actions;
/** None, or one. */
export type ArgumentsOf<Name extends Action> = Parameters<Actions[Name]>;
export type ResultOf<Name extends Action> = ReturnType<Actions[Name]>;

/** An action that can be asked for with no argument. */
export type BareAction = { [Name in Action]: [] extends ArgumentsOf<Name> ? Name : never }[Action];

/** Asks for an action by name. A wrong argument does not compile. */
export type Act = <Name extends Action>(action: Name, ...argument: ArgumentsOf<Name>) => void;
