import { factsOf } from '../../engine/facts';
import { openingOf } from '../../engine/moves';
import type { Move } from '../../engine/notation';
import { isFinished, movesMade, positionOf, type Game, type Grade } from '../../game/game';
import { productName } from '../../game/game-words';
import { dealsUsed, longestSeries } from '../../game/line-facts';
import type { TurnMark } from '../../protocol/result-sheets';
import type { ResultView } from '../../protocol/to-board';
import { sharedLink, type LinkedBoard } from '../../record/link';
import { factWords, helpWords, remarks, resultWords, turnsWords } from './result-words';

/** What the review of a game's line found. */
export interface JudgedTurns {
  /** One for each turn that mattered. */
  readonly marks: readonly TurnMark[];
  /** How many of them were played as Help or Show Me said. */
  readonly given: number;
  readonly neverWinnable: boolean;
}

/** What a win means among the player's other games. */
export interface WinContext {
  /** Another game of the same daily date was won first. */
  readonly wonBefore?: boolean;
  readonly late?: boolean;
  /** The run of days, if this win is part of it. */
  readonly run?: number;
  /** The streaks, if this win is the latest in them. */
  readonly streak?: number;
  readonly unaidedStreak?: number;
  readonly nextGrade?: Grade;
}

/** A line that is won or stuck, with as much as is known of it so far. */
export interface GameResult {
  readonly game: Game;
  /** Missing for a win whose line was not kept. */
  readonly moves?: readonly Move[];
  readonly turns?: JudgedTurns | 'failed';
  readonly context?: WinContext;
}

const SYMBOLS: Record<TurnMark, string> = { first: '🟩', later: '🟡', lost: '❌' };
const MOST_SYMBOLS = 20;

/** For a game that stands at its end. */
export function resultView(result: GameResult): ResultView {
  const { game } = result;
  return {
    heading: headingOf(game),
    celebration: game.shown ? 'none' : 'small',
    remark: winRemark(result),
    turns: turnsOf(result),
    facts: factsAbout(result),
  };
}

/** At most four lines for a chat: the board, how it went, its turns and its link. They name no card and no move. */
export function sharedText(result: GameResult, title: string): string {
  const { game, context } = result;
  const { words, marks } = turnsOf(result);
  // The last turns are kept, since a loss comes last.
  const symbols =
    (marks.length > MOST_SYMBOLS ? '…' : '') +
    marks
      .slice(-MOST_SYMBOLS)
      .map((mark) => SYMBOLS[mark])
      .join('');
  const help = helpWords(game.help);
  const board = boardOf(game);
  const lines = [
    [productName(), title],
    [headingOf(game), help, context?.run && remarks.run(context.run)],
    [[symbols, words].join(' ').trim()],
    [board && sharedLink(board)],
  ];
  return lines
    .map((parts) => parts.filter(Boolean).join(' · '))
    .filter(Boolean)
    .join('\n');
}

/** An imported game may have any cards, so it has no link. */
function boardOf({ kind, number, date }: Game): LinkedBoard | undefined {
  if (date) return { kind: 'daily', name: date };
  if (number === undefined || kind === 'imported') return undefined;
  return { kind: kind === 'short' ? 'short' : 'game', name: number };
}

export function headingOf(game: Game): string {
  if (game.win) return game.win.helped ? resultWords.helped() : resultWords.unaided();
  if (!isFinished(game)) return resultWords.stuckWith(factsOf(positionOf(game)).cardsLeft);
  // A record that was imported whole has no win of the player's.
  return game.shown ? resultWords.shown() : resultWords.cameOut();
}

const isSameLine = (one: readonly Move[], other: readonly Move[]): boolean => one.join() === other.join();

function winRemark({ game, context = {} }: GameResult): string | undefined {
  const isOtherLine = game.win?.moves !== undefined && !isSameLine(game.win.moves, movesMade(game));
  if (isOtherLine || context.wonBefore) return remarks.wonBefore();
  if (context.late) return remarks.late();
  if (context.run) return remarks.run(context.run);
  const { streak = 0, unaidedStreak } = context;
  if (streak < 2) return undefined;
  return unaidedStreak === streak ? remarks.unaidedStreak(streak) : remarks.streak(streak);
}

function turnsOf({ moves, turns }: GameResult): NonNullable<ResultView['turns']> {
  if (!moves) return { words: '', marks: [] };
  if (turns === undefined) return { words: turnsWords.pending(), marks: [] };
  if (turns === 'failed') return { words: turnsWords.failed(), marks: [] };
  const { marks, given, neverWinnable } = turns;
  if (marks.length > 0) return { words: turnsWords.count(marks, given), marks };
  return { words: neverWinnable ? remarks.never() : '', marks };
}

type ResultFacts = NonNullable<ResultView['facts']>;

/** A result is drawn many times, and its longest series takes a replay of the game. */
const knownSeries = new WeakMap<Game, number>();

/** What is none is left out. */
function factsAbout({ game, moves = [] }: GameResult): ResultFacts {
  const series = knownSeries.get(game) ?? longestSeries(openingOf(game), moves);
  knownSeries.set(game, series);
  const facts = [
    { name: factWords.deals(), value: String(dealsUsed(moves) || '') },
    { name: factWords.series(), value: series > 0 ? factWords.transfers(series) : '' },
    { name: factWords.help(), value: helpWords(game.help) },
  ];
  return facts.filter(({ value }) => value);
}
