import { dealSource } from '../../engine/deal';
import type { Line } from '../../engine/line';
import { cardsToPlay } from '../../engine/turns';
import type { LinePlayer } from '../../player/line-player';
import type { Badge, ResultView } from '../../protocol/to-board';
import type { Session } from '../../session/session';
import { cardsOfLine } from '../../view/game-scene';
import type { Button, Scene } from '../../view/scene';
import type { Direction } from './choose-puzzle';
import type { Puzzle } from './puzzle';
import type { AttemptState } from './puzzle-journals';
import { attemptWords, goalWords, puzzleLabels, puzzleTitle, ratingWords } from './puzzle-words';

/** The player's rating after a rated try, and what the try did to it. */
export interface RatingChange {
  readonly rating: number;
  readonly change: number;
}

/** All that a puzzle's scene is drawn from. */
export interface PuzzleState {
  readonly puzzle: Puzzle;
  readonly player: LinePlayer<AttemptState>;
  readonly rated?: RatingChange;
  /** The sentence about its idea, for when it is solved. */
  readonly idea?: string;
}

export type GoOn = (direction?: Direction) => Promise<void>;

type PuzzleControls = Pick<Scene, 'buttons' | 'links' | 'notice' | 'panels' | 'badges'>;

/** The cards that count towards the goal. */
export const playedIn = (line: Line): number => cardsToPlay(line.start) - cardsToPlay(line.position);

export function goalOf({ plays, rating }: Puzzle, line: Line): string {
  if (plays === cardsToPlay(line.start)) return goalWords.clear(plays);
  return rating === undefined ? goalWords.playSafely(plays) : goalWords.play(plays);
}

export function puzzleScene(session: Session, state: PuzzleState, goOn: GoOn): Scene {
  const { puzzle } = state;
  const { facts: attempt, line } = state.player;
  const played = Math.min(playedIn(line), puzzle.plays);
  const isSolved = played === puzzle.plays;
  // The card that can be played is often the trap, and a marked series the answer.
  const isPlain = !attempt.isHelped || isSolved;
  const controls = isSolved ? solvedControls(session, state, goOn) : playingControls(session, state, goOn);
  // The goal stays when it is reached, so that the table does not shift under the last card.
  const goal = { played, plays: puzzle.plays, words: goalOf(puzzle, line) };
  return {
    ...controls,
    panels: { ...controls.panels, goal },
    subject: `puzzle ${attempt.puzzle}`,
    title: puzzleTitle(attempt.puzzle, attempt.topic),
    standing: goalWords.progress(played, puzzle.plays),
    ...cardsOfLine(line),
    isPlain,
    // A puzzle is worked out from the buried cards.
    settings: isPlain ? { squaredPiles: false, transferMarks: false } : { squaredPiles: false },
  };
}

const chooseLink = (session: Session): Button => ({
  id: 'puzzleThemes',
  label: puzzleLabels.choose(),
  press: () => session.dispatch('puzzleThemes'),
});

function playingControls(session: Session, { player }: PuzzleState, goOn: GoOn): PuzzleControls {
  const { facts: attempt, line } = player;
  const { buttons, links } = player.controls(dealSource(line.start) !== undefined);
  const label = attempt.wasSolved ? puzzleLabels.next() : puzzleLabels.skip();
  const isUnrated = attempt.isRepeat || attempt.wasSolved || attempt.outcome === 'helped';
  const unrated: Badge = { text: ratingWords.unrated(), tone: 'plain' };
  return {
    badges: isUnrated ? [unrated] : [],
    buttons,
    links: [
      { id: 'nextPuzzle', label, press: () => goOn() },
      ...(links.length > 0 ? links : [chooseLink(session)]),
    ],
  };
}

function solvedControls(session: Session, state: PuzzleState, goOn: GoOn): PuzzleControls {
  const { idea } = state;
  const attempt = state.player.facts;
  const comesBack = attempt.outcome === 'failed' || attempt.outcome === 'helped';
  const result: ResultView = {
    heading: attemptWords.solved(),
    mark: 'tick',
    celebration: 'small',
    remark: comesBack ? attemptWords.comesBack() : undefined,
    facts: factsOfResult(state),
  };
  const towards = (id: Direction): Button => ({ id, label: puzzleLabels[id](), press: () => goOn(id) });
  const next: Button = { id: 'nextPuzzle', label: puzzleLabels.next(), filled: true, press: () => goOn() };
  return {
    panels: { result },
    notice: idea === undefined ? undefined : { text: idea, tone: 'plain' },
    buttons: [towards('easier'), next, towards('harder')],
    links: [session.button('restart'), chooseLink(session)],
  };
}

function factsOfResult({ puzzle, rated }: PuzzleState): ResultView['facts'] {
  const facts = [];
  if (puzzle.rating) facts.push({ name: ratingWords.puzzle(), value: String(puzzle.rating) });
  if (rated)
    facts.push({ name: ratingWords.player(), value: ratingWords.changed(rated.rating, rated.change) });
  return facts;
}
