// Help, as it is lent to levels and puzzles.
import type { Advice } from '../analysis/analysis';
import type { Move } from '../engine/notation';
import type { Position } from '../engine/position';
import type { JudgedChoice } from '../proofs/proved';
import type { Handlers } from '../session/activity';
import type { Question } from '../session/questions';
import type { Notice } from '../view/scene';

/** The idea, the card, the move, or the whole line. */
export type HelpStep = 'idea' | 'card' | 'move' | 'line';

/** What Help needs to know of an activity. */
export interface Advisor {
  /** The position that a question is about, once any move under way has been made. Throws `Refused` if it is solved. */
  position(question: Question): Promise<Position>;
  /** The verdict, and the next step of a way to win. */
  advise(position: Position, question: Question): Promise<Advice>;
  /** Enough verdicts to prove the turn's idea. A slow search tells `onProgress` what it has so far. */
  choices(
    position: Position,
    question: Question,
    onProgress?: (choices: readonly JudgedChoice[]) => void,
  ): Promise<readonly JudgedChoice[]>;
  /** The moves for Show Me to play. Nothing if none is known. */
  wholeLine(position: Position, question: Question): Promise<readonly Move[] | undefined>;
  /** What to say where no win is left, with the way to the story. */
  lostNotice(question: Question): Promise<Notice>;
  /** What the first press says in place of the turn's idea, if anything. */
  opening?(position: Position): string | undefined;
  /** Whether a choice that is given as lost may only cost the level's par. */
  servesPar?(position: Position): boolean;
  /** What showing a move would cost, if anything. Help says so first. */
  warning?(): string | undefined;
  /** Counts what has just been shown. A repeat is more of the same idea, or of the same turn's hint. */
  helped(step: HelpStep, isRepeat?: boolean): Promise<void>;
}

/** Gives an activity its meanings of help, nudge, hint and showMe. */
export type HelpFor = (advisor: Advisor) => Handlers;
